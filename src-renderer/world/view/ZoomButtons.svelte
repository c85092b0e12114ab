<script lang="ts">
  import type { Camera } from './camera.svelte';

  const { camera }: { camera: Camera } = $props();
</script>

{#snippet zoom(label: string, path: string, onclick: () => void)}
  <button class="button plain icon small" aria-label={label} title={label} {onclick}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<div>
  {@render zoom('Zoom in', 'M8 3v10M3 8h10', () => camera.zoomBy(1.6))}
  {@render zoom('Zoom out', 'M3 8h10', () => camera.zoomBy(1 / 1.6))}
  {@render zoom('Show it all', 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3', () => camera.showAll())}
</div>

<style>
  div {
    position: absolute;
    right: 0.85rem;
    bottom: 0.5rem;
    display: grid;
    padding: 2px;
    border-radius: 0.6rem;
    background: #12141de6;
  }
  svg {
    width: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
  }
</style>
