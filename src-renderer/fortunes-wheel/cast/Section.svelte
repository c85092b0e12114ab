<script lang="ts">
  import type { Snippet } from 'svelte';
  import RuleLink from '../../rules/RuleLink.svelte';

  interface Props {
    title: string;
    /** A heading of the rules page. */
    rule: string;
    level?: 2 | 3;
    /** Beside the heading. */
    control?: Snippet;
    children: Snippet;
  }

  const { title, rule, level = 2, control, children }: Props = $props();
</script>

<div class="section" role="group" aria-label={title}>
  <div class="top">
    <svelte:element this={`h${level}`} class="heading"><RuleLink {rule}>{title}</RuleLink></svelte:element>
    {@render control?.()}
  </div>
  {@render children()}
</div>

<style>
  .section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    align-content: start;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 1.6rem;
  }
  .heading {
    margin: 0;
  }
  .top > :global(.button) {
    border-color: transparent;
    color: var(--quiet);
  }
</style>
