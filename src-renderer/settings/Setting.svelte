<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, help, children }: { label: string; help?: string; children: Snippet } = $props();
</script>

<div class="setting row">
  <div class="words">
    <p>{label}</p>
    {#if help}<p class="fine-print">{help}</p>{/if}
  </div>
  {@render children()}
</div>

<style>
  .setting {
    gap: 0.4rem 1.25rem;
    min-height: 3rem;
    padding: 0.45rem 0;
    border-top: 1px solid var(--rule);
  }
  .words {
    flex: 1 1 13rem;
  }
</style>
