<script lang="ts">
  import type { Element } from '@shared/cards';
  import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
  import { takeFocus } from '../../ui/focus';
  import Pick from '../../ui/Pick.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { bestEdgeOf } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import { elementsOf, named } from '../words';
  import CommandForm from './CommandForm.svelte';

  /** Without an Element of their own, they fight with that of whoever starts it. */
  interface Entrant {
    name: string;
    element?: Element;
  }

  const ui = useUiState();
  const { conflict, characters } = ui.game;
  const outside = characters.filter(
    ({ id, incapacitated }) =>
      !incapacitated && !conflict?.fighters.some(({ character }) => character === id),
  );
  const people = outside.filter(({ nature }) => nature === 'person');
  const rows: (Entrant & { character: string; fights: boolean; edge?: string })[] = $state(
    [...people, ...outside.filter((each) => !people.includes(each))].map((each) => ({
      character: each.id,
      name: each.name,
      fights: !conflict && people.includes(each) && (each.player || people.length < 6),
      edge: bestEdgeOf(ui.game, each.id),
    })),
  );
  const strangers: Entrant[] = $state(conflict || people.length > 1 ? [] : [{ name: '' }]);
  /** Who starts a new conflict, or who joins the one under way. */
  let first = $state((outside.find((each) => each === ui.chosen) ?? outside[0])?.id ?? '');
  const usual = $derived(
    rows.find((row) => row.character === first)?.element ?? conflict?.fighters[0]?.element ?? 'earth',
  );
  const fighters = $derived(
    [
      ...rows.filter((row) => row.character === first),
      ...rows.filter((row) => row.fights && row.character !== first),
    ].map(({ character, element = usual, edge }) => ({ character, element, edge })),
  );
  const command: FortunesCommand = $derived(
    conflict && fighters[0]
      ? { type: 'join-conflict', ...fighters[0] }
      : {
          type: 'begin-conflict',
          fighters,
          strangers: strangers.flatMap(({ name, element = usual }) => (name.trim() ? { name, element } : [])),
        },
  );
</script>

<CommandForm
  title={conflict ? 'Join the conflict' : 'Begin a conflict'}
  about="Each acts in turn, highest first: the Element they fight with, plus their edge’s Speed. Earth is for blows, Fire for wills, Water for feelings and Air for wits."
  rule="Conflicts"
  verb={conflict ? 'Join' : 'Begin'}
  ready={strangers.length === 0}
  {command}
>
  <Pick label={conflict ? 'Who joins' : 'Who starts it'} choices={named(outside)} bind:value={first} />
  {#each rows.filter(({ character }) => !conflict || character === first) as row (row.character)}
    {const edges = $derived(
      ui.game.edges.filter(({ id }) => ui.character(row.character)?.bearing.edges.includes(id)),
    )}
    <div class="row">
      <span class="who">
        {#if row.character === first}
          <b>{row.name}</b>
        {:else}
          <Tick label={row.name} bind:checked={row.fights} />
        {/if}
      </span>
      {#if row.fights || row.character === first}
        {#if edges.length > 0}
          <Pick
            label="{row.name}’s edge"
            bare
            choices={[{ value: undefined, label: 'No edge' }, ...named(edges)]}
            bind:value={row.edge}
          />
        {/if}
        <Pick
          label="{row.name}’s Element"
          bare
          choices={elementsOf(ui.character(row.character))}
          bind:value={() => row.element ?? usual, (element) => (row.element = element)}
        />
      {/if}
    </div>
  {/each}
  {#each strangers as stranger, index (index)}
    <div class="row">
      <input
        class="field who"
        dir="auto"
        aria-label="Stranger {index + 1}"
        placeholder="Someone new: a name is enough"
        bind:value={stranger.name}
        {@attach takeFocus}
      />
      <Pick
        label="Stranger {index + 1}’s Element"
        bare
        choices={elementsOf()}
        bind:value={() => stranger.element ?? usual, (element) => (stranger.element = element)}
      />
    </div>
  {/each}
  {#if !conflict}
    <div>
      <button type="button" class="button small" onclick={() => strangers.push({ name: '' })}>
        Add a stranger
      </button>
    </div>
  {/if}
</CommandForm>

<style>
  .who {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
