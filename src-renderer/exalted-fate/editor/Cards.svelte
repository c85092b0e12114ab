<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    choices: { value: Value; name: string; tag?: string; about: string }[];
    value: Value | null;
    onchoose: (value: Value | null) => void;
    sign?: Snippet<[Value]>;
  }

  const { label, choices, value, onchoose, sign }: Props = $props();
</script>

<div class="cards" role="group" aria-label={label}>
  {#each choices as choice (choice.value)}
    {const chosen = $derived(choice.value === value)}
    <button
      class={['tile row', { chosen }]}
      aria-pressed={chosen}
      onclick={() => onchoose(chosen ? null : choice.value)}
    >
      <span class="title">
        {@render sign?.(choice.value)}
        {choice.name}
        {#if choice.tag}<small>{choice.tag}</small>{/if}
      </span>
      <span class="hint">{choice.about}</span>
    </button>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    gap: 0.25rem;
  }
  button {
    gap: 0 0.5rem;
    padding: 0.25rem 0.65rem;
    border-radius: var(--radius);
    text-align: start;
  }
  .title {
    flex: 0 1 10.5rem;
  }
  small {
    color: var(--quiet);
    font: 0.74rem var(--control-font);
  }
  button.chosen {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .hint {
    flex: 1 1 14rem;
    font-size: 0.76rem;
    line-height: 1.3;
  }
</style>
