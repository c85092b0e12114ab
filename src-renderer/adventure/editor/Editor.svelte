<script lang="ts">
  import { invoke } from '../../campaign/ipc';
  import { useCampaign } from '../../campaign/context';
  import { live } from '../../campaign/live.svelte';
  import EditorPanes from './EditorPanes.svelte';

  /** `shelved` is its id on the shelf. Without it, this is the one being played. */
  const { shelved, onclose }: { shelved?: string; onclose: () => void } = $props();
  const campaign = useCampaign();
  const version = $derived(
    (shelved ? campaign.view.shelved.find(({ id }) => id === shelved) : campaign.view.adventure)?.version ??
      'none',
  );
  const read = live(() =>
    version ? invoke('adventure:read', { campaign: campaign.id, warned: true, shelved }) : null,
  );
</script>

{#if read.current?.ok}<EditorPanes manuscript={read.current.value} {shelved} {onclose} />{/if}
