<script lang="ts">
  import { SUIT_NAMES, type Suit } from '@shared/cards';
  import type { DeckDraft } from './deck-draft.svelte';
  import { USUAL_NUMBERING } from './file-names';

  const { draft }: { draft: DeckDraft } = $props();

  function ordersOf(suits: readonly Suit[]): Suit[][] {
    if (suits.length === 0) return [[]];
    return suits.flatMap((first) =>
      ordersOf(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]),
    );
  }

  const orders = ordersOf(USUAL_NUMBERING.suits);
</script>

{#if draft.doubts.suits || draft.doubts.justice}
  <div class="tile row">
    <span class="hint">These files are numbered, and decks number their cards differently.</span>
    {#if draft.doubts.justice}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={
            () => draft.numbering.justiceIsEight,
            (justiceIsEight) => (draft.numbering = { ...draft.numbering, justiceIsEight })
          }
        />
        Justice comes before Strength
      </label>
    {/if}
    {#if draft.doubts.suits}
      <select
        class="field"
        aria-label="Order of the suits"
        title="Order of the suits"
        bind:value={
          () => orders.findIndex((order) => order.join() === draft.numbering.suits.join()),
          (index) => (draft.numbering = { ...draft.numbering, suits: orders[index] ?? [] })
        }
      >
        {#each orders as order, index (index)}
          <option value={index}>{order.map((suit) => SUIT_NAMES[suit]).join(', ')}</option>
        {/each}
      </select>
    {/if}
  </div>
{/if}

<style>
  .tile {
    gap: 0.4rem 1rem;
    padding-block: 0.4rem;
  }
  span {
    flex: 1 1 14rem;
  }
</style>
