<script lang="ts">
  import { asProse } from '@shared/prose';
  import { secretNoteKey } from '@shared/seats';
  import Note from '../campaign/Note.svelte';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import { toasts } from '../ui/toasts.svelte';

  /** This seat's own notes on a character, a topic or the whole campaign. */
  const { subject, label }: { subject: string; label: string } = $props();
  const campaign = useCampaign();
  const key = $derived(secretNoteKey(campaign.view.seat, subject));
  const text = $derived(campaign.writer.textOf(key) ?? '');
  let frame: HTMLElement | undefined = $state();

  async function reveal(): Promise<void> {
    const box = frame?.querySelector('textarea');
    const told = (box && text.slice(box.selectionStart, box.selectionEnd).trim()) || text;
    if (await campaign.writer.add(asProse(told), { secret: false }))
      toasts.tell('It is in the journal for all to read.');
  }
</script>

<div class="labelled" bind:this={frame}>
  <span class="row">
    <span class="secret-mark"><Icon name="lock" />Secret notes</span>
    {#if text.trim()}
      <button
        class="button small plain"
        title="Copies what is selected, or else all of it, to the journal"
        onclick={reveal}
      >
        Reveal in the journal
      </button>
    {/if}
  </span>
  <Note {key} {label} placeholder="Left out of exports, and out of every player’s sight." />
</div>

<style>
  .row {
    justify-content: space-between;
    min-height: 1.6rem;
  }
</style>
