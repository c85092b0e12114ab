<script lang="ts">
  import { CARD_IDS, cardName, type Card } from '@shared/cards';
  import { counted } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import CardPicture from '../deck/CardPicture.svelte';
  import Signified from '../deck/Signified.svelte';

  const campaign = useCampaign();
  const recurring = live(() => request('journal:recurring', { campaign: campaign.view.id }));
  const { drawn, cards } = $derived(recurring.current ?? { drawn: 0, cards: [] });
  const among = $derived(cards.map(({ card }): Card => ({ id: card, orientation: 'day' })));
</script>

{#if cards.length > 0}
  <section aria-label="Cards that keep coming back" class="stack">
    <div>
      <h2 class="title large">Cards that keep coming back</h2>
      <p class="hint">
        The oracle has turned up {counted(drawn, 'card')}, so on average each has come {(
          drawn / CARD_IDS.length
        ).toFixed(1)} times.
      </p>
    </div>
    <ol>
      {#each among as card, at (card.id)}
        <li>
          <button onclick={() => (campaign.inspected = { card, among })}>
            <CardPicture {card} />
            <b class="title">{cards[at]?.count} times</b>
            {cardName(card.id)}
            <Signified card={card.id} />
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 8.5rem));
    gap: 0.9rem 0.75rem;
  }
  button {
    display: grid;
    width: 100%;
    border-radius: 0.3rem;
    font-size: 0.75rem;
    line-height: 1.25;
    cursor: zoom-in;
  }
  b {
    justify-self: center;
    margin: -0.7rem 0 0.25rem;
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--on-accent);
    font-size: 0.8rem;
    white-space: nowrap;
  }
</style>
