<script lang="ts">
  import { SIDE_NAMES, SIDES, type Side } from '@shared/conflicts';
  import { matchesWords } from '@shared/words';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const CHOICES = [
    ...SIDES.map((value) => ({ value, label: SIDE_NAMES[value] })),
    { value: 'out' as const, label: 'Not in it' },
  ];
  const SHORT_LIST = 10;

  const { game, table } = useUiState();
  const present = game.conflict?.fighters ?? game.lineUp;
  const hidden = table.view.seating.hidden.map(({ id }) => id);
  /** Those who are here come first, in their order, and then the rest, newest first. */
  const cast = [
    ...present.flatMap(({ id }) => game.characters.filter((each) => each.id === id)),
    ...game.characters
      .filter(({ id }) => !hidden.includes(id) && !present.some((each) => each.id === id))
      .reverse(),
  ];
  const sides: Record<string, Side | 'out'> = $state(
    Object.fromEntries(present.map(({ id, side }) => [id, side])),
  );
  let filter = $state('');
  const fighters = $derived(
    cast.flatMap(({ id }) => {
      const side = sides[id] ?? 'out';
      return side === 'out' ? [] : { id, side };
    }),
  );
</script>

<CommandForm
  title={game.conflict ? 'Sides' : 'A conflict'}
  rule="Sides"
  verb={game.conflict ? 'Change' : 'Begin'}
  ready
  command={{ type: 'set-sides', fighters }}
>
  {#if cast.length > SHORT_LIST}<TextField label="Find someone" bind:value={filter} />{/if}
  <ul>
    {#each cast.filter(({ sheet }) => matchesWords(sheet.name, filter)) as { id, sheet, down } (id)}
      <li class="row">
        <span dir="auto">
          {sheet.name}{#if down}<small class="problem">{down}</small>{/if}
        </span>
        <Segmented
          label="{sheet.name}’s side"
          choices={CHOICES}
          bind:value={() => sides[id] ?? 'out', (side) => (sides[id] = side)}
        />
      </li>
    {/each}
  </ul>
</CommandForm>

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    max-height: 44vh;
    overflow-y: auto;
  }
  span {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }
  small {
    margin-left: 0.4rem;
  }
</style>
