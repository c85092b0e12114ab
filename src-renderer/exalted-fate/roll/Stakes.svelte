<script lang="ts">
  import type { Circumstance, RollRequest } from '@shared/exalted-fate/rolls';
  import type { RollPlan } from '@shared/exalted-fate/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { ticked } from '../../ui/ticked';
  import { useUiState } from '../ui-state.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';

  const { request, plan }: { request: RollRequest; plan: RollPlan | null } = $props();
  const { roll } = useUiState();

  const NAMES: Record<Circumstance, string> = {
    'close-combat': 'Close combat',
    'being-moved': 'Being moved',
    'magical-fire': 'Magical fire',
  };

  function tick(circumstance: Circumstance, applies: boolean): void {
    roll.change({
      circumstances: ticked(request.circumstances, circumstance, applies),
      ...(circumstance === 'close-combat' && { distant: !applies }),
    });
  }
</script>

{#if !request.spell && request.against.kind !== 'stress'}
  <span class="row">
    <span class="hint"><RuleLink rule="Stress">At stake</RuleLink></span><select
      class="field"
      aria-label="At stake"
      title="In a conflict, the loser takes stress"
      bind:value={() => request.conflict, (conflict) => roll.change({ conflict })}
    >
      <option value={null}>No stress</option>
      {#each TRAIT_CHOICES as { value, label } (value)}<option {value}>{label} stress</option>{/each}
    </select>
  </span>
{/if}
{#each plan?.circumstances ?? [] as each (each)}
  <Tick
    label={NAMES[each]}
    bind:checked={
      () => request.circumstances.includes(each) || (!request.distant && !!plan?.holding.includes(each)),
      (applies) => tick(each, applies)
    }
  />
{/each}

<style>
  select {
    min-height: 1.65rem;
    padding-block: 0;
    field-sizing: content;
  }
</style>
