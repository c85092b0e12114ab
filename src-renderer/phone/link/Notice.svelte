<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A page before there is a seat. */
  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<main>
  <h1 dir="auto">{title}</h1>
  {@render children()}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: grid;
    grid-template-columns: minmax(0, 22rem);
    place-content: safe center;
    gap: 1.1rem;
    padding: min(1.5rem, 7.5vw);
    overflow-y: auto;
    background: var(--ground);
    text-align: center;
  }
  h1 {
    color: var(--accent);
    font: 600 min(1.9rem, 12vw) / 1.2 var(--title-font);
    overflow-wrap: anywhere;
  }
</style>
