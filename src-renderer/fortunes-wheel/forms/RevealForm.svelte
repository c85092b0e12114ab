<script lang="ts">
  import { ELEMENT_NAMES, type Element } from '@shared/cards';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import NumberField from '../../ui/NumberField.svelte';
  import { DRAW_IT } from '../words';
  import CommandForm from './CommandForm.svelte';

  const { character, element }: { character: CharacterView; element: Element } = $props();
  let score: number | 'draw' = $state('draw');
</script>

<CommandForm
  title="{character.name}’s {ELEMENT_NAMES[element]}"
  rule="Minor characters"
  verb={score === 'draw' ? 'Draw' : 'Assign'}
  command={{ type: 'reveal-element', character: character.id, element, score }}
>
  <NumberField label="Score" least={1} otherwise={DRAW_IT} bind:value={score} />
</CommandForm>
