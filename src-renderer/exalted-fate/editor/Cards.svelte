<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    choices: { value: Value; name: string; about: string }[];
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
      class={['tile', { chosen }]}
      aria-pressed={chosen}
      onclick={() => onchoose(chosen ? null : choice.value)}
    >
      <span class="title">{@render sign?.(choice.value)} {choice.name}</span>
      <span class="hint">{choice.about}</span>
    </button>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    gap: 0.4rem;
  }
  button {
    display: grid;
    align-content: start;
    padding: 0.5rem 0.65rem;
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  button.chosen {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .hint {
    font-size: 0.76rem;
    line-height: 1.3;
  }
</style>
