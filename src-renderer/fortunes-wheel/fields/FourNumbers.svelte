<script lang="ts" generics="Otherwise extends 'draw' | null = never">
  import { ELEMENTS } from '@shared/cards';
  import { TOP_SCORE, type ByElement } from '@shared/fortunes-wheel/sheets';
  import NumberField from '../../ui/NumberField.svelte';

  interface Props {
    labels: ByElement<string>;
    values: ByElement<number | NoInfer<Otherwise>>;
    least?: number;
    otherwise?: { value: Otherwise; label: string };
  }

  let { labels, values = $bindable(), least, otherwise }: Props = $props();
</script>

<div>
  {#each ELEMENTS as element (element)}
    <NumberField
      label={labels[element]}
      {element}
      {least}
      most={TOP_SCORE}
      {otherwise}
      bind:value={values[element]}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 0.5rem;
  }
</style>
