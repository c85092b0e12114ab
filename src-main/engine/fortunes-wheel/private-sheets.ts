import type { Attempt } from '@shared/fortunes-wheel/attempts';
import { byElement, type Character } from '@shared/fortunes-wheel/sheets';
import type { Seat } from '../campaign/seats';
import { isWithheld } from '../campaign/world/private-sheets';
import { defenderIn, stillPossible } from './stances';
import type { Action, Campaign, Contender } from './state';
import { isComplete, totalOf } from './totals';

/** As a seat knows the game: a private sheet is one on which nothing has been drawn yet, and carries nothing. */
export function asKnownTo(campaign: Campaign, seat: Seat): Campaign {
  const { game } = campaign;
  const withheld = new Set(game.characters.flatMap(({ id }) => (isWithheld(campaign, seat, id) ? id : [])));
  if (withheld.size === 0) return campaign;
  const isOpen = (id: string | null): boolean => id === null || !withheld.has(id);
  return {
    ...campaign,
    game: {
      ...game,
      characters: game.characters.map((each) => (isOpen(each.id) ? each : blank(each))),
      items: game.items.filter(({ owner }) => isOpen(owner)),
      tasks: game.tasks.filter(({ maker }) => isOpen(maker)),
    },
  };
}

/** An attempt that is kept for Again names skills and edges that were never shown, such as a skill with no hand to use it. */
export function attemptAsKnown(campaign: Campaign, seat: Seat, attempt: Attempt | null): Attempt | null {
  if (!attempt || isWithheld(campaign, seat, attempt.actor.character)) return null;
  const defender = defenderIn(attempt);
  if (!defender || !('opposition' in attempt) || !isWithheld(campaign, seat, defender.character))
    return attempt;
  const { game } = asKnownTo(campaign, seat);
  return { ...attempt, opposition: stillPossible(game, defender, defender.element) };
}

/** Until a private side's total is on the table, its strength counts as an Element that is still to be drawn. */
export function actionAsKnown(campaign: Campaign, seat: Seat, action: Action): Action {
  const known = (side: Contender): Contender => {
    if (!isWithheld(campaign, seat, side.character)) return side;
    const value = isComplete(side) ? totalOf(side) - (side.played?.value ?? 0) : null;
    return { ...side, base: { ...side.base, value }, modifiers: [], edges: [], skill: null };
  };
  return { ...action, sides: [known(action.sides[0]), known(action.sides[1])] };
}

/** Anyone can see that they have fallen. */
function blank({ id, name, role, nature, player, portrait, magic, elements }: Character): Character {
  const spent = { score: 1, energy: 0, card: null, backstory: [] };
  return {
    ...{ id, name, role, nature, player, portrait, magic },
    elements: byElement((element) => (elements[element]?.energy === 0 ? spent : null)),
    skills: [],
    facets: [],
    fortune: null,
    equipment: [],
  };
}
