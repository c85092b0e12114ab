import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Card, CardId } from '@shared/cards';
import type { Chance } from './chance';

/** Cards and dice have a stream each, so undoing a draw and rolling first does not change the card. */
export interface Streams {
  cards: readonly number[];
  dice: readonly number[];
}

interface SeededChance extends Chance {
  streams(): Streams;
}

/** Takes eight 32-bit words. */
export function streamsFrom(words: readonly number[]): Streams {
  return { cards: words.slice(0, 4), dice: words.slice(4, 8) };
}

/** Streams for the `count`th thing done in secret, so that secrets use up none of the open game's luck. */
export function streamsAside({ cards, dice }: Streams, count: number): Streams {
  const stirred = (word: number): number => {
    const mixed = Math.imul((word + Math.imul(count + 1, 0x9e3779b9)) ^ (word >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return again ^ (again >>> 15);
  };
  return { cards: cards.map(stirred), dice: dice.map(stirred) };
}

export function seededChance(streams: Streams): SeededChance {
  const cards = xoroshiro128plusFromState(streams.cards);
  const dice = xoroshiro128plusFromState(streams.dice);
  return {
    card: (pile): Card => ({
      id: pile[uniformInt(cards, 0, pile.length - 1)] as CardId,
      orientation: uniformInt(cards, 0, 1) === 0 ? 'day' : 'night',
    }),
    face: (sides) => uniformInt(dice, 1, sides),
    streams: () => ({ cards: cards.getState(), dice: dice.getState() }),
  };
}
