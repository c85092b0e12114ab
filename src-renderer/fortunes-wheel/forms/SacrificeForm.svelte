<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte';
  import Payer from '../fields/Payer.svelte';
  import Pick from '../../ui/Pick.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { named } from '../words';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  let by = $state(ui.payers[0]?.id ?? '');
  let victim = $state(ui.payers[0]?.id ?? '');
  let damage = $state(1);
</script>

<CommandForm
  title="Make a blood sacrifice"
  about="Each point of Earth given is a point of Fortune gained."
  rule="Blood sacrifice"
  verb="Sacrifice"
  command={{ type: 'sacrifice', by, victim, damage }}
>
  <div class="row">
    <Pick label="Whose blood" choices={named(ui.game.characters)} bind:value={victim} />
    <NumberField label="Earth" least={1} bind:value={damage} />
  </div>
  <Payer label="Who gains" bind:value={by} />
</CommandForm>
