<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  const { src, caption, onclose }: { src: string; caption: string; onclose: () => void } = $props();
  /** A long scroll cannot be read when all of it is in view. */
  let wide = $state(false);
</script>

<Dialog title={caption || 'Picture'} width={110} {onclose}>
  <button aria-label="Fill the width" aria-pressed={wide} onclick={() => (wide = !wide)}>
    <img {src} alt={caption || 'A picture'} />
  </button>
</Dialog>

<style>
  button {
    display: block;
    width: 100%;
    cursor: zoom-in;
  }
  img {
    display: block;
    width: 100%;
    height: calc(100vh - 7.5rem);
    object-fit: contain;
  }
  [aria-pressed='true'] {
    cursor: zoom-out;
  }
  [aria-pressed='true'] img {
    height: auto;
  }
</style>
