import type { Action } from '../ui/actions';
import ConflictForm from './forms/ConflictForm.svelte';
import CreateForm from './forms/CreateForm.svelte';
import DampeningForm from './forms/DampeningForm.svelte';
import DistractionForm from './forms/DistractionForm.svelte';
import FindEdgeForm from './forms/FindEdgeForm.svelte';
import { awards, castings, newcomers, newEdges, newSpells } from './menus';
import type { UiState } from './ui-state.svelte';

/** Everything for the bar, the single keys and the palette. */
export function actionsOn(ui: UiState): Action[] {
  const { game, chosen, blow, shrug } = ui;
  const { action, conflict, whyNot } = game;
  const unless = (possible: unknown, why: string): string | undefined => (possible ? undefined : why);
  return [
    {
      label: 'Act',
      key: 't',
      inBar: true,
      disabled: whyNot.act,
      run: () =>
        ui.actor || ui.turnHolder ? ui.prepare({ type: 'act' }, ui.turnHolder) : ui.open(CreateForm, {}),
    },
    {
      label: 'Again',
      key: 'r',
      // A reading needs the room for Put away.
      inBar: game.lastAttempt !== null && !ui.table.view.table.reading,
      disabled: whyNot.act ?? unless(game.lastAttempt, 'There is no action to repeat.'),
      run: () => ui.again(),
    },
    { label: 'Enchant', key: 'e', inBar: true, disabled: whyNot.enchant, run: () => enchant(ui) },
    {
      label: 'Draw blind',
      key: 'b',
      disabled: unless(action?.stage === 'choosing', 'No action is waiting for a card.'),
      run: () => ui.table.playAtTable({ type: 'choose-card', card: 'blind' }),
    },
    {
      label: 'Shrug off the damage',
      key: 's',
      disabled: blow?.elsewhere ? whyNot.act : unless(shrug, 'There is no damage to shrug off.'),
      run: () => ui.table.playAtTable(ui.settling(shrug)),
    },
    ...(action?.stage === 'settling' && !ui.enchanting && !blow?.elsewhere
      ? [{ label: 'Accept the result', key: 'Enter', run: () => ui.table.playAtTable(ui.settling()) }]
      : []),
    {
      label: conflict ? 'Join the conflict' : 'Begin a conflict',
      key: 'f',
      disabled: whyNot.act ?? unless(game.characters.length > 0, 'Create a character first.'),
      run: () => ui.open(ConflictForm, {}),
    },
    { label: 'Add a distraction', key: 'x', run: () => ui.open(DistractionForm, { on: null }) },
    { label: 'Set the dampening', run: () => ui.open(DampeningForm, {}) },
    ...newcomers(ui),
    ...newEdges(ui),
    ...newSpells(ui),
    ...castings(ui, chosen?.id),
    ...game.tasks
      .filter(({ building }) => building)
      .map(({ id, name, maker }) => ({
        label: `Work on ${name}`,
        disabled: whyNot.act,
        run: () => ui.prepare({ type: 'work', task: id }, maker),
      })),
    ...(chosen?.fortune
      ? awards(ui, chosen).map((award) => ({ ...award, label: `Fortune ${award.label}` }))
      : []),
  ];
}

/** A drawn card if one can be changed, and otherwise the scene. */
function enchant(ui: UiState): void {
  if (ui.game.enchantable.length === 0) return ui.open(FindEdgeForm, {});
  ui.table.page = 'table';
  ui.shelve();
  ui.enchanting = true;
}
