<script lang="ts">
  import type { Element } from '@shared/cards';
  import type { Edge } from '@shared/fortunes-wheel/sheets';
  import Segmented from '../../ui/Segmented.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Payer from '../fields/Payer.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { propertyChoices } from '../words';
  import CommandForm from './CommandForm.svelte';

  const { edge }: { edge: Edge } = $props();
  const ui = useUiState();
  let by = $state(ui.payers[0]?.id ?? '');
  let element: Element = $state('fire');
  let points = $state(1);
</script>

<CommandForm
  title="Enchant {edge.name}"
  rule="Enchanting an edge"
  verb="Pay and enchant"
  command={{ type: 'enchant-edge', item: edge.id, by, element, points }}
>
  <Segmented label="What to raise" choices={propertyChoices(edge)} bind:value={element} />
  <NumberField label="Points" least={1} bind:value={points} />
  <Payer bind:value={by} />
</CommandForm>
