<script lang="ts" generics="Value extends string | number | boolean">
  import type { Element } from '@shared/cards';
  import ElementSign from './ElementSign.svelte';

  interface Props {
    label: string;
    /** `disabled` says why a choice cannot be made. */
    choices: readonly { value: Value; label: string; hint?: string; element?: Element; disabled?: string }[];
    value: Value;
    /** Shows the label above the choices, and not only to a screen reader. */
    captioned?: boolean;
  }

  let { label, choices, value = $bindable(), captioned = false }: Props = $props();
  const name = $props.id();
</script>

{#snippet radios()}
  <div role="radiogroup" aria-label={label}>
    {#each choices as choice (choice.value)}
      <label title={choice.disabled ?? choice.hint}>
        <input
          type="radio"
          {name}
          disabled={!!choice.disabled}
          checked={choice.value === value}
          onclick={() => (value = choice.value)}
        />
        {#if choice.element}<ElementSign element={choice.element} />{/if}{choice.label}
      </label>
    {/each}
  </div>
{/snippet}

{#if captioned}
  <div class="labelled"><span aria-hidden="true">{label}</span>{@render radios()}</div>
{:else}{@render radios()}{/if}

<style>
  [role='radiogroup'] {
    display: inline-flex;
    flex-wrap: wrap;
    width: fit-content;
    min-height: 2.1rem;
    padding: 2px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0.65rem;
    border-radius: calc(var(--radius) - 2px);
    color: var(--quiet);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label:hover {
    color: var(--text);
  }
  label:has(:checked) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  label:has(:disabled) {
    opacity: 0.5;
  }
</style>
