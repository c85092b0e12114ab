<script lang="ts">
  import { secretNoteKey, WHOLE_CAMPAIGN } from '@shared/seats';
  import Note from '../campaign/Note.svelte';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import RevealNote from './RevealNote.svelte';

  /** This seat's own notes on the whole campaign. */
  const campaign = useCampaign();
  const key = $derived(secretNoteKey(campaign.view.seat, WHOLE_CAMPAIGN));
  let frame: HTMLElement | undefined = $state();
</script>

<div class="labelled" bind:this={frame}>
  <span class="row">
    <span class="secret-mark"><Icon name="lock" />Secret notes</span>
    <RevealNote {key} {frame} />
  </span>
  <Note {key} label="Secret notes" placeholder="Left out of exports, and out of the other players’ sight." />
</div>

<style>
  .row {
    justify-content: space-between;
    min-height: 1.6rem;
  }
</style>
