<script lang="ts">
  import { cardName, cardTitle, ORIENTATION_NAMES, ORIENTATIONS } from '@shared/cards';
  import type { Slot, TableCard } from '@shared/table';
  import { request } from '../ipc';
  import Note from '../journal/Note.svelte';
  import { useCampaign } from '../play/context';
  import { live } from '../play/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ElementSign from '../ui/ElementSign.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CardPicture from './CardPicture.svelte';
  import { meaningHere } from './meanings.svelte';
  import { positionMeaning } from './positions';

  interface Props {
    card: TableCard;
    slot?: Pick<Slot, 'label' | 'element'>;
    onclose: () => void;
  }

  const { card, slot, onclose }: Props = $props();
  const campaign = useCampaign();
  const id = $derived((card.readAs ?? card).id);
  let orientation = $derived((card.readAs ?? card).orientation);
  const meaning = $derived(meaningHere({ id, orientation }));
  const position = $derived(slot && positionMeaning(slot));
  const seen = live(() => request('journal:appearances', { campaign: campaign.id, card: id }));
</script>

<Dialog title={cardName(id)} width={46} {onclose}>
  <div class="reader">
    <div class="picture"><CardPicture card={{ id, orientation }} /></div>
    <div class="stack">
      <Segmented
        label="Way up"
        choices={ORIENTATIONS.map((value) => ({ value, label: ORIENTATION_NAMES[value] }))}
        bind:value={orientation}
      />
      {#if card.readAs}<p class="hint">Enchanted. It was drawn as {cardTitle(card)}.</p>{/if}
      <div>
        <p class="title keywords">{meaning.keywords.join(' · ')}</p>
        <p class="prose">{meaning.text}</p>
      </div>
      {#if slot?.element && position}
        <p class="tile">
          <ElementSign element={slot.element} /> <b>{slot.label}.</b> Here it speaks of {position}
        </p>
      {/if}
      <div>
        <h3 class="heading">Your notes</h3>
        <Note
          key="note:card:{id}"
          label="Your notes on {cardName(id)}"
          placeholder="What does it mean in this story?"
        />
      </div>
      {#if seen.current}
        {const { count, latest } = $derived(seen.current)}
        <div>
          <h3 class="heading">In this campaign</h3>
          {#if count === 0}
            <p class="hint">It has not come up yet.</p>
          {:else}
            <ul>
              {#each latest as each, index (index)}
                <li>
                  <bdi>{each.title}</bdi>
                  <span class="hint">
                    {ORIENTATION_NAMES[each.orientation]} · session {each.session}, scene {each.scene}
                  </span>
                </li>
              {/each}
            </ul>
            {#if count > latest.length}<p class="hint">And {count - latest.length} more before these.</p>{/if}
          {/if}
        </div>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .reader {
    display: grid;
    grid-template-columns: min(300px, 40%) minmax(0, 1fr);
    align-items: start;
    gap: 1.5rem;
  }
  .picture {
    position: sticky;
    top: 0;
  }
  .stack {
    gap: 1rem;
  }
  .keywords {
    margin-bottom: 0.35rem;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li span {
    margin-left: 0.3rem;
    white-space: nowrap;
  }
</style>
