<script lang="ts" generics="Reading extends { notes: string[] }">
  import { untrack, type Snippet } from 'svelte';
  import type { Command } from '@shared/commands';
  import type { Source } from '@shared/imports';
  import type { Outcome } from '@shared/outcome';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import { sendOrExplain } from '../campaign/send-or-explain';
  import Dialog from '../ui/Dialog.svelte';
  import SourceField, { type ChosenFile } from './SourceField.svelte';

  interface Props {
    title: string;
    label: string;
    example: string;
    /** The draft that holds what is pasted. */
    draft: string;
    read: (source: Source) => Promise<Outcome<Reading>>;
    /** Stands in for the preview while there is nothing to read. */
    advice: string;
    summary: (reading: Reading) => string;
    action: string;
    command: (reading: Reading) => Command;
    preview: Snippet<[Reading]>;
    onclose: () => void;
  }

  /** Pasted text or a file, beside what has been read from it. */
  const { title, draft, read, command, onclose, ...form }: Props = $props();
  const campaign = useCampaign();
  const id = $props.id();

  let text = $state(untrack(() => campaign.drafts.text(draft) ?? ''));
  let file: ChosenFile | null = $state.raw(null);
  let problem: string | null = $state(null);

  const readNow = (): Promise<Outcome<Reading>> | null =>
    file || text.trim() ? read(file?.bytes ?? text) : null;
  const latest = live(readNow);
  const reading = $derived(latest.current);

  async function onsubmit(): Promise<void> {
    // Read again, in case the preview is a keystroke behind.
    const outcome = await readNow();
    problem = outcome ? null : 'Paste some text or choose a file first.';
    if (!outcome?.ok) return;
    problem = await sendOrExplain(campaign, command(outcome.value));
    if (problem !== null) return;
    campaign.drafts.set(draft, undefined);
    onclose();
  }
</script>

<Dialog {title} width={56} {onclose}>
  <form {onsubmit} oninput={() => (problem = null)} onchange={() => (problem = null)}>
    <div class="fields">
      <SourceField
        label={form.label}
        example={form.example}
        bind:text={() => text, (typed) => campaign.drafts.set(draft, (text = typed))}
        bind:file
      />
    </div>
    <section class="preview" aria-label="Preview">
      <div role="status" {id}>
        {#if !reading}
          <p class="hint">{form.advice}</p>
        {:else if reading.ok}
          <p><b>{form.summary(reading.value)}</b></p>
          {#each reading.value.notes as note, index (index)}<p class="hint">{note}</p>{/each}
        {:else}
          <p class="problem">{reading.refusal.message}</p>
        {/if}
      </div>
      {#if reading?.ok}{@render form.preview(reading.value)}{/if}
    </section>
    <div class="row end form-foot">
      {#if problem}<p class="problem grow" role="alert">{problem}</p>{/if}
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary" aria-disabled={!reading?.ok} aria-describedby={id}>{form.action}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: 0.9rem 1.2rem;
    height: clamp(16.5rem, 100vh - 8rem, 34rem);
  }
  .fields,
  .preview {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  .preview {
    padding-left: 1.2rem;
    border-left: 1px solid var(--rule);
  }
  .end {
    grid-column: 1 / -1;
  }
</style>
