<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    label,
    onsubmit,
    onclose,
    children,
  }: { label: string; onsubmit: () => void; onclose: () => void; children: Snippet } = $props();

  let form: HTMLFormElement;

  function onkeydown(event: KeyboardEvent): void {
    // The button promises Enter, which on a list would otherwise only open it.
    if (event.key === 'Enter' && event.target instanceof HTMLSelectElement && form.contains(event.target)) {
      event.preventDefault();
      onsubmit();
    }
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

<form bind:this={form} aria-label={label} novalidate onsubmit={submit}>{@render children()}</form>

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
