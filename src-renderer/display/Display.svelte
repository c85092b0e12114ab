<script lang="ts">
  import type { CardId } from '@shared/cards';
  import type { MapTiles, Showing } from '@shared/display';
  import { plainText } from '@shared/journal';
  import { pictureUrl } from '@shared/pictures';
  import Table from '../table/Table.svelte';
  import Circumstances from './Circumstances.svelte';
  import Exhibited from './Exhibited.svelte';
  import PublicMap from './PublicMap.svelte';
  import Results from './Results.svelte';
  import Roster from './Roster.svelte';
  import Turn from './Turn.svelte';

  let showing: Showing & { speed: number } = $state.raw({ view: null, cues: [], speed: 1 });
  let tiles: MapTiles | undefined = $state.raw();
  /** How things stood when the exhibit went up. Whatever has happened since is shown beside it. */
  let before: { lead?: string; centre?: string } = $state.raw({});
  const view = $derived(showing.view);
  const lead = $derived(view?.results[0]);
  const reading = $derived(lead?.result.kind === 'narration' && !view?.turn?.doing && !view?.exhibit);
  const illustrated = $derived(
    reading && view?.results.slice(0, view.leading).find(({ result }) => result.picture)?.result,
  );
  const played = $derived(
    view?.table.centre.kind !== 'empty' && JSON.stringify(view?.table.centre) !== before.centre,
  );
  /** Beside a map there is room for the table or for the results. */
  const told = $derived(
    !view?.exhibit ||
      (view.beside && !played) ||
      (lead?.id !== before.lead && (!played || lead?.result.kind === 'narration')),
  );

  window.wheelhouseDisplay.onShow((next) => {
    if (next.view?.exhibit?.id !== showing.view?.exhibit?.id)
      before = { lead: next.view?.results[0]?.id, centre: JSON.stringify(next.view?.table.centre) };
    tiles = [next.tiles, tiles].find((each) => each && each.map === next.view?.map?.id);
    showing = next;
  });

  function artOf(id: CardId): string {
    const picture = view?.art[id];
    return view && picture ? pictureUrl(view.campaign, picture) : `cards/${id}.webp`;
  }

  const nothing = (): void => undefined;
</script>

{#if view?.blank}
  <main class="blank"><h1 class="unseen">The display is blank</h1></main>
{:else if view}
  <div class="display">
    <header>
      <h1 class="truncated" dir="auto">{view.name}</h1>
      <p class="truncated" dir="auto">{[view.scene, view.gm].filter(Boolean).join(' · ')}</p>
    </header>
    <main>
      {#if view.roster.length > 0}<Roster roster={view.roster} />{/if}
      <div class="boards">
        {#if view.map}
          <div class="board">
            {#key view.map.id}<PublicMap map={view.map} {tiles} />{/key}
          </div>
        {:else if view.exhibit}
          <div class="board"><Exhibited exhibit={view.exhibit} campaign={view.campaign} {artOf} /></div>
        {/if}
        {#if illustrated && illustrated.picture}
          <div class="board">
            <img
              src={pictureUrl(view.campaign, illustrated.picture)}
              alt="Picture of {plainText(illustrated.title)}"
            />
          </div>
        {:else if !view.exhibit || (played && !told)}
          <div class="board table">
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
          </div>
        {/if}
        {#if told}<Results {view} wide={reading} />{/if}
      </div>
      {#if view.circumstances.length > 0}<Circumstances circumstances={view.circumstances} />{/if}
    </main>
    <Turn turn={view.turn} next={view.next} />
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
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100vh;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 2rem;
    padding: 0.35rem 0.9rem;
    color: var(--quiet);
    font-size: 0.95rem;
  }
  h1 {
    color: var(--accent);
    font: 600 1.1rem/1.25 var(--title-font);
  }
  .display main {
    display: flex;
    flex-direction: column;
  }
  .boards {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .board {
    flex: 1;
    min-width: 0;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .table {
    pointer-events: none;
  }
  .blank {
    height: 100vh;
    background: #000;
    cursor: none;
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
