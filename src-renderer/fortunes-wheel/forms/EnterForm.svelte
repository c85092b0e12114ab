<script lang="ts">
  import { ELEMENT_NAMES } from '@shared/cards';
  import { MOST_FORTUNE } from '@shared/fortunes-wheel/fields';
  import { byElement, USUAL_CEILING, type Nature } from '@shared/fortunes-wheel/sheets';
  import FourNumbers from '../fields/FourNumbers.svelte';
  import GroupName from '../fields/GroupName.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Pick from '../../ui/Pick.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { NATURE_CHOICES } from '../words';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let name = $state('');
  let role = $state('');
  let nature: Nature = $state('person');
  let count = $state(1);
  let ticked: boolean | undefined = $state();
  const player = $derived(ticked ?? (count === 1 && (!ui.game.conflict || ui.needsCharacter)));
  let fights: boolean | undefined = $state();
  const joins = $derived(!!ui.game.conflict && (fights ?? nature === 'person'));
  let scores = $state(byElement((): number | null => 5));
  let given: number | null | undefined = $state();
  const fortune = $derived(given !== undefined ? given : player ? 25 : null);
  let ceiling = $state(USUAL_CEILING);
</script>

<CommandForm
  title="Type in a character"
  about="For someone who already has a sheet. Add their skills on the World page."
  verb="Add to the cast"
  command={{ type: 'enter-character', name, role, nature, player, scores, fortune, ceiling, count, joins }}
>
  <GroupName placeholder="A name, or Guard × 5" bind:name bind:count />
  <TextField label="Role" bind:value={role} />
  <FourNumbers
    labels={ELEMENT_NAMES}
    least={1}
    otherwise={{ value: null, label: 'Unknown' }}
    bind:values={scores}
  />
  <div class="row" style:align-items="start">
    <NumberField
      label="Fortune"
      most={MOST_FORTUNE}
      otherwise={{ value: null, label: 'None' }}
      bind:value={() => fortune, (points) => (given = points)}
    />
    <NumberField label="Ceiling" least={1} most={MOST_FORTUNE} bind:value={ceiling} />
    <Pick label="Kind" choices={NATURE_CHOICES} bind:value={nature} />
  </div>
  <Tick
    label="A player’s character, with a hand of four"
    bind:checked={() => player, (is) => (ticked = is)}
  />
  {#if ui.game.conflict}
    <Tick label="Joins the conflict" bind:checked={() => joins, (does) => (fights = does)} />
  {/if}
</CommandForm>
