<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCampaign } from '../campaign/context';
  import { WORLD_PARTS, type WorldPart } from '../campaign/world-place.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SheetView from './SheetView.svelte';
  import Timeline from './timeline/Timeline.svelte';

  /** The middle of the World page. The list is to its left, and the chosen subject's page to its right. */
  const { sheets }: { sheets: Snippet } = $props();
  const { world } = useCampaign();
  const choices = (Object.keys(WORLD_PARTS) as WorldPart[]).map((value) => ({
    value,
    label: WORLD_PARTS[value],
  }));
  const loadWebOrMap = (): Promise<typeof import('./WebOrMap.svelte')> => import('./WebOrMap.svelte');
</script>

<div class="world">
  <div class={['switch', { felt: world.part === 'web' || world.part === 'map' }]}>
    <Segmented label="View" {choices} bind:value={world.part} />
  </div>
  {#if world.part === 'sheet'}
    <div class="scrolled"><SheetView {sheets} /></div>
  {:else if world.part === 'timeline'}
    <Timeline />
  {:else}
    <div class="cloth felt">
      {#await loadWebOrMap() then { default: WebOrMap }}<WebOrMap view={world.part} />{/await}
    </div>
  {/if}
</div>

<style>
  .world,
  .scrolled,
  .cloth {
    position: absolute;
    inset: 0;
  }
  .world {
    background: var(--ground);
    isolation: isolate;
  }
  /* A view that scrolls starts below the switch, and one on the cloth runs under it. */
  .scrolled {
    --page-padding: 1.25rem;
    top: 3.6rem;
    padding: var(--page-padding) 1.5rem;
    overflow: hidden auto;
    container: pages / size;
  }
  .cloth {
    overflow: clip;
    background: var(--felt);
    color: var(--text);
    isolation: isolate;
  }
  .switch {
    position: absolute;
    top: 0.8rem;
    left: 50%;
    z-index: 1;
    width: max-content;
    max-width: 100%;
    translate: -50%;
  }
  .switch :global([role='radiogroup']) {
    padding: 0.25rem;
    border-color: var(--rule);
    border-radius: 0.7rem;
    background: var(--raised);
  }
  .switch :global(label) {
    padding: 0.35rem 0.9rem;
    color: var(--text);
  }
  .switch :global(label:has(:checked)) {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    outline-offset: 2px;
  }
  @container window (width < 56rem) {
    .scrolled {
      --page-padding: 0.75rem;
      top: 2.6rem;
      padding-inline: 0.75rem;
    }
    .switch {
      top: 0.2rem;
    }
    .switch :global(label) {
      padding: 0.15rem 0.4rem;
    }
  }
</style>
