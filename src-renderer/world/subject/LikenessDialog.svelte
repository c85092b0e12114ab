<script lang="ts">
  import { CARD_IDS, cardName, type CardId } from '@shared/cards';
  import type { Subject } from '@shared/subjects';
  import { matchesWords } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { PORTRAIT_SIZE } from '../../campaign/keep-picture';
  import CardPicture from '../../deck/CardPicture.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const campaign = useCampaign();
  let typed = $state('');
  const cards = $derived(CARD_IDS.filter((id) => matchesWords(cardName(id), typed)));
  const holders = $derived(new Map(campaign.subjects.map(({ card, name }) => [card, name])));

  async function give(likeness: { card: CardId | null } | { picture: null }): Promise<void> {
    const same = 'card' in likeness && likeness.card === subject.card;
    if (same || (await campaign.changeWorld({ type: 'describe', subject: subject.id, ...likeness })))
      onclose();
  }

  /** The dialog may have gone by the time the picture is kept. */
  async function keep(file: File): Promise<void> {
    const [{ id }, close] = [subject, onclose];
    const picture = await campaign.keepPicture(file, PORTRAIT_SIZE);
    if (picture && (await campaign.changeWorld({ type: 'describe', subject: id, picture }))) close();
  }
</script>

<Dialog title="A card or picture for {subject.name}" width={50} {onclose}>
  <form class="row" onsubmit={() => cards[0] && give({ card: cards[0] })}>
    <TextField label="Find a card" grow placeholder="Hermit" bind:value={typed} />
    {#if subject.card}<button class="button" type="button" onclick={() => give({ card: null })}>
        No card
      </button>{/if}
    {#if !subject.theirs}
      {#if subject.picture}
        <button class="button" type="button" onclick={() => give({ picture: null })}>No picture</button>
      {/if}
      <FileButton
        label="Choose a picture…"
        accept="image/*"
        onpick={([file]) => file && campaign.jobs.track(keep(file))}
      />
    {/if}
  </form>
  <ul aria-label="Cards">
    {#each cards as id (id)}
      {const holder = $derived(holders.get(id))}
      <li>
        <button
          aria-label={holder ? `${cardName(id)}, the card of ${holder}` : cardName(id)}
          aria-pressed={id === subject.card}
          title={cardName(id)}
          onclick={() => give({ card: id })}
        >
          <CardPicture card={{ id, orientation: 'day' }} small />
          {#if holder}<bdi class="truncated">{holder}</bdi>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if cards.length === 0}<p class="hint">No card has that name.</p>{/if}
</Dialog>

<style>
  form {
    align-items: end;
    margin-bottom: 0.8rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4rem, 1fr));
    gap: 0.5rem;
  }
  li button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 0.25rem;
  }
  li button:hover,
  [aria-pressed='true'] {
    outline: 2px solid var(--accent);
  }
  bdi {
    position: absolute;
    inset: auto 0 0;
    padding: 0.1rem 0.2rem;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.68rem;
  }
</style>
