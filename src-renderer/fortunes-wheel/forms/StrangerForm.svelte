<script lang="ts">
  import type { Nature } from '@shared/fortunes-wheel/sheets';
  import { suggestedName } from '../../campaign/suggested-name.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Tick from '../../ui/Tick.svelte';
  import GroupName from '../fields/GroupName.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { NATURE_CHOICES } from '../words';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let name = $state('');
  let count = $state(1);
  let nature: Nature = $state('person');
  let fights: boolean | undefined = $state();
  const joins = $derived(!!ui.game.conflict && (fights ?? nature === 'person'));
  const suggested = suggestedName(() =>
    nature === 'person' ? 'name' : nature === 'place' ? 'place' : 'item',
  );
</script>

<CommandForm
  title="Meet a stranger"
  about="Type a name, or take the one offered. “Guard × 5” adds five. Each Element is drawn when play first needs it."
  rule="Minor characters"
  verb="Add to the cast"
  command={{ type: 'add-stranger', name: name.trim() || (suggested.current ?? ''), nature, count, joins }}
>
  <GroupName placeholder={suggested.current ?? ''} bind:name bind:count />
  <Segmented label="Kind" choices={NATURE_CHOICES} bind:value={nature} />
  {#if ui.game.conflict}
    <Tick label="Joins the conflict" bind:checked={() => joins, (does) => (fights = does)} />
  {/if}
</CommandForm>
