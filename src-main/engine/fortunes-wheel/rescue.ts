import { CARD_IDS, suitOf } from '@shared/cards';
import type { Rescue } from '@shared/fortunes-wheel/views';
import { asRead } from '@shared/table';
import { speaksFor, type Seat } from '../campaign/seats';
import { cardValue } from './card-values';
import { isIncapacitated } from './elements';
import { enchantable, priceOfChange } from './enchanting-cards';
import { characterIn } from './lookup';
import type { Campaign } from './state';
import { totalOf } from './totals';

/** Tries every number on every drawn card, for each player's character of this seat who has not won. */
export function rescueFor(campaign: Campaign, seat: Seat): Rescue | null {
  const { game, reading } = campaign;
  if (reading || game.action?.stage !== 'settling') return null;
  const [actor, opposition] = game.action.sides;
  const contests = [[actor, opposition] as const];
  if (opposition.character !== actor.character) contests.push([opposition, actor]);
  const rescues = contests.flatMap(([mine, theirs]) => {
    const behind = totalOf(theirs) - totalOf(mine);
    if (!mine.character || behind < 0 || !speaksFor(seat, mine.character)) return [];
    const character = characterIn(game, mine.character);
    const { id: by, player, fortune } = character;
    if (!player || !fortune || isIncapacitated(character)) return [];
    return enchantable(campaign)
      .flatMap(({ card }): Rescue[] => {
        const { id: now, orientation } = asRead(card);
        const sign = mine.played?.card.id === card.id ? 1 : -1;
        return CARD_IDS.filter(
          (id) =>
            suitOf(id) === suitOf(now) &&
            sign * (cardValue(id, campaign) - cardValue(now, campaign)) > behind,
        ).map((id) => {
          const into = { id, orientation };
          return { by, card: card.id, into, price: priceOfChange(campaign, card, into).price };
        });
      })
      .filter(({ price }) => price <= fortune.points);
  });
  return rescues.toSorted((one, other) => one.price - other.price)[0] ?? null;
}
