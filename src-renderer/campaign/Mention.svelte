<script lang="ts">
  import { useCampaign } from './context';

  const { id, label }: { id: string; label: string } = $props();
  const campaign = useCampaign();
  const subject = $derived(campaign.subject(id));
</script>

{#if subject}<button class="mention" dir="auto" onclick={() => (campaign.opened = id)}>
    {subject.name}
  </button>{:else}{label}{/if}
