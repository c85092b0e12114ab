<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name?: string;
    adds?: string;
    onremove?: () => void;
    /** A control, after the name. */
    children?: Snippet;
  }

  const { name, adds, onremove, children }: Props = $props();
</script>

<span class="chip">
  {#if name}<b dir="auto" title={name}>{name}</b>{/if}
  {@render children?.()}
  {#if adds}<span class="adds">{adds}</span>{/if}
  {#if onremove}<button type="button" aria-label="Take out {name}" title="Take it out" onclick={onremove}>
      ✕
    </button>{/if}
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
    min-height: 1.65rem;
    padding: 0 0.45rem;
    border: 1px solid color-mix(in srgb, var(--accent) 70%, transparent);
    border-radius: var(--radius);
    font-size: 0.78rem;
  }
  b {
    max-width: 14rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0 -0.45rem 0 -0.3rem;
    color: var(--quiet);
    font-size: 0.65rem;
  }
  button:hover {
    color: var(--bad);
  }
  .chip :global(:is(select, input)) {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    outline-offset: -1px;
    background: var(--ground);
    field-sizing: content;
  }
  .chip :global(select) {
    font-weight: 650;
  }
  .chip :global(input) {
    min-width: 2.2rem;
    max-width: 14rem;
    padding-inline: 0.25rem;
    background: var(--hover);
  }
</style>
