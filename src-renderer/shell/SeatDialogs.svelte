<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import CardReader from '../deck/CardReader.svelte';
  import EnteringDialog from '../entering/EnteringDialog.svelte';
  import NewSubject from '../world/NewSubject.svelte';
  import StrandedWords from './StrandedWords.svelte';

  // The dialogs that a seat has in the window and on a phone alike.
  const campaign = useCampaign();
</script>

<StrandedWords />
{#if campaign.adding}<NewSubject kind={campaign.adding} onclose={() => (campaign.adding = null)} />{/if}
{#if campaign.inspected}<CardReader
    {...campaign.inspected}
    onclose={() => (campaign.inspected = null)}
  />{/if}
{#if campaign.entering.asked}<EnteringDialog
    entering={campaign.entering}
    asked={campaign.entering.asked}
  />{/if}
