<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The sizes of type, in rem, between which to choose. */
    least: number;
    most: number;
    /** A few words go in the middle of the page. */
    centred?: boolean;
    children: Snippet;
  }

  /** Nobody can scroll a TV. So the words are as large as fits, and what is still too long turns its own pages. */
  const { least, most, centred = false, children }: Props = $props();

  /** About the pace of reading aloud. */
  const MS_A_LETTER = 65;
  const LEAST_MS = 8_000;

  let pages = $state(1);
  let page = $state(0);
  let stride = $state(0);
  let spare = $state(0);
  let letters = $state(0);

  function fit(frame: HTMLElement): () => void {
    const sheet = frame.firstElementChild as HTMLElement;
    const sizes = { least, most };
    const overflows = (size: number): boolean => {
      sheet.style.fontSize = `${size}rem`;
      return sheet.scrollWidth > sheet.clientWidth + 1;
    };
    const measure = (): void => {
      let size = sizes.most;
      while (overflows(size) && size > sizes.least) size = Math.max(sizes.least, size * 0.92);
      const gap = parseFloat(getComputedStyle(sheet).columnGap);
      stride = sheet.getBoundingClientRect().width + gap;
      pages = Math.max(1, Math.round((sheet.scrollWidth + gap) / stride));
      const foot = sheet.lastElementChild?.getBoundingClientRect().bottom ?? 0;
      spare = pages === 1 ? sheet.getBoundingClientRect().bottom - foot : 0;
      letters = sheet.textContent.length;
      page = 0;
    };
    const [resized, changed] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resized.observe(frame);
    changed.observe(sheet, { subtree: true, childList: true, characterData: true });
    frame.addEventListener('load', measure, true);
    document.fonts.addEventListener('loadingdone', measure);
    return () => {
      resized.disconnect();
      changed.disconnect();
      frame.removeEventListener('load', measure, true);
      document.fonts.removeEventListener('loadingdone', measure);
    };
  }

  $effect(() => {
    if (pages === 1) return;
    const after = (page + 1) % pages;
    const timer = setTimeout(() => (page = after), Math.max(LEAST_MS, (letters / pages) * MS_A_LETTER));
    return () => clearTimeout(timer);
  });
</script>

<div class="fitted">
  <div class="frame" {@attach fit}>
    <div class="sheet" style:translate="{-page * stride}px {centred ? spare * 0.45 : 0}px">
      {@render children()}
    </div>
  </div>
  {#if pages > 1}<button onclick={() => (page = (page + 1) % pages)}>Page {page + 1} of {pages}</button>{/if}
</div>

<style>
  .fitted {
    position: relative;
    min-width: 0;
    height: 100%;
    min-height: 0;
  }
  .frame {
    height: 100%;
    overflow: clip;
  }
  /* One column to a page, so that no line is cut in half. */
  .sheet {
    height: 100%;
    column-width: 100vw;
    column-gap: 2rem;
    column-fill: auto;
    overflow-wrap: anywhere;
  }
  button {
    position: absolute;
    top: 100%;
    right: 0;
    color: var(--quiet);
    font-size: 0.75rem;
    line-height: 1.2;
  }
</style>
