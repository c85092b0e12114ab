<script lang="ts">
  import { CARD_IDS, cardName, rankOf, SUIT_NAMES, suitOf, SUITS, type CardId } from '@shared/cards';

  const { onpick }: { onpick: (id: CardId) => void } = $props();

  const RANKS: Record<number, string> = { 1: 'Ace', 11: 'Page', 12: 'Knight', 13: 'Queen', 14: 'King' };
  const cardsOf = (suit: string | null): CardId[] => CARD_IDS.filter((id) => suitOf(id) === suit);
</script>

<!-- Out of the tab order: 78 stops would bury the buttons after it, and the keyboard has the text box. -->
{#snippet pick(id: CardId, text: string | number)}
  <button
    type="button"
    class="button small"
    tabindex="-1"
    aria-label={cardName(id)}
    title={cardName(id)}
    onclick={() => onpick(id)}
  >
    {text}
  </button>
{/snippet}

<div class="picker" role="group" aria-label="Pick the card">
  {#each SUITS as suit (suit)}
    <span class="hint">{SUIT_NAMES[suit]}</span>
    <div class="suit">
      {#each cardsOf(suit) as id (id)}{@render pick(id, RANKS[rankOf(id)] ?? rankOf(id))}{/each}
    </div>
  {/each}
  <span class="hint">Majors</span>
  <div class="majors">
    {#each cardsOf(null) as id (id)}{@render pick(id, cardName(id).replace(/^The /, ''))}{/each}
  </div>
</div>

<style>
  .picker {
    display: grid;
    grid-template-columns: 3.25rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0.25rem;
  }
  .suit,
  .majors {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  button {
    flex: 1 1 auto;
    border-color: var(--rule);
    background: var(--raised);
  }
</style>
