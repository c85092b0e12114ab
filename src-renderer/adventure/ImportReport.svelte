<script lang="ts">
  import type { Mistake } from '@shared/adventure/views';
  import { counted } from '@shared/words';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    file: string;
    mistakes: Mistake[];
    /** What an imported file is allowed to say, but may not mean. */
    notes: string[];
    onretry: () => void;
    onclose: () => void;
  }

  const { file, mistakes, notes, onretry, onclose }: Props = $props();
  const refused = $derived(mistakes.length > 0);
</script>

<Dialog title={refused ? 'Not imported' : 'Imported'} width={38} {onclose}>
  <div class="stack">
    <p>
      <b><bdi>{file}</bdi></b>
      {#if refused}
        has {counted(mistakes.length, 'mistake')}. Mend the file, and choose it again.
      {:else}
        can be played. Its author may want to check {counted(notes.length, 'thing')}.
      {/if}
    </p>
    <ul aria-label={refused ? 'Mistakes' : 'Things to check'}>
      {#each mistakes as { line, message }, index (index)}
        <li class="mistake"><b class="problem">Line {line}</b> <span>{message}</span></li>
      {:else}
        {#each notes as note, index (index)}<li>{note}</li>{/each}
      {/each}
    </ul>
    <div class="row end form-foot">
      <button class="button primary" data-first onclick={refused ? onretry : onclose}>
        {refused ? 'Choose it again…' : 'Carry on'}
      </button>
    </div>
  </div>
</Dialog>

<style>
  li {
    padding: 0.35rem 0;
    border-top: 1px solid var(--rule);
  }
  .mistake {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
  }
</style>
