<script lang="ts" generics="Otherwise extends 'draw' | null = never">
  import type { Element } from '@shared/cards';
  import ElementSign from './ElementSign.svelte';
  import Stepper from './Stepper.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    label: string;
    element?: Element;
    value: number | NoInfer<Otherwise>;
    least?: number;
    most?: number;
    /** What the player can tick in place of giving a number. */
    otherwise?: { value: Otherwise; label: string };
  }

  let { label, element, value = $bindable(), least = 0, most, otherwise }: Props = $props();
  let typed = $state(1);

  function assign(number: number): void {
    value = number;
    typed = number;
  }
</script>

<div class="labelled" role="group" aria-label={label}>
  <span>
    {#if element}<ElementSign {element} />{/if}
    {label}
  </span>
  {#if typeof value === 'number'}
    <Stepper {label} {least} {most} bind:value={() => Number(value), assign} />
  {:else}
    <span class="open" aria-hidden="true">?</span>
  {/if}
  {#if otherwise}
    <Tick
      label={otherwise.label}
      bind:checked={() => typeof value !== 'number', (ticked) => (value = ticked ? otherwise.value : typed)}
    />
  {/if}
</div>

<style>
  .open {
    display: grid;
    place-items: center;
    width: 4.85rem;
    height: 2.1rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--quiet);
  }
</style>
