<script lang="ts">
  import type { Element } from '@shared/cards';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Segmented from '../../ui/Segmented.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Payer from '../fields/Payer.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { ELEMENT_CHOICES } from '../words';
  import CommandForm from './CommandForm.svelte';

  const props: { character: CharacterView; element: Element } = $props();
  const ui = useUiState();
  let element = $derived(props.element);
  const rating = $derived(props.character.elements[element]);
  let points = $derived(Math.max(1, rating ? rating.score - rating.energy : 0));
  let by = $derived((ui.payers.find(({ id }) => id === props.character.id) ?? ui.payers[0])?.id ?? '');
</script>

<CommandForm
  title="Restore {props.character.name}"
  rule="Healing"
  verb="Pay and restore"
  command={{ type: 'restore', character: props.character.id, element, points, by }}
>
  <Segmented label="Element" choices={ELEMENT_CHOICES} bind:value={element} />
  <NumberField label="Points" least={1} bind:value={points} />
  <Payer bind:value={by} />
</CommandForm>
