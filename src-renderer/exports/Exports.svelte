<script lang="ts">
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import { exporting } from './exporting.svelte';
  import ExportProgress from './ExportProgress.svelte';

  const { campaign }: { campaign: OpenCampaign | null } = $props();

  // The dialog belongs to the campaign that it was opened in.
  $effect(() => {
    if (!campaign) exporting.open = false;
  });
</script>

{#if exporting.open && campaign}
  <ExportDialog {campaign} onclose={() => (exporting.open = false)} />
{:else if exporting.progress}
  <section class="tile" aria-label="Export in progress">
    <ExportProgress progress={exporting.progress} />
  </section>
{/if}

<style>
  section {
    position: fixed;
    inset: auto auto 0.6rem 0.6rem;
    z-index: 9;
    width: 14.3rem;
    border-color: var(--edge);
    box-shadow: var(--shadow);
  }
</style>
