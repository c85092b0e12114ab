<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';

  /** Offers the words of drafts that no longer fit, at every opening until they are discarded. */
  const { drafts } = useCampaign();
  let putOff = $state('');
  const onclose = (): string => (putOff = drafts.stranded);
</script>

{#if drafts.stranded && drafts.stranded !== putOff}
  <Dialog title="Words from an old draft" {onclose}>
    <div class="stack">
      <p>Something that you were writing cannot be restored to its place. Copy any words that you want.</p>
      <textarea class="field" aria-label="Your words" dir="auto" readonly value={drafts.stranded}></textarea>
      <div class="row end form-foot">
        <button class="button plain" onclick={() => drafts.discardStranded()}>Discard them</button>
        <button class="button primary" onclick={onclose}>Keep for later</button>
      </div>
    </div>
  </Dialog>
{/if}
