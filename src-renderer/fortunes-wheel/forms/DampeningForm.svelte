<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte';
  import Pick from '../../ui/Pick.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { DRAW_IT, named } from '../words';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  const places = $derived(ui.game.characters.filter(({ nature }) => nature === 'place'));
  let place: string | null = $state(null);
  let value: number | 'draw' = $derived(ui.character(place)?.magic ?? ui.game.dampening.world);
</script>

<CommandForm
  title="Set the dampening"
  about="The world’s dampening hinders all magic and enchanting. A place’s own number comes off it, and anything over amplifies."
  rule="Dampening"
  verb={value === 'draw' ? 'Draw' : 'Set'}
  command={{ type: 'set-dampening', place, value }}
>
  <Pick
    label="For"
    choices={[{ value: null, label: 'The whole world' }, ...named(places)]}
    bind:value={place}
  />
  <NumberField
    label={place ? 'Taken off the world’s dampening' : 'Dampening'}
    otherwise={DRAW_IT}
    bind:value
  />
</CommandForm>
