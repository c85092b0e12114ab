<script lang="ts">
  import type { Snippet } from 'svelte';
  import RuleLink from '../../rules/RuleLink.svelte';

  const { title, rule, help, children }: { title: string; rule: string; help: string; children: Snippet } =
    $props();
</script>

<div class="stack" role="group" aria-label={title}>
  <div>
    <h3 class="title"><RuleLink {rule}>{title}</RuleLink></h3>
    <p class="hint">{help}</p>
  </div>
  {@render children()}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
</style>
