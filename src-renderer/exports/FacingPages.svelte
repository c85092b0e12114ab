<script lang="ts">
  import { untrack } from 'svelte';
  import { PREVIEW_PAGES, type ExportChoices, type PreviewPages } from '@shared/exports';
  import { invoke } from '../campaign/ipc';

  /** The PDF's own pages, as an open book. More are set as it is leafed through. */
  const { campaign, choices }: { campaign: string; choices: ExportChoices } = $props();
  /** So that a title is not set again at every letter. */
  const PAUSE_MS = 350;

  /** Opening 0 is the first page alone, on the right. */
  let opening = $state(0);
  /** What was set for some choices, in runs of pages. It stays on show until the next has come. */
  let set: { choices: ExportChoices; runs: PreviewPages[] } | null = $state.raw(null);
  let problem: string | null = $state(null);

  const pages = $derived.by(() => set?.runs.flatMap((run) => run.pages) ?? []);
  const more = $derived.by(() => set?.runs.at(-1)?.more ?? true);
  const last = $derived(more ? Infinity : pages.length >> 1);
  const shown = $derived(Math.min(opening, last));
  const sides = $derived([shown * 2 - 1, shown * 2]);
  const behind = $derived.by(() => set?.choices !== choices || (more && shown * 2 >= pages.length));
  const size = $derived.by(() => set?.runs[0] ?? { width: 2, height: 3 });
  let setting = false;

  async function catchUp(): Promise<void> {
    if (setting) return;
    setting = true;
    problem = null;
    while (behind && !problem) {
      const asked = choices;
      const runs = set?.choices === asked ? [...set.runs] : [];
      do {
        const run = await invoke('export:pages', {
          campaign,
          choices: asked,
          from: runs.length * PREVIEW_PAGES,
        });
        if (run.ok) runs.push(run.value);
        else problem = run.refusal.message;
      } while (
        !problem &&
        asked === choices &&
        runs.at(-1)?.more &&
        runs.length * PREVIEW_PAGES <= opening * 2
      );
      if (asked !== choices) problem = null;
      else if (!problem) set = { choices: asked, runs };
    }
    setting = false;
  }

  $effect(() => {
    const timer = choices && setTimeout(catchUp, untrack(() => set) ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });

  function turn(by: number): void {
    if (by > 0 && behind) return;
    opening = Math.max(0, Math.min(last, shown + by));
    void catchUp();
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    turn(by);
  }

  /** The content policy allows no picture from memory, but for one that is painted. */
  function painted(bytes: Uint8Array<ArrayBuffer>): (canvas: HTMLCanvasElement) => void {
    return (canvas) =>
      void createImageBitmap(new Blob([bytes])).then((picture) =>
        canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture),
      );
  }
</script>

<div class="book" role="group" aria-label="Pages" aria-busy={behind && !problem}>
  <div class="desk">
    <div class="open" style:--shape={(size.width * 2) / size.height}>
      {#each sides as page (page)}
        {const bytes = $derived(pages[page])}
        {#if bytes}
          {#key bytes}
            <div role="img" aria-label="Page {page + 1}"><canvas {@attach painted(bytes)}></canvas></div>
          {/key}
        {:else}
          <div class={{ coming: page >= 0 && more }}></div>
        {/if}
      {/each}
    </div>
  </div>
  <div class="row">
    <button
      type="button"
      class="button small"
      aria-disabled={shown === 0}
      onclick={() => turn(-1)}
      {onkeydown}
    >
      Turn back
    </button>
    <p class={problem ? 'problem' : 'hint'} role="status">
      {problem ?? (behind ? 'Setting the pages…' : shown === last ? 'The last page' : '')}
    </p>
    <button
      type="button"
      class="button small"
      aria-disabled={shown === last}
      onclick={() => turn(1)}
      {onkeydown}
    >
      Turn the page
    </button>
  </div>
</div>

<style>
  .book {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
  }
  .desk {
    display: grid;
    place-content: center;
    container-type: size;
  }
  .open {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 1px;
    width: min(100cqw, 100cqh * var(--shape));
    aspect-ratio: var(--shape);
  }
  [aria-busy='true'] .open {
    opacity: 0.7;
  }
  [role='img'],
  .coming {
    background: white;
    box-shadow: var(--shadow);
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  p {
    flex: 1;
    text-align: center;
  }
</style>
