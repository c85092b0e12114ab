<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../ui/focus';

  interface Props {
    name: string;
    label: string;
    placeholder: string;
    verb: string;
    text: string;
    onsubmit: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { name, label, placeholder, verb, text = $bindable(), onsubmit, onclose, children }: Props = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(event.target instanceof Node) || !form?.contains(event.target)) return;
    event.preventDefault();
    onclose();
  }

  let form: HTMLFormElement | undefined = $state();
</script>

<svelte:document onkeydown={closeOnEscape} />

<form bind:this={form} aria-label={name} onsubmit={submit}>
  <input class="field" aria-label={label} {placeholder} dir="auto" bind:value={text} {@attach takeFocus} />
  {@render children()}
  <button class="button primary">{verb}<kbd aria-hidden="true">Enter</kbd></button>
  <button class="button plain icon" type="button" aria-label="Cancel" title="Cancel (Esc)" onclick={onclose}>
    ✕
  </button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
  }
  input {
    flex: 1 1 12rem;
  }
  @container (width < 32rem) {
    form {
      gap: 0.2rem;
      padding: 0.25rem;
    }
    input {
      flex-basis: 6rem;
    }
    kbd {
      display: none;
    }
  }
</style>
