<script lang="ts">
  const { fate, refresh }: { fate: number; refresh: number } = $props();
  const places = $derived(Math.max(fate, refresh));
</script>

{#if places > 0 && places <= 10}
  <span role="img" aria-label="{fate} FATE" title="{fate} FATE">
    {#each { length: places }, index (index)}<i class={{ held: index < fate }}></i>{/each}
  </span>
{:else}
  <b>{fate}</b>
{/if}

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.18em;
  }
  i {
    width: 0.62em;
    height: 0.62em;
    border: 1px solid var(--accent);
    border-radius: 50%;
  }
  .held {
    background: var(--accent);
  }
</style>
