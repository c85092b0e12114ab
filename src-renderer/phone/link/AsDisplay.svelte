<script lang="ts">
  import { onMount } from 'svelte';
  import { link } from './link.svelte';

  // The display's own page, with the link in place of its preload.
  onMount(() => {
    window.wheelhouseDisplay = {
      onShow(listener): void {
        link.onShow = (showing) => listener({ ...showing, speed: 1 });
        link.onShow(link.showing);
      },
    };
    void import('../../display/main');
    // That page cannot be taken down, so it is emptied, and the door covers it.
    return () => link.onShow?.({ view: null, cues: [] });
  });
</script>

{#if !link.connected}<p role="status">Looking for the laptop…</p>{/if}

<style>
  p {
    position: fixed;
    inset: auto 0 0;
    z-index: 10;
    padding: 0.4rem;
    background: var(--raised);
    text-align: center;
  }
</style>
