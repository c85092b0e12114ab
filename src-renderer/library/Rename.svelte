<script lang="ts">
  import type { CampaignSummary } from '@shared/views';
  import { invoke } from '../ipc';
  import NameDialog from '../ui/NameDialog.svelte';

  const { campaign, onclose }: { campaign: CampaignSummary; onclose: () => void } = $props();

  async function rename(name: string): Promise<string | null> {
    const renamed = await invoke('library:rename', { campaign: campaign.id, name });
    return renamed.ok ? null : renamed.refusal.message;
  }
</script>

<NameDialog title="Rename campaign" was={campaign.name} {rename} {onclose} />
