<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- It takes the focus, so that the keyboard can scroll it. -->
<div role="group" aria-label={label} {@attach (box) => void (box.tabIndex = 0)}>{@render children()}</div>

<style>
  div {
    position: relative;
    min-height: 0;
    max-height: var(--most-height, none);
    overflow: hidden auto;
    outline-offset: 0;
  }
</style>
