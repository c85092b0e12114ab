<script lang="ts">
  import { MOST_FORTUNE } from '@shared/fortunes-wheel/fields';
  import NumberField from '../../ui/NumberField.svelte';
  import Pick from '../../ui/Pick.svelte';
  import type { NamedFigure } from '../figures';
  import CommandForm from './CommandForm.svelte';

  const { figures }: { figures: NamedFigure[] } = $props();
  let index = $state(0);
  const figure = $derived(figures[index]?.[1]);
  let value = $derived(figures[index]?.[2] ?? 0);
</script>

{#if figure}
  <CommandForm
    title="Correct a number"
    about="The table has the last word. The journal notes the change."
    verb="Correct"
    command={{ type: 'correct', figure, value }}
  >
    <div class="row">
      <Pick label="Which" choices={figures.map(([label], at) => ({ value: at, label }))} bind:value={index} />
      <NumberField label="Should be" most={MOST_FORTUNE} bind:value />
    </div>
  </CommandForm>
{/if}
