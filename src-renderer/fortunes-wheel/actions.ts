import type { Action } from '../ui/actions';
import ConflictForm from './forms/ConflictForm.svelte';
import CreateForm from './forms/CreateForm.svelte';
import DampeningForm from './forms/DampeningForm.svelte';
import DistractionForm from './forms/DistractionForm.svelte';
import FindEdgeForm from './forms/FindEdgeForm.svelte';
import { awards, cannotEnchant, castings, newcomers, newEdges, newSpells } from './menus';
import type { Screen } from './screen.svelte';

/** Everything for the bar, the single keys and the palette. */
export function actionsOn(screen: Screen): Action[] {
  const { game, chosen, busy, shrug } = screen;
  const { action, conflict } = game;
  const unless = (possible: unknown, why: string): string | undefined => (possible ? undefined : why);
  return [
    {
      label: 'Act',
      key: 't',
      inBar: true,
      disabled: busy,
      run: () =>
        screen.actor ? screen.prepare({ type: 'act' }, screen.turnHolder) : screen.open(CreateForm, {}),
    },
    {
      label: 'Again',
      key: 'r',
      // A reading needs the room for Put away.
      inBar: game.lastAttempt !== null && !screen.table.view.table.reading,
      disabled: busy ?? unless(game.lastAttempt, 'There is no action to repeat.'),
      run: () => again(screen),
    },
    { label: 'Enchant', key: 'e', inBar: true, disabled: cannotEnchant(screen), run: () => enchant(screen) },
    {
      label: 'Draw blind',
      key: 'b',
      disabled: unless(action?.stage === 'choosing', 'No action is waiting for a card.'),
      run: () => screen.table.playAtTable({ type: 'choose-card', card: 'blind' }),
    },
    {
      label: 'Shrug off the damage',
      key: 's',
      disabled: screen.othersBlow ? busy : unless(shrug, 'There is no damage to shrug off.'),
      run: () => screen.table.playAtTable(screen.settling(shrug)),
    },
    ...(action?.stage === 'settling' && !screen.enchanting && !screen.othersBlow
      ? [{ label: 'Accept the result', key: 'Enter', run: () => screen.table.playAtTable(screen.settling()) }]
      : []),
    {
      label: conflict ? 'Join the conflict' : 'Begin a conflict',
      key: 'f',
      disabled: busy ?? unless(game.characters.length > 0, 'Create a character first.'),
      run: () => screen.open(ConflictForm, {}),
    },
    { label: 'Add a distraction', key: 'x', run: () => screen.open(DistractionForm, { on: null }) },
    { label: 'Set the dampening', run: () => screen.open(DampeningForm, {}) },
    ...newcomers(screen),
    ...newEdges(screen),
    ...newSpells(screen),
    ...castings(screen, chosen?.id),
    ...game.tasks
      .filter(({ building }) => building)
      .map(({ id, name, maker }) => ({
        label: `Work on ${name}`,
        disabled: busy,
        run: () => screen.prepare({ type: 'work', task: id }, maker),
      })),
    ...(chosen?.fortune
      ? awards(screen, chosen).map((award) => ({ ...award, label: `Fortune ${award.label}` }))
      : []),
  ];
}

/** After the last draw of a task there is no more to do, so the key that did the work accepts the result. */
async function again(screen: Screen): Promise<void> {
  const { action, lastAttempt } = screen.game;
  const foreseen =
    action?.stage === 'settling' &&
    lastAttempt?.type === 'work' &&
    (await screen.table.preview({ type: 'again' }));
  const done = foreseen && !foreseen.ok && foreseen.refusal.code === 'nothing-to-repeat';
  await screen.table.playAtTable(done ? screen.settling() : { type: 'again' });
}

/** A drawn card if one can be changed, and otherwise the scene. */
function enchant(screen: Screen): void {
  if (screen.game.enchantable.length === 0) return screen.open(FindEdgeForm, {});
  screen.table.page = 'table';
  screen.shelve();
  screen.enchanting = true;
}
