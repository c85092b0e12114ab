<script lang="ts">
  import { CARD_IDS, cardName, rankOf, SUIT_NAMES, suitOf, SUITS, type CardId } from '@shared/cards';

  const { onpick }: { onpick: (id: CardId) => void } = $props();

  const RANKS: Record<number, string> = { 1: 'A', 11: 'Pg', 12: 'Kn', 13: 'Q', 14: 'K' };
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
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.2rem, 1fr));
    gap: 0.25rem;
  }
  .majors {
    display: flex;
    flex-wrap: wrap;
  }
  .majors button {
    flex: 1 1 auto;
  }
  button {
    border-color: var(--rule);
    background: var(--raised);
  }
  .suit button {
    padding: 0;
  }
</style>
