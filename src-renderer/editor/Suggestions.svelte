<script lang="ts">
  import { keepCaret } from '../ui/focus';
  import type { Suggester } from './suggester.svelte';

  interface Props {
    suggester: Suggester;
    /** The text, which keeps the focus while the list is open. */
    box: HTMLElement;
    /** Where the caret is on screen. */
    caret: { top: number; bottom: number };
  }

  const { suggester, box, caret }: Props = $props();
  const id = $props.id();
  const { suggestions, index } = $derived(suggester);
  const above = $derived(caret.top > innerHeight / 2);

  $effect(() => {
    const [text, option] = [box, `${id}-${index}`];
    document.getElementById(option)?.scrollIntoView({ block: 'nearest' });
    text.setAttribute('aria-activedescendant', option);
    return () => text.removeAttribute('aria-activedescendant');
  });
</script>

<div
  {id}
  role="listbox"
  tabindex="0"
  aria-label="Suggestions"
  style:top={above ? undefined : `${caret.bottom + 6}px`}
  style:bottom={above ? `${innerHeight - caret.top + 10}px` : undefined}
  onmousedown={keepCaret}
>
  {#each suggestions as suggestion, at (at)}
    <button
      id="{id}-{at}"
      role="option"
      tabindex="-1"
      aria-selected={at === index}
      onclick={() => suggester.choose(suggestion)}
    >
      <bdi>{suggestion.label}</bdi>
      <span class="hint">{suggestion.detail}</span>
    </button>
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 5;
    width: min(18.5rem, 100cqw - 3rem);
    max-height: min(19rem, 45vh);
    padding: 0.25rem;
    overflow-y: auto;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 6px 24px #3b2f1055;
    font: 0.84rem/1.4 var(--control-font);
  }
  button {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.75rem;
    width: 100%;
    padding: 0.3rem 0.55rem;
    border-radius: 0.3rem;
    text-align: left;
  }
  span {
    flex: none;
  }
  button:hover,
  [aria-selected='true'] {
    background: var(--hover);
  }
  [aria-selected='true'] {
    box-shadow: inset 2px 0 var(--accent);
  }
</style>
