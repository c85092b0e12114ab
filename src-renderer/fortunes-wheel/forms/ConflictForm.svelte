<script lang="ts">
  import type { Element } from '@shared/cards';
  import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
  import Pick from '../../ui/Pick.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useScreen } from '../screen.svelte';
  import { edgesToHand } from '../plan';
  import { ELEMENT_CHOICES, named } from '../words';
  import CommandForm from './CommandForm.svelte';

  const screen = useScreen();
  const { conflict, characters } = screen.game;
  const outside = characters.filter(
    ({ id, incapacitated }) =>
      !incapacitated && !conflict?.fighters.some(({ character }) => character === id),
  );
  const rows = $state(
    outside.map(({ id, name, nature }) => ({
      character: id,
      name,
      fights: !conflict && nature === 'person' && outside.length < 6,
      element: 'earth' as Element,
      edge: undefined as string | undefined,
    })),
  );
  /** Who starts a new conflict, or who joins the one under way. */
  let first = $state((outside.find((each) => each === screen.chosen) ?? outside[0])?.id ?? '');
  const fighters = $derived([
    ...rows.filter((row) => row.character === first),
    ...rows.filter((row) => row.fights && row.character !== first),
  ]);
  const command: FortunesCommand = $derived(
    conflict && fighters[0]
      ? { type: 'join-conflict', ...fighters[0] }
      : { type: 'begin-conflict', fighters },
  );
</script>

<CommandForm
  title={conflict ? 'Join the conflict' : 'Begin a conflict'}
  about="Each acts in turn, highest first: the Element they fight with, plus their edge’s Speed."
  rule="Conflicts"
  verb={conflict ? 'Join' : 'Begin'}
  {command}
>
  <Pick label={conflict ? 'Who joins' : 'Who starts it'} choices={named(outside)} bind:value={first} />
  {#each rows.filter(({ character }) => !conflict || character === first) as row (row.character)}
    {const edges = $derived(edgesToHand(screen.game, row.character))}
    <div class="row">
      <span style:flex="1">
        {#if row.character === first}<b>{row.name}</b>{:else}<Tick
            label={row.name}
            bind:checked={row.fights}
          />{/if}
      </span>
      {#if row.fights || row.character === first}
        {#if edges.length > 0}<Pick
            label="{row.name}’s edge"
            bare
            choices={[{ value: undefined, label: 'No edge' }, ...named(edges)]}
            bind:value={row.edge}
          />{/if}
        <Pick label="{row.name}’s Element" bare choices={ELEMENT_CHOICES} bind:value={row.element} />
      {/if}
    </div>
  {/each}
</CommandForm>
