<script lang="ts">
  import {
    CARD_IDS,
    cardName,
    ELEMENT_NAMES,
    elementOf,
    ORIENTATIONS,
    SUIT_NAMES,
    suitOf,
    SUITS,
    type Card,
    type CardId,
  } from '@shared/cards';
  import { matchesWords } from '@shared/words';
  import ElementSign from '../ui/ElementSign.svelte';
  import CardGrid from './CardGrid.svelte';
  import { meaningHere } from './meanings.svelte';
  import OwnParts from './OwnParts.svelte';

  let typed = $state('');

  function wordsOf(id: CardId): string {
    return [
      cardName(id),
      ...ORIENTATIONS.flatMap((orientation) => meaningHere({ id, orientation }).keywords),
    ].join(' ');
  }

  const found = $derived(CARD_IDS.filter((id) => matchesWords(wordsOf(id), typed)));
  const groups = $derived(
    [null, ...SUITS].flatMap((suit) => {
      const cards = found.filter((id) => suitOf(id) === suit).map((id): Card => ({ id, orientation: 'day' }));
      return cards[0]
        ? [{ name: suit ? SUIT_NAMES[suit] : 'Major Arcana', element: elementOf(cards[0].id), cards }]
        : [];
    }),
  );
</script>

<div class="stack">
  <div class="row">
    <h2 class="title large grow">The deck</h2>
    <input
      class="field"
      type="search"
      aria-label="Find a card"
      placeholder="Find a card or a keyword"
      bind:value={typed}
    />
  </div>
  <OwnParts />
  <p class="hint">Choose a card to read it by Day and by Night, and to keep your own notes on it.</p>
  {#each groups as { name, element, cards } (name)}
    <section aria-label={name}>
      <h3 class="title">
        {name}
        {#if element}<span class="hint"><ElementSign {element} /> {ELEMENT_NAMES[element]}</span>{/if}
      </h3>
      <CardGrid {cards} among={groups.flatMap((group) => group.cards)} />
    </section>
  {:else}
    <p class="hint">No card has those words in its name or keywords. Try fewer.</p>
  {/each}
</div>

<style>
  input {
    width: 15rem;
  }
  h3 {
    margin: 0.6rem 0;
  }
  h3 span {
    margin-left: 0.5rem;
    font: 0.8rem var(--control-font);
  }
</style>
