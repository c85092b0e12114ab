<script lang="ts">
  /** With large text in a small window, the left column folds away to leave the table some room. */
  let { open = $bindable(), holds }: { open: boolean; holds: string } = $props();
</script>

<button aria-expanded={open} onclick={() => (open = !open)}>
  {open ? 'Hide' : 'Show'} the {holds}
</button>

<style>
  button {
    position: absolute;
    inset: 0 0 0 auto;
    display: none;
    width: var(--fold);
    border-right: 1px solid var(--rule);
    color: var(--quiet);
    outline-offset: -3px;
    writing-mode: sideways-lr;
  }
  button:hover {
    background: var(--hover);
    color: var(--text);
  }
  @container window (width < 56rem) {
    button {
      display: block;
    }
  }
</style>
