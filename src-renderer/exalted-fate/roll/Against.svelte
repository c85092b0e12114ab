<script lang="ts">
  import { MOST_DICE, MOST_TARGET, type RollRequest } from '@shared/exalted-fate/rolls';
  import { TARGETS } from '@shared/exalted-fate/terms';
  import Stepper from '../../ui/Stepper.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { USUAL_RESISTANCE } from './first-draft';

  const { request }: { request: RollRequest } = $props();
  const ui = useUiState();
  const { against, actor } = $derived(request);
  const others = $derived(ui.game.characters.filter(({ id }) => id !== actor.character));
  const chosen = $derived.by(() => {
    if (against.kind === 'opponent') return `opponent ${against.character}`;
    return against.kind === 'target' ? `target ${against.target}` : against.kind;
  });

  function choose(value: string): void {
    const [kind, which = ''] = value.split(' ');
    if (kind === 'opponent') ui.roll.oppose(which);
    else ui.roll.change({ against: kind === 'target' ? { kind, target: Number(which) } : USUAL_RESISTANCE });
  }
</script>

<label>
  <span class="hint">Against</span>
  <select
    class="field"
    aria-label="Against"
    value={chosen}
    onchange={(event) => choose(event.currentTarget.value)}
  >
    <optgroup label="A target">
      {#each TARGETS as { target, name } (target)}<option value="target {target}">{name}</option>{/each}
      {#if against.kind === 'target' && !TARGETS.some(({ target }) => target === against.target)}
        <option value={chosen}>A target of</option>
      {/if}
    </optgroup>
    <optgroup label="Another roll">
      {#each others as { id, sheet } (id)}<option value="opponent {id}">{sheet.name}</option>{/each}
      <option value="resistance">Resistance dice</option>
      {#if against.kind === 'stress'}<option value="stress">Their own stress</option>{/if}
      {#if against.kind === 'conjured'}<option value="conjured">What was conjured</option>{/if}
    </optgroup>
  </select>
</label>
{#if against.kind === 'target'}
  <Stepper
    label="Target"
    least={1}
    most={MOST_TARGET}
    bind:value={() => against.target, (target) => ui.roll.change({ against: { kind: 'target', target } })}
  />
{:else if against.kind === 'resistance'}
  <Stepper
    label="Resistance dice"
    least={1}
    most={MOST_DICE}
    bind:value={() => against.dice, (dice) => ui.roll.change({ against: { kind: 'resistance', dice } })}
  />
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    margin-left: 0.2rem;
  }
  select {
    max-width: 10rem;
    field-sizing: content;
  }
</style>
