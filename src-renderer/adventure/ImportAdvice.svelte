<script lang="ts">
  import { counted } from '@shared/words';
  import Dialog from '../ui/Dialog.svelte';

  /** What an imported file is allowed to say, but may not mean. */
  const { file, notes, onclose }: { file: string; notes: string[]; onclose: () => void } = $props();
</script>

<Dialog title="Imported" width={38} {onclose}>
  <div class="stack">
    <p>
      <b><bdi>{file}</bdi></b> can be played. Its author may want to check {counted(notes.length, 'thing')}.
    </p>
    <ul aria-label="Things to check">
      {#each notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
    <div class="row end">
      <button class="button primary" data-first onclick={onclose}>Carry on</button>
    </div>
  </div>
</Dialog>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.35rem 0;
    border-top: 1px solid var(--rule);
  }
</style>
