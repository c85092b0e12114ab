<script lang="ts">
  import type { Snippet } from 'svelte';
  import { enterSubmits } from '../../ui/enter-submits';

  const {
    label,
    onsubmit,
    onclose,
    children,
  }: { label: string; onsubmit: () => void; onclose: () => void; children: Snippet } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (
      event.key !== 'Escape' ||
      event.defaultPrevented ||
      document.querySelector('[role=dialog], [role=menu]')
    )
      return;
    onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<svelte:window {onkeydown} />

<form aria-label={label} novalidate onsubmit={submit} {@attach enterSubmits}>{@render children()}</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  form :global(.row) {
    gap: 0.3rem 0.5rem;
  }
</style>
