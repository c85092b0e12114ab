<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toasts } from '../../ui/toasts.svelte';

  interface Props {
    name: string;
    adds?: string;
    price?: string;
    hint?: string;
    /** Whether it is in the roll. A line that acts at once has no such state. */
    pressed?: boolean;
    /** Why it cannot be used. */
    why?: string | null;
    onclick: () => unknown;
    /** A second control, at the end of the line. */
    children?: Snippet;
  }

  const { name, adds, price, hint, pressed, why, onclick, children }: Props = $props();
  const refusal = $derived(pressed ? null : why);
</script>

<div class="line">
  <button
    class={{ priced: price && adds }}
    aria-pressed={pressed}
    aria-disabled={!!refusal}
    title={refusal ?? hint}
    onclick={() => (refusal ? toasts.refuse(refusal) : onclick())}
  >
    <span class="name" dir="auto">{name}</span>
    <span class="adds">{[adds, price].filter(Boolean).join(' · ')}</span>
  </button>
  {@render children?.()}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
  }
  button {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5rem;
    min-width: 0;
    min-height: 1.5rem;
    padding: 0.14rem 0.4rem;
    border-radius: 0.35rem;
    outline-offset: -2px;
    line-height: 1.3;
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  [aria-pressed='true'],
  button[aria-pressed='true']:hover {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  [aria-disabled='true'] {
    opacity: 0.55;
    cursor: default;
  }
  .name {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .adds {
    color: var(--quiet);
    font-size: 0.74rem;
  }
  .priced .adds {
    flex-basis: 100%;
  }
</style>
