<script lang="ts">
  import Seated from '../Seated.svelte';
  import AsDisplay from './AsDisplay.svelte';
  import Join from './Join.svelte';
  import { link } from './link.svelte';
  import Notice from './Notice.svelte';

  const { place } = $derived(link);
</script>

<!-- No form loads a page, so the browser's own submit is stopped once, here. -->
<svelte:window onsubmit={(event) => event.preventDefault()} />

{#if place.at === 'seat'}
  <Seated campaign={place.campaign} />
{:else if place.at === 'display'}
  <AsDisplay />
{:else if place.at === 'door'}
  <Join why={place.why} />
{:else if place.at === 'asking'}
  <Notice title={place.label}>
    <p class="prose" role="status">Waiting for a yes at the laptop, which shows the same number.</p>
    <p class="mark">{place.mark}</p>
  </Notice>
{:else}
  <Notice title="Wheelhouse"><p class="prose" role="status">Looking for the laptop…</p></Notice>
{/if}

<style>
  .mark {
    color: var(--accent);
    font: 600 4rem/1 var(--title-font);
  }
</style>
