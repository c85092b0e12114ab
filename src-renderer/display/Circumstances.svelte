<script lang="ts">
  import type { Circumstance } from '@shared/display';

  const { circumstances }: { circumstances: Circumstance[] } = $props();
</script>

<section aria-label="In this scene">
  <ul class={{ crowded: circumstances.length > 6 }}>
    {#each circumstances as { name, note }, index (index)}
      <li>
        <bdi>{name}</bdi>
        {#if note}<small>{note}</small>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    max-height: 20vh;
    overflow: hidden;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em 0.4em;
    padding: 0.5rem 1.3rem 0.2rem;
    font: 1.15rem/1.25 var(--prose-font);
  }
  /* A TV cannot be scrolled. */
  .crowded {
    font-size: 0.9rem;
  }
  li {
    padding: 0.1em 0.6em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  small {
    margin-inline-start: 0.2em;
    color: var(--accent);
    font: 0.72em var(--control-font);
  }
</style>
