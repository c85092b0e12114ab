<script lang="ts">
  import type { Outcome } from '@shared/outcome';
  import type { Preview } from '@shared/views';
  import Spans from '../ui/Spans.svelte';

  /** What a command would do, or why it cannot. */
  const { preview, inline = false }: { preview: Outcome<Preview> | null; inline?: boolean } = $props();
  const lines = $derived(preview?.ok ? (preview.value.results.at(-1)?.lines ?? []) : []);
</script>

<div class={{ inline }} aria-live="polite">
  {#if preview && !preview.ok}
    <!-- A form that is only half filled has done nothing wrong. -->
    <p class={['invalid', 'unchanged'].includes(preview.refusal.code) ? 'hint' : 'problem'}>
      {preview.refusal.message}
    </p>
  {/if}
  {#each lines as line, index (index)}
    <p class={{ hint: line.role === 'remark' }}><Spans spans={line.text} /></p>
  {/each}
</div>

<style>
  div {
    min-height: 1.45em;
    overflow-wrap: anywhere;
  }
  .inline {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1rem;
    font-size: 0.78rem;
  }
</style>
