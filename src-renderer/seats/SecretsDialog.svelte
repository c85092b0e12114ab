<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Hits from '../search/Hits.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hidden from './Hidden.svelte';
  import SecretNote from './SecretNote.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
</script>

<Dialog title="Secrets" width={40} {onclose}>
  <div class="stack">
    <SecretNote />
    {#if campaign.view.seating.hidden.length > 0}<Hidden />{/if}
    <div>
      <h3 class="heading">Secret entries in the journal</h3>
      <Hits
        search={{ words: '', secret: true, limit: 50 }}
        none="None yet. Make a passage secret, or go behind the screen to draw, roll or create a character."
        {onclose}
      />
    </div>
    <p class="hint small">
      A secret shows only at the seat that made it and at the GM’s. That guards against a glance, not against
      someone who takes your seat or opens the save file.
    </p>
  </div>
</Dialog>

<style>
  .stack {
    --hits: 30vh;
    gap: 1rem;
  }
  .stack :global(textarea) {
    min-height: 6rem;
  }
</style>
