<script lang="ts">
  import { EDGE_PROPERTIES } from '@shared/fortunes-wheel/sheets';
  import FourNumbers from '../fields/FourNumbers.svelte';
  import Payer from '../fields/Payer.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let by = $state(ui.payers[0]?.id ?? '');
  let name = $state('');
  let properties = $state({ fire: 2, earth: 1, water: 0, air: 0 });
  let fix = $state(false);
</script>

<CommandForm
  title="Enchant an edge into the scene"
  about="Spend Fortune, and the thing you need was there all along."
  rule="Finding an edge"
  verb="Pay and find it"
  command={{ type: 'find-edge', name, by, properties, fix }}
>
  <TextField label="Name" placeholder="A coil of rope" bind:value={name} />
  <FourNumbers labels={EDGE_PROPERTIES} bind:values={properties} />
  <Tick label="Fix it, so that it outlasts the scene" bind:checked={fix} />
  <Payer bind:value={by} />
</CommandForm>
