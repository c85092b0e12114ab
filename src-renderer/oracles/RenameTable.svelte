<script lang="ts">
  import type { TableSummary } from '@shared/random-tables';
  import { useCampaign } from '../campaign/context';
  import { sendOrExplain } from '../campaign/send-or-explain';
  import NameDialog from '../ui/NameDialog.svelte';

  const { table, onclose }: { table: TableSummary; onclose: () => void } = $props();
  const campaign = useCampaign();

  async function rename(name: string): Promise<string | null> {
    if (name.trim() === table.name) return null;
    return sendOrExplain(campaign, { type: 'rename-table', table: table.id, name });
  }
</script>

<NameDialog title="Rename table" was={table.name} {rename} {onclose} />
