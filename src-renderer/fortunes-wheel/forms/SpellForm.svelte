<script lang="ts">
  import {
    SPELL_PROPERTIES,
    type ByElement,
    type SpellDesign,
    type SpellForm,
  } from '@shared/fortunes-wheel/sheets';
  import Segmented from '../../ui/Segmented.svelte';
  import Bearer from '../fields/Bearer.svelte';
  import FourNumbers from '../fields/FourNumbers.svelte';
  import SpellFields from '../fields/SpellFields.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { firstDesign } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import { DRAW_IT, FORM_CHOICES } from '../words';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let name = $state('');
  let owner = $state(ui.chosen?.id ?? null);
  let design: SpellDesign = $state(firstDesign(ui.chosen));
  let properties: ByElement<number | 'draw'> = $state({ fire: 3, earth: 1, water: 9, air: 1 });
  let form: SpellForm = $state('tome');
</script>

<CommandForm
  title="Add a ready-made spell"
  rule="Spells"
  verb="Add"
  command={{ type: 'add-spell', name, owner, ...design, properties, form }}
>
  <TextField label="Name" placeholder="One that was found, or given" bind:value={name} />
  <SpellFields bind:design />
  <FourNumbers labels={SPELL_PROPERTIES} otherwise={DRAW_IT} bind:values={properties} />
  <div class="row" style:align-items="end">
    <Bearer label="Who has it" bind:value={owner} />
    <Segmented label="How it is kept" choices={FORM_CHOICES} bind:value={form} />
  </div>
</CommandForm>
