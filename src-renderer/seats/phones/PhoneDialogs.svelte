<script lang="ts">
  import type { OpenCampaign } from '../../campaign/open-campaign.svelte';
  import Asking from './Asking.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import { phones } from './phones.svelte';

  /** Outside the campaign's screen, so that a phone can be answered at the curtain too. */
  const { campaign }: { campaign: OpenCampaign } = $props();
  const listening = $derived(phones.status !== null);

  // A phone may have moved while the laptop was changing seats.
  $effect(() => {
    if (listening) void campaign.catchUp();
  });
  $effect(() => () => (phones.inviting = false));
</script>

{#if phones.inviting}
  <InviteDialog campaign={campaign.id} onclose={() => (phones.inviting = false)} />
{:else if phones.status?.guests.some(({ state }) => state === 'asking')}
  <aside aria-label="Phones"><Asking /></aside>
{/if}

<style>
  aside {
    position: fixed;
    top: 3.6rem;
    right: 1rem;
    z-index: 9;
    width: 24rem;
    border-radius: 0.6rem;
    background: var(--ground);
    box-shadow: var(--shadow);
  }
</style>
