<script lang="ts">
  import { tick } from 'svelte';
  import { cardName, cardTitle, ORIENTATION_NAMES, ORIENTATIONS } from '@shared/cards';
  import { asRead, type Slot, type TableCard } from '@shared/table';
  import { request } from '../campaign/ipc';
  import Note from '../campaign/Note.svelte';
  import { navigation } from '../campaign/navigation.svelte';
  import { isTyping } from '../ui/actions';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ElementSign from '../ui/ElementSign.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CardPicture from './CardPicture.svelte';
  import { meaningHere } from './meanings.svelte';
  import { positionMeaning } from './positions';
  import Signified from './Signified.svelte';

  interface Props {
    card: TableCard;
    slot?: Pick<Slot, 'label' | 'element'>;
    /** The cards that it was picked from, to leaf through. */
    among?: TableCard[];
    onclose: () => void;
  }

  const { card, slot, among = [], onclose }: Props = $props();
  const campaign = useCampaign();
  const id = $derived(asRead(card).id);
  let orientation = $derived(asRead(card).orientation);
  const meaning = $derived(meaningHere({ id, orientation }));
  const position = $derived(slot && positionMeaning(slot));
  const seen = live(() => request('journal:appearances', { campaign: campaign.id, card: id }));
  const place = $derived(among.findIndex((each) => each.id === card.id));

  function browse(step: number): void {
    const next = among.at((place + step) % among.length);
    if (next) campaign.inspected = { card: next, among };
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !isTyping(target) && !(target instanceof HTMLInputElement)) browse(step);
  }

  async function show(entry: string, order: number): Promise<void> {
    onclose();
    navigation.dialog = null;
    await tick();
    await campaign.journal.seek(entry, order);
  }
</script>

<svelte:window {onkeydown} />

<Dialog title={cardName(id)} width={46} {onclose}>
  <div class="reader">
    <div class="picture"><CardPicture card={{ id, orientation }} /></div>
    <div class="stack">
      <div class="row">
        <Segmented
          label="Way up"
          choices={ORIENTATIONS.map((value) => ({ value, label: ORIENTATION_NAMES[value] }))}
          bind:value={orientation}
        />
        {#if among.length > 1}
          <span class="hint count">{place + 1} of {among.length}</span>
          <button
            class="button icon"
            aria-label="Previous card"
            title="Previous card (←)"
            onclick={() => browse(-1)}
          >
            ←
          </button>
          <button class="button icon" aria-label="Next card" title="Next card (→)" onclick={() => browse(1)}>
            →
          </button>
        {/if}
      </div>
      <Signified card={id} whole />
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
                  <button class="link" dir="auto" onclick={() => show(each.entry, each.order)}>
                    {each.title}
                  </button>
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
  .count {
    margin-left: auto;
  }
  .link {
    margin-right: 0.3rem;
    text-align: start;
    text-decoration: underline dotted var(--accent);
    text-underline-offset: 0.2em;
  }
  .keywords {
    margin-bottom: 0.35rem;
  }
  ul {
    display: grid;
    gap: 0.3rem;
  }
  li span {
    white-space: nowrap;
  }
</style>
