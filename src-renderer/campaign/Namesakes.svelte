<script lang="ts">
  import { namesakesOf, SUBJECT_KIND_NAMES } from '@shared/subjects';
  import { useCampaign } from './context';

  /** Warns, as a name is typed, that somebody already goes by it. */
  const { name, except }: { name: string; except?: string | null } = $props();
  const campaign = useCampaign();
  const other = $derived(namesakesOf(name, campaign.subjects).find(({ id }) => id !== except));
</script>

<p class={['problem', { unseen: !other }]} aria-live="polite">
  {#if other}
    <bdi>{other.name}</bdi> ({SUBJECT_KIND_NAMES[other.kind].toLowerCase()}) already goes by that name.
  {/if}
</p>
