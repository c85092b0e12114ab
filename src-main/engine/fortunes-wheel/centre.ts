import { cardName } from '@shared/cards';
import { plainText } from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import { asRead, type Centre, type Side, type Verdict } from '@shared/table';
import type { Seat } from '../campaign/seats';
import { isWithheld } from '../campaign/world/private-sheets';
import { compassOf } from './character-creation';
import { characterIn } from './lookup';
import { outcomeFor } from './roster';
import type { Action, Campaign, Contender } from './state';
import { isComplete, marginOf, outwardSumText, sumText, totalOf, verdictOf } from './totals';

export function centre(campaign: Campaign, seat: Seat): Centre {
  const { game } = campaign;
  const { creation, action, display } = game;
  if (creation) {
    const character = characterIn(game, creation.character);
    return { kind: 'compass', title: character.name, slots: compassOf(character) };
  }
  if (action) {
    const shown = (side: Contender, id: string): Side =>
      sideOf(side, id, isWithheld(campaign, seat, side.character));
    return {
      kind: 'face-off',
      title: plainText(action.title),
      sides: [shown(action.sides[0], 'actor'), shown(action.sides[1], 'opposition')],
      verdict: action.stage === 'choosing' ? undefined : verdictAtTable(campaign, action),
    };
  }
  if (!display) return { kind: 'empty' };
  const wheel = display.slots.map(({ id }) => id).join() === 'fire,earth,water,air';
  return { kind: wheel ? 'compass' : 'row', title: display.title, slots: display.slots };
}

/** Names the winner in a group, or where either side might be the player's, and gives the meaning of the player's card. */
function verdictAtTable({ game, meanings, style }: Campaign, action: Action): Verdict {
  const verdict = verdictOf(action);
  const margin = marginOf(action);
  const [actor, opposition] = action.sides;
  const isPlayer = (side: Contender): boolean =>
    game.characters.some(({ id, player }) => player && id === side.character);
  const defending = isPlayer(opposition) && opposition.character !== actor.character;
  const card = (defending && !isPlayer(actor) ? opposition : actor).played?.card;
  const detail =
    verdict.detail ?? (card && `${cardName(asRead(card).id)}: ${keywordsOf(asRead(card), meanings?.cards)}`);
  if (margin === 0 || (!defending && style === 'solo')) return { ...verdict, detail };
  if (!defending) {
    const opponent = opposition.character ? opposition.name : undefined;
    return { ...verdict, text: outcomeFor(verdict.text, actor.name, opponent), detail };
  }
  const winner = margin > 0 ? actor : opposition;
  const tone = isPlayer(actor) ? 'plain' : winner === opposition ? 'good' : 'bad';
  return { text: `${winner.name} wins by ${Math.abs(margin)}`, detail, tone };
}

function sideOf(side: Contender, id: string, withheld: boolean): Side {
  return {
    id,
    label: side.name || 'The opposition',
    element: side.element ?? undefined,
    cards: [side.base.card, side.played?.card].flatMap((card) => card ?? []),
    sum: withheld ? outwardSumText(side) : sumText(side),
    total: isComplete(side) ? totalOf(side) : null,
  };
}
