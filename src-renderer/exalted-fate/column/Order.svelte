<script lang="ts">
  import { SIDE_NAMES, SIDES } from '@shared/conflicts';
  import type { CharacterView, ConflictView } from '@shared/exalted-fate/views';
  import type { MenuItem } from '../../ui/menu-item';
  import OrderOfPlay, { type Place } from '../../ui/OrderOfPlay.svelte';
  import { cannotActFor } from '../actions';
  import { useUiState } from '../ui-state.svelte';

  const { conflict }: { conflict: ConflictView } = $props();
  const ui = useUiState();
  const { table, roll } = ui;
  const { fighters } = $derived(conflict);
  const places = $derived(
    fighters.flatMap(({ id, side, acted }, at): Place[] => {
      const character = ui.character(id);
      if (!character) return [];
      const { sheet, down, left } = character;
      const turn = down ? 'down' : id === conflict.turn ? 'now' : acted ? 'acted' : 'waiting';
      const menu = [...moves(character), ...rearrangements(at)];
      return [
        {
          id,
          name: sheet.name,
          side,
          turn,
          state: stateOf(character),
          left,
          menu,
          open: () => ui.select(id),
        },
      ];
    }),
  );

  function stateOf({ id, sheet, down, essence, fate }: CharacterView): string {
    if (table.subject(id)?.withheld) return down ?? 'Private statistics';
    const hurt = table.subject(id)?.hurt || 'unhurt';
    return sheet.chosen && !down ? `${hurt} · Essence ${essence} · FATE ${fate}` : hurt;
  }

  function moves(character: CharacterView): MenuItem[] {
    const { id, sheet, down } = character;
    const attacker = ui.character(roll.request?.actor.character ?? conflict.turn);
    const disabled = cannotActFor(ui, character) ?? (down ? `${sheet.name} is ${down}.` : undefined);
    const attack = (by: string) => (): void => {
      roll.open(by);
      roll.oppose(id);
    };
    const act = (): void => {
      roll.close();
      ui.select(id);
      roll.open(id);
    };
    return [
      ...(attacker && ui.speaksFor(attacker.id) && attacker.id !== id && !roll.answering
        ? [{ label: `Target for ${attacker.sheet.name}`, run: attack(attacker.id) }]
        : []),
      { label: 'Act now', disabled, run: act },
      { label: 'Pass', disabled, run: () => table.play({ type: 'pass', character: id }) },
    ];
  }

  function rearrangements(at: number): MenuItem[] {
    const [before, own] = [fighters[at - 1], fighters[at]];
    if (!own) return [];
    const becomes = (label: string, next: ConflictView['fighters']): MenuItem => ({
      label,
      run: () => table.play({ type: 'set-sides', fighters: next }),
    });
    return [
      ...(before ? [becomes('Act earlier', fighters.toSpliced(at - 1, 2, own, before))] : []),
      ...SIDES.filter((side) => side !== own.side).map((side) =>
        becomes(`Side: ${SIDE_NAMES[side]}`, fighters.with(at, { ...own, side })),
      ),
      becomes('Leave the conflict', fighters.toSpliced(at, 1)),
    ];
  }
</script>

{#if places.length > 0}<OrderOfPlay {places} />{/if}
