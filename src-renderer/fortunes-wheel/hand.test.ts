import { expect, test } from 'vitest';
import { handOf } from './hand';

test('without odds, a hand still shows which cards are out of reach', () => {
  const hand = ['wands-1', 'wands-2', 'wands-3'].map((id) => ({ id, reversed: false }));
  expect(handOf({ name: 'Ana', hand }, 'Brawl', null, 2)).toEqual({
    label: 'Ana’s hand',
    caption: 'Brawl reaches 2 cards',
    cards: [hand[0], hand[1], { ...hand[2], outOfReach: 'Brawl reaches 2 cards from the left.' }],
  });
});
