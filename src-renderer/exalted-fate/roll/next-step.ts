import type { ExaltedOrder } from '@shared/exalted-fate/commands';
import type { UiState } from '../ui-state.svelte';

export interface NextStep {
  title: string;
  verb: string;
  command: ExaltedOrder;
}

/** What Enter does between the rolls of a conflict. */
export function nextStep(ui: UiState): NextStep | null {
  const { conflict, attacks, choice, handed } = ui.game;
  if (!conflict?.fighters.length || choice || handed || ui.roll.request || ui.table.view.seating.behindScreen)
    return null;
  if (conflict.decided)
    return { title: conflict.decided, verb: 'End the conflict', command: { type: 'end-rounds' } };
  const fighter = ui.character(conflict.turn);
  if (!fighter) return { title: 'Everyone has acted.', verb: 'Next round', command: { type: 'next-round' } };
  if (!ui.speaksFor(fighter.id)) return null;
  const [title, attack] = [`${fighter.sheet.name}’s turn`, attacks[fighter.id]];
  return attack
    ? { title, verb: 'Attack', command: { type: 'roll', ...attack } }
    : { title, verb: 'Pass', command: { type: 'pass', character: fighter.id } };
}
