<script lang="ts">
  import { invoke } from '../../campaign/ipc';
  import { useCampaign } from '../../campaign/context';
  import { live } from '../../campaign/live.svelte';
  import EditorPanes from './EditorPanes.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const version = $derived(campaign.view.adventure?.version ?? 'none');
  const read = live(() =>
    version ? invoke('adventure:read', { campaign: campaign.id, warned: true }) : null,
  );
</script>

{#if read.current?.ok}<EditorPanes manuscript={read.current.value} {onclose} />{/if}
