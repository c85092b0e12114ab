<script lang="ts">
  import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
  import { SIDE_NAMES, SIDES, type Side } from '@shared/conflicts';
  import type { MenuItem } from '../../ui/menu-item';
  import OrderOfPlay, { type Place } from '../../ui/OrderOfPlay.svelte';
  import ConflictForm from '../forms/ConflictForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Section from './Section.svelte';

  const ui = useUiState();
  const { conflict } = $derived(ui.game);
  const places = $derived(
    conflict && [
      ...conflict.fighters.flatMap((fighter) =>
        placeOf(
          fighter,
          fighter.character === conflict.turn ? 'now' : fighter.turnIsOver ? 'acted' : 'waiting',
        ),
      ),
      ...conflict.fallen.flatMap((fighter) => placeOf(fighter, 'down')),
    ],
  );

  /** The Element that they fight with, any other that is hurt, and their Fortune. */
  function placeOf(
    {
      character: id,
      element,
      side,
      initiative,
    }: { character: string; element: Element; side: Side; initiative?: number },
    turn: Place['turn'],
  ): Place[] {
    const { name, elements, fortune } = ui.character(id) ?? {};
    if (!name || !elements) return [];
    const shown = ELEMENTS.flatMap((each) => {
      const { energy = 0, score = 0 } = elements[each] ?? {};
      return each === element || energy < score
        ? { text: `${ELEMENT_NAMES[each]} ${energy}/${score}`, left: energy / score }
        : [];
    });
    const state = [...shown.map(({ text }) => text), ...(fortune ? [`Fortune ${fortune.points}`] : [])].join(
      ' · ',
    );
    const { withheld } = ui.table.subject(id) ?? {};
    const left = withheld ? Number(turn !== 'down') : Math.min(...shown.map((each) => each.left));
    const menu = [
      { label: 'Open the sheet', run: () => ui.table.showSheet(id) },
      ...(turn === 'down' ? [] : moves(id, side)),
    ];
    return [
      {
        id,
        name,
        side,
        turn,
        rank: initiative,
        state: withheld ? 'Private statistics' : state,
        left,
        menu,
        open: () => ui.choose(id),
      },
    ];
  }

  function moves(character: string, own: Side): MenuItem[] {
    return [
      ...SIDES.filter((side) => side !== own).map((side) => ({
        label: `Side: ${SIDE_NAMES[side]}`,
        run: () => ui.play({ type: 'change-side', character, side }),
      })),
      { label: 'Leave the conflict', run: () => ui.play({ type: 'leave-conflict', character }) },
    ];
  }
</script>

<Section title="Conflict" rule="Conflicts">
  {#snippet control()}
    <button class="button small" onclick={() => ui.open(ConflictForm, {})}>
      {conflict ? 'Join' : 'Begin'}
    </button>
  {/snippet}
  {#if places}<OrderOfPlay {places} />{/if}
</Section>
