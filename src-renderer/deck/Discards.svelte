<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import CardGrid from './CardGrid.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const cards = $derived(campaign.view.table.discards.toReversed());

  async function shuffle(): Promise<void> {
    if (await campaign.send({ type: 'shuffle' })) onclose();
  }
</script>

<Dialog title="Discards" width={cards.length > 4 ? 46 : 28} {onclose}>
  {#if cards.length === 0}
    <p class="hint">
      Nothing has been discarded in this scene. Cards come here once they have been read or played.
    </p>
  {:else}
    <div class="stack">
      <p class="hint">Newest first. They go back into the deck when the scene ends.</p>
      <CardGrid {cards} oriented />
      <div class="row end"><button class="button" onclick={shuffle}>Shuffle them back now</button></div>
    </div>
  {/if}
</Dialog>
