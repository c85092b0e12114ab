<script lang="ts" module>
  import type { Source } from '@shared/imports';

  export interface ChosenFile {
    name: string;
    bytes: Source;
  }
</script>

<script lang="ts">
  import { IMPORT_BYTES } from '@shared/imports';
  import FileButton from '../ui/FileButton.svelte';
  import { toasts } from '../ui/toasts.svelte';

  interface Props {
    label: string;
    example: string;
    text: string;
    /** Stands in for the text while it is set. */
    file: ChosenFile | null;
  }

  let { label, example, text = $bindable(), file = $bindable() }: Props = $props();

  async function take(chosen: File | undefined): Promise<void> {
    if (!chosen) return;
    // One byte past the limit is enough for the reader to refuse it.
    const start = await chosen
      .slice(0, IMPORT_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    if (start) file = { name: chosen.name, bytes: new Uint8Array(start) };
    else toasts.refuse(`${chosen.name} could not be read. Choose a CSV or text file.`);
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    void take(event.dataTransfer.files[0]);
  }

  function ondragover(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
</script>

<svelte:window {ondragover} {ondrop} />

<div class="source">
  {#if file}
    <p class="tile">Reading <b><bdi>{file.name}</bdi></b></p>
  {:else}
    <label class="labelled">
      <span>{label}</span>
      <textarea class="field" data-first dir="auto" spellcheck="false" placeholder={example} bind:value={text}
      ></textarea>
    </label>
  {/if}
  <div class="row">
    <FileButton
      label="Choose a file…"
      accept=".csv,.tsv,.txt,.md,.json,text/*"
      onpick={([chosen]) => take(chosen)}
    />
    {#if file}<button class="button plain" type="button" onclick={() => (file = null)}>
        Paste instead
      </button>{/if}
  </div>
</div>

<style>
  .source {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem;
    min-height: 0;
  }
  .tile {
    display: grid;
    place-content: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  label {
    grid-template-rows: auto minmax(0, 1fr);
  }
  textarea.field {
    field-sizing: fixed;
    white-space: pre;
    text-overflow: clip;
  }
</style>
