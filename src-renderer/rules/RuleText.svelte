<script lang="ts">
  import { useRules } from '../campaign/context';
  import { parseRules, renderRule } from './reference';

  /** One rule, shown where it is asked about, so that a half-filled form need not be left. */
  const { heading }: { heading: string } = $props();
  const rules = parseRules(useRules());
  const rule = $derived(rules.find((each) => (each.heading || each.chapter) === heading));

  function rendered(element: HTMLElement): void {
    // Its links lead to other rules, which are not here.
    element.innerHTML = rule ? renderRule(rule).replace(/<\/?a\b[^>]*>/g, '') : '';
    element.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="tile" aria-label="Rule: {heading}">
  <h3 class="heading">{heading}</h3>
  <div class="prose stack" {@attach rendered}></div>
</section>

<style>
  .prose {
    gap: 0.5rem;
    font-size: 1.02rem;
    line-height: 1.35;
  }
  .prose :global(:is(ul, ol)) {
    padding-left: 1.2rem;
  }
  .prose :global(:is(th, td)) {
    padding-right: 0.8rem;

    vertical-align: top;
  }
  .prose :global(mark) {
    background: none;
    color: var(--accent);
    font-weight: 650;
  }
  .prose :global(mark)::after {
    content: '.';
  }
</style>
