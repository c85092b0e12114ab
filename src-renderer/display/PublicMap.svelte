<script lang="ts">
  import { untrack } from 'svelte';
  import type { MapTiles } from '@shared/display';
  import { CELL, CLEAR, cornerOf } from '@shared/maps/grid';
  import type { MapView } from '@shared/maps/views';
  import { Painter } from '../world/map/painter';
  import { Camera, type Box } from '../world/view/camera.svelte';
  import { blocksOf, type PictureBlock } from './tiled-picture';

  /** How much of the fog is kept in sight round what is known. */
  const BEYOND = 4 * CELL;
  /** Any less of the map in the screen's height, and its picture would blur. */
  const NEAREST = 20 * CELL;

  const { map, tiles }: { map: MapView; tiles: MapTiles | undefined } = $props();
  let blocks: PictureBlock[] = $state.raw([]);
  const camera = new Camera([0.01, 8], () => false);
  const painter = new Painter({ inSight: () => blocks });
  const trail = $derived(map.trail.map((stop) => camera.onScreen(stop)));
  const party = $derived(trail.at(-1));

  function known({ width, height, fog }: MapView): Box {
    const clear = [...fog].flatMap((cell, index) => (cell === CLEAR ? cornerOf(map, index) : []));
    if (clear.length === 0) return { left: 0, top: 0, right: width, bottom: height };
    const [across, down] = [clear.map(({ x }) => x), clear.map(({ y }) => y)];
    return {
      left: Math.max(0, Math.min(...across) - BEYOND),
      top: Math.max(0, Math.min(...down) - BEYOND),
      right: Math.min(width, Math.max(...across) + CELL + BEYOND),
      bottom: Math.min(height, Math.max(...down) + CELL + BEYOND),
    };
  }

  $effect(() => {
    const box = known(map);
    untrack(() => camera.frame(box, { left: 0, top: 0, right: 0, bottom: 0 }, innerHeight / NEAREST));
  });

  $effect(() => {
    const sent = tiles;
    if (sent)
      void blocksOf(
        untrack(() => map),
        sent,
      ).then((made) => sent === tiles && (blocks = made));
  });
</script>

<section aria-label="Map: {map.name}" {@attach camera.attach}>
  <canvas aria-hidden="true" {@attach (canvas) => painter.paint(canvas, camera, map, [])}></canvas>
  <svg aria-hidden="true"><polyline points={trail.map(({ x, y }) => `${x},${y}`).join(' ')} /></svg>
  <ul>
    {#each map.pins as { id, name, lettering, ...place } (id)}
      {const { x, y } = $derived(camera.onScreen(place))}
      <li class={['truncated', { lettering }]} style:left="{x}px" style:top="{y}px" dir="auto">{name}</li>
    {/each}
    {#if party}<li class="party" style:left="{party.x}px" style:top="{party.y}px">The party</li>{/if}
  </ul>
  <h2 class="truncated" dir="auto">{map.name}</h2>
</section>

<style>
  section {
    position: relative;
    height: 100%;
    overflow: hidden;
    background: #0e1b21;
    pointer-events: none;
  }
  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  polyline {
    fill: none;
    stroke: #9c3220;
    stroke-width: 0.18rem;
    stroke-dasharray: 0.4rem;
  }
  h2,
  li {
    position: absolute;
    max-width: 20rem;
    padding: 0.05rem 0.5rem;
    border-radius: 0.3rem;
    background: #12141de0;
    font: 600 1rem/1.4 var(--title-font);
  }
  h2 {
    top: 0.6rem;
    left: 0.6rem;
    color: var(--gold);
    font-size: 1.3rem;
  }
  /* A label with a point beneath it. */
  li {
    padding-bottom: 0.55rem;
    clip-path: polygon(
      0 0,
      100% 0,
      100% 1.5rem,
      calc(50% + 0.4rem) 1.5rem,
      50% 100%,
      calc(50% - 0.4rem) 1.5rem,
      0 1.5rem
    );
    translate: -50% -100%;
  }
  .party,
  .lettering {
    padding-bottom: 0.05rem;
    clip-path: none;
  }
  .party {
    background: #9c3220;
    color: #fff;
    translate: -50% 0.2rem;
  }
  .lettering {
    background: none;
    color: #3a2a1a;
    font: italic 600 1.4rem/1.2 var(--prose-font);
    text-shadow: 0 0 0.3rem #eee0bd;
    translate: -50% -50%;
  }
</style>
