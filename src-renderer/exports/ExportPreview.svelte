<script lang="ts">
  import type { ExportChoices, ExportPreview } from '@shared/exports';
  import type { Outcome } from '@shared/outcome';
  import FacingPages from './FacingPages.svelte';

  interface Props {
    campaign: string;
    choices: ExportChoices;
    preview: Outcome<ExportPreview> | null;
  }

  const { campaign, choices, preview }: Props = $props();
  /** Its pages are pictures, so the words are there as well for a screen reader. */
  const paged = $derived(choices.format === 'pdf' && preview?.ok !== false);

  const ON_SCREEN = `.night { rotate: 180deg } .title-page { margin-top: 1.5em } .emblem { margin: 1.5em; font-size: .7em }`;

  /** The book's own markup and styles, kept apart from the window's. Its writer has escaped all that was typed. */
  function typeset(html: string, css: string): (host: HTMLElement) => void {
    return (host) => {
      const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
      const styles = new CSSStyleSheet();
      styles.replaceSync(css + ON_SCREEN);
      root.adoptedStyleSheets = [styles];
      root.innerHTML = `<div class="book">${html}</div>`;
    };
  }
</script>

{#if paged}<FacingPages {campaign} {choices} />{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class={paged ? 'unseen' : 'on-paper'} aria-label="Preview" tabindex={paged ? undefined : 0}>
  {#if preview?.ok}
    {#if 'text' in preview.value}
      <pre>{preview.value.text}</pre>
    {:else}
      <div class="page" {@attach typeset(preview.value.html, preview.value.css)}></div>
    {/if}
    {#if preview.value.more}<p class="hint">This is the opening. The export holds the rest.</p>{/if}
  {:else if preview}
    <p role="alert">{preview.refusal.message}</p>
  {/if}
</section>

<style>
  .on-paper {
    position: absolute;
    inset: 0;
    padding: 1.2rem 1.8rem;
    overflow: hidden auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: #fffdf8;
  }
  .page {
    font-size: 0.95rem;
  }
  pre {
    font:
      0.78rem/1.5 ui-monospace,
      monospace;
    white-space: pre-wrap;
    unicode-bidi: plaintext;
  }
  p {
    margin: 2rem 0;
    text-align: center;
  }
</style>
