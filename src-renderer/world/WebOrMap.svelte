<script lang="ts">
  import type { Outline } from '@shared/journal';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import { scenesOf } from '../campaign/story-scenes';
  import MapView from './map/MapView.svelte';
  import SceneSlider from './view/SceneSlider.svelte';
  import { playedAt } from './view/scenes';
  import WebView from './web/WebView.svelte';

  /** The two views that share a slider. */
  const { view }: { view: 'web' | 'map' } = $props();
  const campaign = useCampaign();

  let past: string | null = $state(null);
  let listed = $state(false);

  // The web has the scenes already. A map need not wait to learn who is in them.
  const scenes = live<Outline | undefined>(() =>
    view === 'web' ? scenesOf(campaign) : request('journal:outline', { campaign: campaign.view.id }),
  );
  const outline = $derived(scenes.current ?? []);
  const index = $derived(outline.slice(0, -1).findIndex(({ entry }) => entry === past));
  const at = $derived(index < 0 ? undefined : playedAt(outline, index));
  const locked = $derived(
    campaign.view.readOnly ?? (at ? 'This is the past. Go back to now to make changes.' : null),
  );
</script>

<div>
  {#if view === 'web'}
    <WebView {at} {past} {locked} bind:listed />
  {:else}
    <MapView {outline} {at} {locked} bind:listed />
  {/if}
  <SceneSlider {outline} bind:past />
</div>

<style>
  div {
    --quiet: #c5d0cb;
    --edge: #5d8480;
    display: grid;
    grid-template: minmax(min-content, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    position: absolute;
    inset: 3.9rem 0 0;
    overflow: hidden auto;
    container-type: inline-size;
  }
  @container window (width < 56rem) {
    div {
      top: 2.6rem;
    }
  }
</style>
