<script lang="ts" generics="Reading extends { notes: string[] }">
  import type { Snippet } from 'svelte';
  import type { Outcome } from '@shared/outcome';

  interface Props {
    /** Null while there is nothing to read. */
    reading: Outcome<Reading> | null;
    /** Stands in for the preview until then. */
    advice: string;
    summary: (reading: Reading) => string;
    action: string;
    fields: Snippet;
    preview: Snippet<[Reading]>;
    /** Gives the reason, if it cannot be kept. */
    onkeep: () => Promise<string | null>;
    onclose: () => void;
  }

  const { reading, advice, summary, action, fields, preview, onkeep, onclose }: Props = $props();
  const id = $props.id();
  let problem = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = reading ? ((await onkeep()) ?? '') : 'Paste some text or choose a file first.';
  }
</script>

<form {onsubmit} oninput={() => (problem = '')} onchange={() => (problem = '')}>
  <div class="fields">{@render fields()}</div>
  <section class="preview" aria-label="Preview">
    <div role="status" {id}>
      {#if !reading}
        <p class="hint">{advice}</p>
      {:else if reading.ok}
        <p><b>{summary(reading.value)}</b></p>
        {#each reading.value.notes as note, index (index)}<p class="hint">{note}</p>{/each}
      {:else}
        <p class="problem">{reading.refusal.message}</p>
      {/if}
    </div>
    {#if reading?.ok}{@render preview(reading.value)}{/if}
  </section>
  <div class="row end">
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button plain" type="button" onclick={onclose}>Cancel</button>
    <button class="button primary" aria-disabled={!reading?.ok} aria-describedby={id}>{action}</button>
  </div>
</form>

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
  .end p {
    flex: 1;
  }
</style>
