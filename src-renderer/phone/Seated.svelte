<script lang="ts">
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import { spoken } from '../campaign/spoken';
  import { labelOf } from '../seats/seats';
  import ToastStack from '../ui/ToastStack.svelte';
  import { link } from './link/link.svelte';

  /** The campaign follows everyone's moves by itself, and is the same object for as long as the seat is held. */
  const { campaign }: { campaign: OpenCampaign } = $props();
</script>

<main>
  <h1 dir="auto">{labelOf(campaign.view.seating, campaign.view.seat)}</h1>
  {#if !link.connected}<p role="status">Looking for the laptop…</p>{/if}
  {#each campaign.journal.entries as entry (entry.id)}<p>{spoken(entry)}</p>{/each}
  <button class="button primary" onclick={() => campaign.send({ type: 'draw' })}>Draw</button>
</main>
<ToastStack />
