<script lang="ts">
  import type { CardId } from '@shared/cards';
  import type { Showing } from '@shared/display';
  import { pictureUrl } from '@shared/pictures';
  import { inSentence } from '@shared/seats';
  import CardBack from '../seats/CardBack.svelte';
  import Table from '../table/Table.svelte';
  import Circumstances from './Circumstances.svelte';
  import PublicResult from './PublicResult.svelte';

  let showing: Showing & { speed: number } = $state.raw({ view: null, cues: [], speed: 1 });
  window.wheelhouseDisplay.onShow((next) => (showing = next));
  const view = $derived(showing.view);

  function artOf(id: CardId): string {
    const picture = view?.art[id];
    return view && picture ? pictureUrl(view.campaign, picture) : `cards/${id}.webp`;
  }

  const nothing = (): void => undefined;
</script>

{#if view}
  <div class="display">
    <header>
      <div class="where">
        <h1 class="truncated" dir="auto">{view.name}</h1>
        <p class="truncated" dir="auto">{[view.scene, view.gm].filter(Boolean).join(' · ')}</p>
      </div>
      <p class="turn truncated" role="status">
        {#if view.turn}<b class="truncated" dir="auto">Over to {inSentence(view.turn.who)}</b>{view.turn
            .doing}{/if}
      </p>
    </header>
    <main>
      <Table
        view={view.table}
        cues={showing.cues}
        hand={null}
        invitation=""
        inset={0}
        speed={showing.speed}
        volume={0}
        {artOf}
        onDeck={nothing}
        onDiscards={nothing}
        onInspect={nothing}
      />
    </main>
    {#if view.circumstances.length > 0}<Circumstances circumstances={view.circumstances} />{/if}
    <aside class="on-paper" aria-label="Results">
      {#if view.faceDown.length > 0}
        <ul aria-label="Face down">
          {#each view.faceDown as about, index (index)}<li>
              <CardBack />{about || 'A card face down'}
            </li>{/each}
        </ul>
      {/if}
      <div class="results">
        {#each view.results as { id, result }, index (id)}
          <PublicResult {result} latest={index === 0} />
        {:else}
          <p class="prose hint">Every draw and roll will show here.</p>
        {/each}
      </div>
    </aside>
  </div>
{:else}
  <main class="waiting">
    <h1>Wheelhouse</h1>
    <p class="prose">Open a campaign on the laptop, and its table will show here.</p>
  </main>
{/if}

<style>
  .display {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 21rem;
    height: 100vh;
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 2rem;
    height: 4.4rem;
    padding: 0 1.3rem;
    border-bottom: 1px solid var(--rule);
  }
  .where {
    flex: 1;
    min-width: 0;
    color: var(--quiet);
    font-size: 1rem;
  }
  h1 {
    color: var(--accent);
    font: 600 1.5rem/1.25 var(--title-font);
  }
  .turn {
    max-width: 50%;
    font-size: 1rem;
    text-align: right;
  }
  b {
    display: block;
    color: var(--accent);
    font: 600 1.7rem/1.2 var(--title-font);
  }
  .display main {
    pointer-events: none;
  }
  aside {
    display: flex;
    grid-area: 2 / 2 / -1;
    flex-direction: column;
    overflow: hidden;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    padding: 0.7rem 1.1rem;
    border-bottom: 1px solid var(--rule);
  }
  li {
    --width: 1.2rem;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font: 1.1rem/1.1 var(--prose-font);
  }
  .results {
    flex: 1;
    min-height: 0;
    padding: 0.9rem 1.1rem;
    mask-image: linear-gradient(#000 88%, transparent);
  }
  .waiting {
    display: grid;
    place-content: center;
    gap: 0.5rem;
    height: 100vh;
    text-align: center;
  }
  .waiting h1 {
    font-size: 3rem;
  }
</style>
