<script lang="ts">
  import { wordsShown } from '@shared/names';
  import { useCampaign } from './context';

  const { id, label, typed }: { id: string; label: string; typed?: true } = $props();
  const campaign = useCampaign();
  const subject = $derived(campaign.subject(id));
</script>

{#if subject}<button
    class={['mention', { unrevealed: subject.secret }]}
    data-mention={id}
    data-typed={typed && ''}
    dir="auto"
    onclick={() => (campaign.opened = id)}
  >
    {wordsShown({ label, typed }, subject.id === id ? subject.name : undefined)}
  </button>{:else}{label}{/if}
