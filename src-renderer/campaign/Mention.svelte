<script lang="ts">
  import { useCampaign } from './context';

  const { id, label, typed }: { id: string; label: string; typed?: true } = $props();
  const campaign = useCampaign();
  const subject = $derived(campaign.subject(id));
</script>

{#if subject}<button class="mention" dir="auto" onclick={() => (campaign.opened = id)}>
    {typed ? label : subject.name}
  </button>{:else}{label}{/if}
