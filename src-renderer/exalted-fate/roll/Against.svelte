<script lang="ts">
  import { SIDE_NAMES, SIDES, type Side } from '@shared/conflicts';
  import { MOST_DICE, MOST_TARGET, type RollRequest } from '@shared/exalted-fate/rolls';
  import { TARGETS } from '@shared/exalted-fate/terms';
  import type { CharacterView } from '@shared/exalted-fate/views';
  import Stepper from '../../ui/Stepper.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { USUAL_RESISTANCE } from './roll-draft';

  const { request }: { request: RollRequest } = $props();
  const ui = useUiState();
  const { against, actor } = $derived(request);
  const others = $derived(ui.cast.filter(({ id }) => id !== actor.character));
  /** In a conflict, those who are in it come first, under their sides. */
  const onSide = (side?: Side): CharacterView[] => others.filter(({ id }) => ui.fighter(id)?.side === side);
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

{#snippet opponents(characters: CharacterView[])}
  {#each characters as { id, sheet, down } (id)}
    <option value="opponent {id}">{sheet.name}{down && ` (${down})`}</option>
  {/each}
{/snippet}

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
    {#each SIDES.filter((side) => onSide(side).length > 0) as side (side)}
      <optgroup label={SIDE_NAMES[side]}>{@render opponents(onSide(side))}</optgroup>
    {/each}
    <optgroup label="Another roll">
      {@render opponents(onSide())}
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
