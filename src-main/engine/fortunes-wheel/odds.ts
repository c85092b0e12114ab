import type { CardId } from '@shared/cards';
import type { Chances, Odds } from '@shared/fortunes-wheel/views';
import { seesHand, type Seat } from '../campaign/seats';
import { holderOf, undrawn } from '../chance/deck';
import { cardValue } from './card-values';
import { minorScore } from './elements';
import { handIn } from './hands';
import type { Action, Campaign } from './state';
import { TABLE } from './table';
import { totalOf } from './totals';

/** What a card still to be drawn will add to the margin, given its value. */
type Draw = (value: number) => number;

/** How many cards there are of each value. */
type CountByValue = Map<number, number>;

interface Supply {
  /** The deck, with any hands that this seat cannot see: to the seat, a card could be in either. */
  unseen: CountByValue;
  /** How many draws the deck has left before the discards are shuffled in. */
  deck: number;
  discards: CountByValue;
}

/** The exact chances of the side that is choosing. */
export function oddsOf(campaign: Campaign, seat: Seat, action: Action, chooser: 0 | 1): Odds {
  const mine = action.sides[chooser];
  const theirs = action.sides[chooser === 0 ? 1 : 0];
  const supply = supplyFor(campaign, seat);
  const lead = totalOf(mine) - totalOf(theirs);
  const draws = (blind: boolean): Draw[] =>
    action.sides.flatMap((side) => {
      const sign = side === mine ? 1 : -1;
      const base: Draw = (value) => sign * (side.element ? minorScore(value) : value);
      const card: Draw = (value) => sign * value;
      const needsCard = side.source !== 'none' && !side.played && (blind || side !== mine);
      return [...(side.base.value === null ? [base] : []), ...(needsCard ? [card] : [])];
    });
  const { character, skill } = mine;
  const inReach =
    character && skill && seesHand(seat, character) ? handIn(campaign, character).slice(0, skill.points) : [];
  return {
    cards: inReach.map(({ id }) => {
      const value = cardValue(id, campaign);
      return {
        card: id,
        ...chances(lead + value, draws(false), supply),
        ...(draws(false).length === 0 && { certain: { total: totalOf(mine) + value, margin: lead + value } }),
      };
    }),
    blind: chances(lead, draws(true), supply),
    assumesBlind: theirs.source === 'hand' && !theirs.played,
  };
}

function supplyFor(campaign: Campaign, seat: Seat): Supply {
  const unseen = [...campaign.deck.pile];
  const discards: CardId[] = [];
  for (const [place, cards] of Object.entries(campaign.deck.places)) {
    const holder = holderOf(place);
    const ids = cards.map(({ id }) => id);
    if (holder !== null && !seesHand(seat, holder)) unseen.push(...ids);
    // Whatever lies face up is discarded before the draw, except this action's own cards.
    if (holder === null && !(place === TABLE && campaign.game.action?.stage === 'choosing'))
      discards.push(...ids);
  }
  const countByValue = (ids: CardId[]): CountByValue => {
    const counts: CountByValue = new Map();
    for (const value of ids.map((id) => cardValue(id, campaign))) {
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    return counts;
  };
  return { unseen: countByValue(unseen), deck: undrawn(campaign.deck), discards: countByValue(discards) };
}

/** Counts every ordered way that the draws could fall, by value and without replacement. */
function chances(lead: number, draws: Draw[], supply: Supply): Chances {
  const ways = { win: 0, tie: 0, all: 0 };
  const visit = (index: number, margin: number, weight: number): void => {
    const draw = draws[index];
    if (!draw) {
      ways.all += weight;
      if (margin >= 0) ways[margin > 0 ? 'win' : 'tie'] += weight;
      return;
    }
    const countByValue = index < supply.deck ? supply.unseen : supply.discards;
    for (const [value, count] of countByValue) {
      if (count === 0) continue;
      countByValue.set(value, count - 1);
      visit(index + 1, margin + draw(value), weight * count);
      countByValue.set(value, count);
    }
  };
  visit(0, lead, 1);
  return ways.all === 0 ? { win: 0, tie: 0 } : { win: ways.win / ways.all, tie: ways.tie / ways.all };
}
