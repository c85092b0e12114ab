<script lang="ts">
  import { untrack } from 'svelte';
  import {
    propertyNames,
    TIME_UNITS,
    type Item,
    type SpellDesign,
    type TimeUnit,
  } from '@shared/fortunes-wheel/sheets';
  import FourNumbers from '../fields/FourNumbers.svelte';
  import Payer from '../fields/Payer.svelte';
  import Pick from '../../ui/Pick.svelte';
  import SpellFields from '../fields/SpellFields.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { firstDesign } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const { kind }: { kind: Item['kind'] } = $props();
  const ui = useUiState();
  let maker = $state(ui.payers[0]?.id ?? '');
  let name = $state('');
  let design: SpellDesign = $state(firstDesign(ui.payers[0]));
  // A spell with a low Drain costs more energy than most casters have.
  let aims = $state({ fire: 3, earth: 2, water: untrack(() => kind) === 'spell' ? 8 : 1, air: 1 });
  let unit: TimeUnit = $state('hour');

  function setToWork(): void {
    const task = ui.game.tasks.at(-1);
    if (task?.building && !ui.game.conflict) void ui.prepare({ type: 'work', task: task.id }, maker);
  }
</script>

<CommandForm
  title={kind === 'edge' ? 'Craft an edge over time' : 'Craft a spell over time'}
  about="Each Element is built in turn. The higher you aim, the harder it is."
  rule="Making something"
  verb="Begin"
  ondone={setToWork}
  command={{
    type: 'begin-task',
    name,
    maker,
    aims,
    unit,
    product: kind === 'edge' ? { kind } : { kind, ...design },
  }}
>
  <TextField label="Name" bind:value={name} />
  {#if kind === 'spell'}<SpellFields bind:design />{/if}
  <FourNumbers labels={propertyNames({ kind })} bind:values={aims} />
  <div class="row">
    <Pick
      label="Each draw takes"
      choices={TIME_UNITS.map((value) => ({ value, label: `One ${value}` }))}
      bind:value={unit}
    />
    <Payer label="Maker" bind:value={maker} />
  </div>
</CommandForm>
