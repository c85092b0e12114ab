<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The list that says and does in words what a view does in pictures. */
  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<section aria-label={label} class="stack">{@render children()}</section>

<style>
  section {
    position: relative;
    align-content: start;
    width: min(16.5rem, 45cqw);
    margin-right: 0.85rem;
    padding: 0.8rem;
    overflow-y: auto;
    /* Its length must not stretch the view beside it. */
    contain: size;
    border-radius: 0.7rem;
    background: var(--ink);
  }
</style>
