import { plainText } from '@shared/journal';
import type { Centre, Side } from '@shared/table';
import { compassOf } from './character-creation';
import { characterIn } from './lookup';
import type { Campaign, Contender } from './state';
import { isComplete, sumText, totalOf, verdictOf } from './totals';

export function centre({ game }: Campaign): Centre {
  const { creation, action, display } = game;
  if (creation) {
    const character = characterIn(game, creation.character);
    return { kind: 'compass', title: character.name, slots: compassOf(character) };
  }
  if (action) {
    return {
      kind: 'face-off',
      title: plainText(action.title),
      sides: [sideOf(action.sides[0], 'actor'), sideOf(action.sides[1], 'opposition')],
      verdict: action.stage === 'choosing' ? undefined : verdictOf(action),
    };
  }
  if (!display) return { kind: 'empty' };
  const wheel = display.slots.map(({ id }) => id).join() === 'fire,earth,water,air';
  return { kind: wheel ? 'compass' : 'row', title: display.title, slots: display.slots };
}

function sideOf(side: Contender, id: string): Side {
  return {
    id,
    label: side.name || 'The opposition',
    element: side.element ?? undefined,
    cards: [side.base.card, side.played?.card].flatMap((card) => card ?? []),
    sum: sumText(side),
    total: isComplete(side) ? totalOf(side) : null,
  };
}
