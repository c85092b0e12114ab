<script lang="ts">
  import { MOST } from '@shared/exalted-fate/sheet';
  import { TRAIT_CHOICES } from '../trait-choices';
  import CommandForm from './CommandForm.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';

  let name = $state('');
  const traits = $state({ body: 2, mind: 2, spirit: 2 });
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
