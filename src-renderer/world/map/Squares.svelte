<script lang="ts">
  import { CELL, cornerOf, countOf, SQUARE, squareName, type Size } from '@shared/maps/grid';
  import type { Camera } from '../view/camera.svelte';

  /** The lettered squares by which the list and the keyboard name a place. */
  const { size, camera }: { size: Size; camera: Camera } = $props();
</script>

<svg aria-hidden="true">
  {#each { length: countOf(size, SQUARE) }, square}
    {const corner = $derived(cornerOf(size, square, SQUARE))}
    {const { x, y } = $derived(camera.onScreen(corner))}
    {const side = $derived((room: number): number => Math.min(room, SQUARE * CELL) * camera.transform.k)}
    <rect {x} {y} width={side(size.width - corner.x)} height={side(size.height - corner.y)} />
    <text x={x + 4} y={y + 13}>{squareName(size, square)}</text>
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
  rect {
    fill: none;
    stroke: #3a2a1a40;
  }
  text {
    fill: #3a2a1a;
    stroke: #f3ead6;
    stroke-width: 3;
    paint-order: stroke;
    font: 600 10px var(--control-font);
  }
</style>
