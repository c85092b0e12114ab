<script lang="ts">
  import { live } from '../../campaign/live.svelte';
  import CommandPreview from '../../forms/CommandPreview.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Tick from '../../ui/Tick.svelte';
  import Payer from '../fields/Payer.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { named } from '../words';
  import CommandForm from './CommandForm.svelte';

  const ui = useUiState();
  const standing = ui.cast.filter(({ incapacitated }) => !incapacitated);
  let by = $state(ui.likeliest(ui.payers)?.id ?? '');
  let victim = $derived(by);
  let damage = $state(1);
  let consenting = $derived(by);
  const willing = $derived(victim === by || victim === consenting);
  const enemy = $derived(
    ui.game.conflict?.fighters.find(({ character }) => character === by)?.rivals.includes(victim),
  );
  const command = $derived({ type: 'sacrifice', by, victim, damage, willing } as const);
  // The dialog shows only a command's last result, which in a conflict may be the next round and not who falls.
  const preview = live(() => ui.table.preview(command));
  const foreseen = $derived(preview.current?.ok ? preview.current.value : null);
</script>

<CommandForm
  title="Make a blood sacrifice"
  about="Each point of Earth that the victim loses is a point of Fortune gained. In a conflict it uses the turn."
  rule="Blood sacrifice"
  verb={willing ? 'Sacrifice' : 'Attack'}
  {command}
>
  <div class="row">
    <Pick label="Whose blood" choices={named(standing)} bind:value={victim} />
    {#if willing}<NumberField label="Earth" least={1} bind:value={damage} />{/if}
  </div>
  {#if victim !== by && !enemy}<Tick
      label="They are willing"
      bind:checked={() => willing, (is) => (consenting = is ? victim : by)}
    />{/if}
  {#if !willing}<p class="hint">They resist it as an attack on their Earth.</p>{/if}
  <Payer label="Who gains" bind:value={by} />
  {#if foreseen && foreseen.results.length > 1}
    <CommandPreview preview={{ ok: true, value: { ...foreseen, results: foreseen.results.slice(0, 1) } }} />
  {/if}
</CommandForm>
