<script lang="ts">
  import type { CampaignSummary } from '@shared/views';
  import { invoke } from '../campaign/ipc';
  import NameDialog from '../ui/NameDialog.svelte';

  interface Props {
    campaign: Pick<CampaignSummary, 'id' | 'name'>;
    onrenamed?: (name: string) => void;
    onclose: () => void;
  }

  const { campaign, onrenamed, onclose }: Props = $props();

  async function rename(name: string): Promise<string | null> {
    const renamed = await invoke('library:rename', { campaign: campaign.id, name });
    if (!renamed.ok) return renamed.refusal.message;
    onrenamed?.(name.trim());
    return null;
  }
</script>

<NameDialog title="Rename campaign" was={campaign.name} {rename} {onclose} />
