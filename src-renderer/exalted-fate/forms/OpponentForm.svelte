<script lang="ts">
  import { MOST_IN_GROUP, parseGroup } from '@shared/conflicts';
  import { MOST, ORDINARY_TRAITS } from '@shared/exalted-fate/sheet';
  import type { Trait } from '@shared/exalted-fate/terms';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let name = $state('');
  let count = $state(1);
  let joins = $state(true);
  const typed = $derived(parseGroup(name));
  const wanted = $derived(typed.name === name ? count : typed.count);
  const traits: Record<Trait, number> = $state({ ...ORDINARY_TRAITS });
</script>

<CommandForm
  title="Quick opponent"
  verb="Add"
  command={{
    type: 'create-character',
    sheet: { name: typed.name, chosen: false, player: false, traits: { ...traits } },
    count: wanted,
    side: joins ? 'foes' : null,
  }}
>
  <TextField label="Name" bind:value={name} />
  <div class="row">
    {#each TRAIT_CHOICES as { value, label } (value)}
      <NumberField {label} least={1} most={MOST.traitDice} bind:value={traits[value]} />
    {/each}
    {#if typed.name === name}<NumberField
        label="How many"
        least={1}
        most={MOST_IN_GROUP}
        bind:value={count}
      />{/if}
  </div>
  {#if wanted > 1 && name}<p dir="auto">Adds <b>{typed.name} × {wanted}</b>, each with a number.</p>{/if}
  {#if ui.game.conflict}<Tick label="Joins the foes in this conflict" bind:checked={joins} />{/if}
  <p class="hint">
    Two dice is ordinary, and four is remarkable. Pools and the rest can be added later. For a group, type
    “Guard × 5” or “Guard x5”.
  </p>
</CommandForm>
