<script lang="ts">
  import { asProse } from '@shared/prose';
  import { newEntryId } from '@shared/revising';
  import { useCampaign } from '../campaign/context';
  import { toasts } from '../ui/toasts.svelte';

  /** `frame` holds the box in which the note at `key` is written. */
  const { key, frame }: { key: string; frame: HTMLElement | undefined } = $props();
  const campaign = useCampaign();
  const text = $derived(campaign.writer.textOf(key) ?? '');

  async function reveal(): Promise<void> {
    const box = frame?.querySelector('textarea');
    const told = (box && text.slice(box.selectionStart, box.selectionEnd).trim()) || text;
    // Written in secret and then let out, as a passage is, so that the display is told of it.
    const entry = newEntryId();
    const revealed = await campaign.revisions.revise([
      { type: 'add', entry, text: asProse(told), secret: true },
      { type: 'conceal', entry, secret: false },
    ]);
    if (revealed) toasts.tell('It is in the journal for all to read.');
  }
</script>

{#if text.trim()}
  <button
    class="button small plain"
    aria-label="Reveal in the journal"
    title="Copies what is selected, or else all of it, to the journal"
    onclick={reveal}
  >
    Reveal
  </button>
{/if}
