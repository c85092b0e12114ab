<script lang="ts">
  import { MOST, ORDINARY_TRAITS } from '@shared/exalted-fate/sheet';
  import type { Trait } from '@shared/exalted-fate/terms';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import CommandForm from './CommandForm.svelte';

  let name = $state('');
  const traits: Record<Trait, number> = $state({ ...ORDINARY_TRAITS });
</script>

<CommandForm
  title="Quick opponent"
  verb="Add"
  command={{ type: 'create-character', sheet: { name, chosen: false, player: false, traits: { ...traits } } }}
>
  <TextField label="Name" bind:value={name} />
  <div class="row">
    {#each TRAIT_CHOICES as { value, label } (value)}
      <NumberField {label} least={1} most={MOST.traitDice} bind:value={traits[value]} />
    {/each}
  </div>
  <p class="hint">Two dice is ordinary, and four is remarkable. Pools and the rest can be added later.</p>
</CommandForm>
