<script lang="ts">
  import { MOST_DICE, slotOf, type Source } from '@shared/exalted-fate/rolls';
  import { MOST } from '@shared/exalted-fate/sheet';
  import type { SidePlan } from '@shared/exalted-fate/views';
  import { takeFocus } from '../../ui/focus';
  import { useUiState } from '../ui-state.svelte';
  import Chip from './Chip.svelte';

  const { character, source, part }: { character: string; source: Source; part?: SidePlan['parts'][number] } =
    $props();
  const ui = useUiState();
  const owner = $derived(ui.character(character));
  const put = (changed: Source): void => ui.roll.put(character, changed);
  const onremove = (): void => ui.roll.remove(character, source);
  /** A roll that cannot be made has no parts, but what is in the way must still have a name. */
  const name = $derived(
    part?.name ??
      [...(owner?.offers ?? []), ...ui.game.characters.flatMap(({ help }) => help)].find(
        (offer) => slotOf(offer.source) === slotOf(source) && ui.roll.has(character, offer.source),
      )?.name ??
      'Not available',
  );
  const written = $derived(
    source.kind === 'charm' ? owner?.charms.find(({ id }) => id === source.id)?.strength : null,
  );
</script>

{#if source.kind === 'stunt'}
  <Chip name="Stunt" {onremove}>
    <input
      dir="auto"
      aria-label="The setback"
      placeholder="Name the setback on a 1"
      value={source.setback}
      oninput={(event) => put({ kind: 'stunt', setback: event.currentTarget.value })}
      {@attach (input) => void (input.value || takeFocus(input))}
    />
  </Chip>
{:else if source.kind === 'bonus' || source.kind === 'penalty'}
  {const label = $derived(source.kind === 'bonus' ? 'Bonus' : 'Penalty')}
  <Chip name={label} {onremove}>
    <input
      type="number"
      aria-label="{label} dice"
      min="0"
      max={MOST_DICE}
      value={source.dice}
      oninput={(event) => put({ kind: source.kind, dice: Number(event.currentTarget.value) })}
    />
  </Chip>
{:else if source.kind === 'charm' && written}
  <Chip {name} adds={part?.adds} {onremove}>
    <select
      aria-label="Essence for {name}"
      bind:value={() => source.strength ?? written, (strength) => put({ ...source, strength })}
    >
      {#each { length: MOST.charmEssence }, index (index)}<option value={index + 1}>
          {index + 1} Essence
        </option>{/each}
    </select>
  </Chip>
{:else}
  <Chip {name} adds={part?.adds} {onremove} />
{/if}
