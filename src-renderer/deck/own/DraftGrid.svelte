<script lang="ts">
  import { CARD_IDS, cardName, SUIT_NAMES, suitOf, SUITS, type CardId } from '@shared/cards';
  import { standardThumbnailOf } from '../art.svelte';
  import type { DeckDraft, Picture } from './deck-draft.svelte';
  import Face from './Face.svelte';

  interface Props {
    draft: DeckDraft;
    chosen: CardId;
    /** A spare picture, or a card, on its way to a card. */
    dragged: Picture | CardId | null;
  }

  let { draft, chosen = $bindable(), dragged = $bindable() }: Props = $props();
  const name = $props.id();
  let grid: HTMLElement;

  $effect(() => {
    grid.querySelector(`[value='${chosen}']`)?.scrollIntoView({ block: 'nearest' });
  });

  function drop(id: CardId): void {
    if (!dragged) return;
    if (typeof dragged === 'string') draft.swap(dragged, id);
    else draft.place(id, dragged);
    chosen = id;
  }
</script>

<div role="radiogroup" aria-label="Cards" bind:this={grid}>
  {#each [null, ...SUITS] as suit (suit)}
    <h3 class="heading">{suit ? SUIT_NAMES[suit] : 'Major Arcana'}</h3>
    <div class="cards">
      {#each CARD_IDS.filter((id) => suitOf(id) === suit) as id (id)}
        {const picture = $derived(draft.cards[id])}
        <label
          title={picture?.name}
          draggable={!!picture}
          ondragstart={() => (dragged = id)}
          ondragend={() => (dragged = null)}
          ondrop={() => drop(id)}
        >
          <input
            type="radio"
            {name}
            aria-label="{cardName(id)}: {picture?.name ?? 'standard picture'}"
            value={id}
            bind:group={chosen}
          />
          <span class="face">
            {#if picture}
              <Face {picture} />
            {:else}
              <img class="card-shape" src={standardThumbnailOf(id)} alt="" draggable="false" /><small>
                Standard
              </small>
            {/if}
          </span>
          {cardName(id)}
        </label>
      {/each}
    </div>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
    align-items: start;
    gap: 0.6rem;
    margin-bottom: 1rem;
  }
  label {
    position: relative;
    color: var(--quiet);
    font-size: 0.69rem;
    line-height: 1.2;
    text-align: center;
    cursor: pointer;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: inherit;
    z-index: 1;
  }
  .face {
    position: relative;
    display: block;
    margin-bottom: 0.3rem;
    border-radius: 0.25rem;
    outline-offset: 2px;
  }
  img {
    border-radius: inherit;
    opacity: 0.3;
  }
  small {
    position: absolute;
    inset: 42% 0 auto;
    padding: 0.15rem 0;
    background: var(--raised);
    color: var(--text);
    font-size: inherit;
  }
  label:has(:checked) {
    color: var(--text);
  }
  :checked + .face {
    outline: 2px solid var(--accent);
  }
  :focus-visible + .face {
    outline-width: 4px;
    outline-offset: 1px;
  }
</style>
