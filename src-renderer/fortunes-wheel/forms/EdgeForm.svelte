<script lang="ts">
  import { EDGE_PROPERTIES, type ByElement } from '@shared/fortunes-wheel/sheets';
  import Bearer from '../fields/Bearer.svelte';
  import FourNumbers from '../fields/FourNumbers.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { DRAW_IT } from '../words';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let name = $state('');
  let owner = $state(ui.chosen?.id ?? null);
  let properties: ByElement<number | 'draw'> = $state({ fire: 2, earth: 4, water: 1, air: 1 });
</script>

<CommandForm
  title="Add a ready-made edge"
  about="A weapon, a tool, a piece of evidence, a memory. Its Power adds to an action that uses it."
  rule="Edges"
  verb="Add"
  command={{ type: 'add-edge', name, owner, properties }}
>
  <TextField label="Name" placeholder="Boathook" bind:value={name} />
  <FourNumbers labels={EDGE_PROPERTIES} otherwise={DRAW_IT} bind:values={properties} />
  <Bearer label="Who has it" bind:value={owner} />
</CommandForm>
