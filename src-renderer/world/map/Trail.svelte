<script lang="ts">
  import type { Outline } from '@shared/journal';
  import type { StopView } from '@shared/maps/views';
  import type { Camera } from '../view/camera.svelte';
  import { readAt } from '../view/scenes';

  const { trail, outline, camera }: { trail: StopView[]; outline: Outline; camera: Camera } = $props();

  /** Earlier stops are only bends in the line. */
  const MOST_MARKED = 60;

  const stops = $derived(trail.map((stop) => camera.onScreen(stop)));
  const path = $derived(stops.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join(''));
  /** The last of each scene. */
  const marked = $derived(
    trail
      .filter(({ at }, index) => {
        const next = trail[index + 1]?.at;
        return next?.session !== at.session || next.scene !== at.scene;
      })
      .slice(-MOST_MARKED)
      .map((stop) => ({ ...stop, at: readAt(outline, stop.at) })),
  );
  const oneSession = $derived(marked.every(({ at }) => at.session === 1));
</script>

<svg aria-hidden="true">
  <path class="edge" d={path} />
  <path class="way" d={path} />
  {#each marked as { id, at, ...place }, index (id)}
    {const { x, y } = $derived(camera.onScreen(place))}
    <g transform="translate({x} {y})" class={{ here: index === marked.length - 1 }}>
      <circle r={oneSession ? 8 : 11} />
      <text>{oneSession ? at.scene : `${at.session}·${at.scene}`}</text>
      {#if index === marked.length - 1}<rect x="-31" y="13" width="62" height="16" rx="4" /><text y="21">
          The party
        </text>{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .edge,
  .way {
    fill: none;
    stroke-dasharray: 7 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .edge {
    stroke: #f3ead6b0;
    stroke-width: 5.5;
  }
  .way {
    stroke: #9c3220;
    stroke-width: 2.5;
  }
  circle {
    fill: var(--paper);
    stroke: #9c3220;
    stroke-width: 1.5;
  }
  text {
    fill: #7a2314;
    font: 700 10px var(--control-font);
    text-anchor: middle;
    dominant-baseline: central;
  }
  .here circle,
  rect {
    fill: #9c3220;
    stroke: var(--paper);
  }
  .here text {
    fill: #fff;
  }
</style>
