<script lang="ts">
  import type { Element } from '@shared/cards';
  import { parseGroup, SIDE_NAMES, SIDES, type Side } from '@shared/conflicts';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import { matchesWords } from '@shared/words';
  import { takeFocus } from '../../ui/focus';
  import Pick from '../../ui/Pick.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { bestEdgeOf } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import { elementsOf, named } from '../words';
  import CommandForm from './CommandForm.svelte';

  /** Without an Element of their own, they fight with that of whoever starts it. */
  interface Entrant {
    name: string;
    element?: Element;
    side?: Side;
    sheet?: CharacterView;
  }

  /** More than this is a crowd, which is sought by name and not all ticked. */
  const CROWD = 12;
  const SIDE_CHOICES = SIDES.map((value) => ({ value, label: SIDE_NAMES[value] }));

  const ui = useUiState();
  const { conflict } = ui.game;
  const outside = ui.cast.filter(
    ({ id, incapacitated }) =>
      !incapacitated && !conflict?.fighters.some(({ character }) => character === id),
  );
  const here = outside.filter((each) => each.nature === 'person' && ui.isHere(each));
  const starter = ui.likeliest(here);
  const ticked = conflict ? [starter] : here.filter(({ player }) => player || here.length <= CROWD);
  const listed = [...here, ...outside.filter((each) => !here.includes(each))];
  const rows: (Entrant & { character: string; fights: boolean; edge?: string })[] = $state(
    listed.map((sheet) => ({
      sheet,
      character: sheet.id,
      name: sheet.name,
      fights: ticked.includes(sheet),
      edge: bestEdgeOf(ui.game, sheet.id),
    })),
  );
  /** A party with nobody else here is asked for its foes, and is not set against itself. */
  const enough = conflict ? here.length > 0 : here.length > 1 && here.some(({ player }) => !player);
  const strangers: Entrant[] = $state(enough ? [] : [{ name: '' }]);
  let first = $state(conflict ? '' : ((starter ?? outside[0])?.id ?? ''));
  let sought = $state('');

  const fighting = $derived([
    ...rows.filter((row) => row.character === first),
    ...rows.filter((row) => row.fights && row.character !== first),
  ]);
  const met = $derived(strangers.filter(({ name }) => name.trim()));
  const usual = $derived((conflict?.fighters ?? fighting)[0]?.element ?? 'earth');
  /** Players' characters with nobody else to fight are fighting each other, and so are minor ones. */
  const freeForAll = $derived(
    !conflict && new Set([...fighting, ...strangers].map(({ sheet }) => !sheet?.player)).size === 1,
  );
  const choiceOf = ({ element = usual, side, sheet }: Entrant): { element: Element; side: Side } => ({
    element,
    side: side ?? (freeForAll ? 'alone' : sheet?.player ? 'party' : 'foes'),
  });
</script>

{#snippet choices(entrant: Entrant, name: string)}
  <Pick
    label="{name}’s Element"
    bare
    choices={elementsOf(entrant.sheet)}
    bind:value={() => choiceOf(entrant).element, (element) => (entrant.element = element)}
  />
  <Pick
    label="{name}’s side"
    bare
    choices={SIDE_CHOICES}
    bind:value={() => choiceOf(entrant).side, (side) => (entrant.side = side)}
  />
{/snippet}

<CommandForm
  title={conflict ? 'Join the conflict' : 'Begin a conflict'}
  about="Each acts in turn, highest first: the Element they fight with, plus their edge’s Speed. Earth is for blows, Fire for wills, Water for feelings and Air for wits."
  rule="Conflicts"
  verb={conflict ? 'Join' : 'Begin'}
  ready={strangers.length === 0}
  command={{
    type: conflict ? 'reinforce' : 'begin-conflict',
    fighters: fighting.map((row) => ({ character: row.character, edge: row.edge, ...choiceOf(row) })),
    strangers: met.map((stranger) => ({ ...parseGroup(stranger.name), ...choiceOf(stranger) })),
  }}
>
  {#if !conflict}<Pick label="Who starts it" choices={named(listed)} bind:value={first} />{/if}
  {#if rows.length > CROWD}<TextField label="Find someone" bind:value={sought} />{/if}
  {#each rows.filter((row, at) => fighting.includes(row) || (sought ? matchesWords(row.name, sought) : at < CROWD)) as row (row.character)}
    {const edges = $derived(ui.game.edges.filter(({ id }) => row.sheet?.bearing.edges.includes(id)))}
    <div class="row">
      <span class="who">
        {#if row.character === first}
          <b>{row.name}</b>
        {:else}
          <Tick label={row.name} bind:checked={row.fights} />
        {/if}
      </span>
      {#if fighting.includes(row)}
        {#if edges.length > 0}
          <Pick
            label="{row.name}’s edge"
            bare
            choices={[{ value: undefined, label: 'No edge' }, ...named(edges)]}
            bind:value={row.edge}
          />
        {/if}
        {@render choices(row, row.name)}
      {/if}
    </div>
  {/each}
  {#each strangers as stranger, index (index)}
    {const { count } = $derived(parseGroup(stranger.name))}
    <div class="row">
      <input
        class="field who"
        dir="auto"
        aria-label="Stranger {index + 1}"
        placeholder="Someone new, or Guard × 5"
        bind:value={stranger.name}
        {@attach takeFocus}
      />
      {#if count !== 1}<span class="hint">{count} of them</span>{/if}
      {@render choices(stranger, `Stranger ${index + 1}`)}
    </div>
  {/each}
  <div>
    <button type="button" class="button small" onclick={() => strangers.push({ name: '' })}>
      Add a stranger
    </button>
  </div>
</CommandForm>

<style>
  .who {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
