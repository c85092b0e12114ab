<script lang="ts">
  import { USUAL_CEILING } from '@shared/fortunes-wheel/sheets';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import NumberField from '../../ui/NumberField.svelte';
  import { DRAW_IT } from '../words';
  import CommandForm from './CommandForm.svelte';

  const { character }: { character: CharacterView } = $props();
  let points: number | 'draw' = $state('draw');
</script>

<CommandForm
  title="Give {character.name} Fortune"
  about="With Fortune they can shrug off damage. Drawn, it is their Elements plus a card."
  rule="Minor characters"
  verb={points === 'draw' ? 'Draw' : 'Give'}
  ready
  command={{ type: 'draw-fortune', character: character.id, points: points === 'draw' ? undefined : points }}
>
  <NumberField label="Fortune" most={USUAL_CEILING} otherwise={DRAW_IT} bind:value={points} />
</CommandForm>
