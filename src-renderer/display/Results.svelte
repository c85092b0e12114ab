<script lang="ts">
  import type { DisplayView } from '@shared/display';
  import CardBack from '../seats/CardBack.svelte';
  import Fitted from './Fitted.svelte';
  import PublicResult from './PublicResult.svelte';

  const { view, wide }: { view: DisplayView; wide: boolean } = $props();
  const { results, leading, faceDown } = $derived(view);
  const leads = $derived(results.slice(0, leading));
</script>

{#snippet told(some: DisplayView['results'], latest: boolean)}
  {#each some as { id, result } (id)}<PublicResult {result} {latest} />{/each}
{/snippet}

<aside class={['on-paper', { wide }]} aria-label="Results">
  {#if faceDown.length > 0}
    <ul aria-label="Face down">
      {#each faceDown as about, index (index)}<li><CardBack />{about || 'A card face down'}</li>{/each}
    </ul>
  {/if}
  {#if leads[0]?.result.kind === 'narration'}
    <div class="read">
      <Fitted least={wide ? 1.1 : 0.95} most={wide ? 1.8 : 1.1}>{@render told(leads, true)}</Fitted>
    </div>
    <div class="earlier">{@render told(results.slice(leading, leading + 2), false)}</div>
  {:else}
    <div class="results">
      {@render told(leads, true)}
      {@render told(results.slice(leading), false)}
      {#if results.length === 0}<p class="prose hint">Every draw and roll will show here.</p>{/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 21rem;
    overflow: hidden;
  }
  .wide {
    width: 62%;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    padding: 0.7rem 1.1rem;
    border-bottom: 1px solid var(--rule);
  }
  li {
    --width: 1.2rem;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font: 1.1rem/1.1 var(--prose-font);
  }
  .results,
  .read {
    flex: 1;
    min-height: 0;
    padding: 0.9rem 1.1rem 1.1rem;
  }
  .results {
    font-size: 1rem;
    mask-image: linear-gradient(#000 88%, transparent);
  }
  .earlier {
    max-height: 30%;
    padding: 0 1.1rem;
    overflow: hidden;
  }
  .wide .earlier {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
</style>
