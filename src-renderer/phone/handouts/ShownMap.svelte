<script lang="ts">
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import MapSurface from '../../world/map/MapSurface.svelte';
  import { Tools } from '../../world/map/tools.svelte';

  /** To be looked at, moved and pinched. Maps are changed at the laptop. */
  const { id }: { id: string } = $props();
  const campaign = useCampaign();
  const atlas = live(() => request('map:view', { campaign: campaign.view.id, map: id, asPlayers: true }));
  const outline = live(() => request('journal:outline', { campaign: campaign.id }));
  const map = $derived(atlas.current?.shown);
  const send = (): Promise<boolean> => Promise.resolve(false);
  const tools = new Tools(send);
</script>

<div>
  {#if map?.id === id}
    <MapSurface
      {map}
      maps={[]}
      outline={outline.current ?? []}
      {tools}
      locked
      squares={false}
      chosen={null}
      {send}
      onpin={send}
      onchoose={({ subject }) => (campaign.opened = subject)}
      onenter={send}
    />
  {/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    height: 65dvh;
  }
  /* The zoom buttons keep their dark ground, on paper too. */
  div :global(.button.icon) {
    color: #ece6d8;
  }
</style>
