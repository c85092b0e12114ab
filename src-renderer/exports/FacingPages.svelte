<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { COVER_OPENING, type ExportChoices, type PreviewPages } from '@shared/exports';
  import { invoke } from '../campaign/ipc';

  /** The PDF's own pages, as an open book. More are set as it is leafed through. */
  const { campaign, choices }: { campaign: string; choices: ExportChoices } = $props();
  /** So that a title is not set again at every letter. */
  const PAUSE_MS = 350;

  /** Opening 0 is the first page alone, on the right. A book with no printer's cover begins there. */
  let opening = $state(COVER_OPENING);
  /** What was set for some choices, by opening. It stays on show until the next has come. */
  let set: { choices: ExportChoices; openings: Record<number, PreviewPages> } | null = $state.raw(null);
  let problem: string | null = $state(null);

  const known = $derived.by(() => Object.values(set?.openings ?? {}));
  const last = $derived(Math.min(...known.map((each) => each.last ?? Infinity)));
  const first = $derived(choices.edition?.printersCover && choices.detail !== 'sheets' ? COVER_OPENING : 0);
  const shown = $derived(Math.max(first, Math.min(opening, last)));
  const sides = $derived(
    shown === COVER_OPENING ? ['Back cover', 'Front cover'] : [`Page ${shown * 2}`, `Page ${shown * 2 + 1}`],
  );
  const pages = $derived.by(() => set?.openings[shown]?.pages);
  const hint = $derived(
    shown === COVER_OPENING
      ? 'The printer’s cover, without its spine'
      : shown === last
        ? 'The last page'
        : '',
  );
  const behind = $derived.by(() => set?.choices !== choices || !pages);
  const size = $derived(known[0] ?? { width: 2, height: 3 });
  let setting = false;
  let closed = false;

  /** The opening on show, and then the next, so that it is there when the page is turned. */
  function wanted(): number | undefined {
    if (closed || problem) return undefined;
    if (behind) return shown;
    return shown < last && !set?.openings[shown + 1] ? shown + 1 : undefined;
  }

  async function catchUp(): Promise<void> {
    if (setting) return;
    setting = true;
    problem = null;
    for (let next = wanted(); next !== undefined; next = wanted()) {
      const asked = choices;
      const made = await invoke('export:pages', { campaign, choices: asked, opening: next });
      if (closed || asked !== choices) continue;
      const others = set?.choices === asked ? set.openings : {};
      if (made.ok) set = { choices: asked, openings: { ...others, [next]: made.value } };
      else problem = made.refusal.message;
    }
    setting = false;
  }

  $effect(() => {
    const timer = choices && setTimeout(catchUp, untrack(() => set) ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });
  onDestroy(() => (closed = true));

  function turn(by: number): void {
    opening = Math.max(COVER_OPENING, Math.min(last, shown + by));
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
      void createImageBitmap(new Blob([bytes])).then((picture) => {
        Object.assign(canvas, { width: picture.width, height: picture.height });
        canvas.getContext('2d')?.drawImage(picture, 0, 0);
        picture.close();
      });
  }
</script>

<div class="book" role="group" aria-label="Pages" aria-busy={behind && !problem}>
  <div class="desk">
    <div class={['open', { shut: shown === 0 }]} style:--shape={(size.width * 2) / size.height}>
      {#each sides as name, side (name)}
        {const at = $derived(shown === 0 ? side - 1 : side)}
        {const bytes = $derived(pages?.[at])}
        {#if bytes}
          {#key bytes}
            <div role="img" aria-label={name}><canvas {@attach painted(bytes)}></canvas></div>
          {/key}
        {:else}
          <div class={{ coming: at >= 0 && !pages }}></div>
        {/if}
      {/each}
    </div>
  </div>
  <div class="row">
    <button
      type="button"
      class="button small"
      aria-disabled={shown === first}
      onclick={() => turn(-1)}
      {onkeydown}
    >
      Turn back
    </button>
    <p class={problem ? 'problem' : 'hint'} aria-live="polite">
      {problem ?? (behind ? 'Setting the pages…' : hint)}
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
  .shut {
    translate: -25%;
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
