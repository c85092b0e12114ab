<script lang="ts">
  import { captionsOf } from '@shared/captions';
  import { plainText, replacedVerdicts, type ShownResult } from '@shared/journal';
  import DiceChips from '../journal/DiceChips.svelte';
  import Spans from '../ui/Spans.svelte';

  /** The latest result is told in full, and those before it only by how they came out. */
  const { result, latest }: { result: ShownResult; latest: boolean } = $props();
  const isAside = ({ role }: ShownResult['lines'][number]): boolean =>
    role === 'working' || role === 'remark';
  const lines = $derived.by(() => {
    const replaced = replacedVerdicts(result);
    const standing = result.lines.filter((line) => !replaced.includes(line));
    // A TV cannot be scrolled, so how it came out goes above how it was worked out.
    if (latest) return standing.toSorted((a, b) => Number(isAside(a)) - Number(isAside(b)));
    if (result.kind !== 'change') return standing.filter(({ role }) => role === 'outcome');
    const effects = result.lines.filter((line) => !isAside(line));
    return effects.length > 0 ? effects : result.lines;
  });
  const captions = $derived(latest || lines.length === 0 ? captionsOf(result) : []);
</script>

<article class={{ latest }} aria-label={plainText(result.title)}>
  <h2 dir="auto">{plainText(result.title)}</h2>
  {#each captions as { label, name, keywords }, index (index)}
    <p>
      {#if label}<b>{label}:</b>{/if}
      {name}{#if keywords && latest}<span class="hint keywords">{keywords}</span>{/if}
    </p>
  {/each}
  {#each latest ? result.dice : [] as { label, dice }, index (index)}
    {#if label && result.dice.length > 1}<p class="remark" dir="auto" aria-hidden="true">{label}</p>{/if}
    <div class="dice"><DiceChips {dice} {label} /></div>
  {/each}
  {#each lines as line, index (index)}<p class={line.role} dir="auto"><Spans spans={line.text} /></p>{/each}
</article>

<style>
  article {
    padding: 0.6rem 0;
    border-top: 1px solid var(--rule);
    /* Or axe judges the lines that are cut off against the dark screen. */
    background: var(--ground);
    color: var(--quiet);
    font-size: 0.95rem;
  }
  .latest {
    padding: 0 0 0.9rem;
    border: 0;
    color: var(--text);
    font-size: 1em;
  }
  h2 {
    font: 600 1.15rem/1.2 var(--prose-font);
  }
  .latest h2 {
    margin-bottom: 0.3rem;
    color: var(--accent);
    font-size: 1.45em;
  }
  .latest .outcome {
    margin: 0.2rem 0;
    font-size: 1.2em;
  }
  .story {
    margin-top: 0.4rem;
    font: 1.12em/1.25 var(--prose-font);
  }
  .keywords {
    display: block;
  }
  .working,
  .remark {
    color: var(--quiet);
    font-size: 0.85rem;
  }
  .dice {
    margin: 0.3rem 0;
  }
</style>
