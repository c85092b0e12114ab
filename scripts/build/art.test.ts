import path from 'node:path';
import { CARD_IDS } from '@shared/cards';
import { expect, test } from 'vitest';
import { listCardImages } from './art.mjs';

test('every card has exactly one picture', () => {
  const ids = listCardImages().map(({ id }) => id);
  expect(ids.toSorted()).toEqual(CARD_IDS.toSorted());
});

test('the cards that decks number or name differently get the right picture', () => {
  const pictures = Object.fromEntries(listCardImages().map(({ id, file }) => [id, path.basename(file)]));
  expect(pictures).toMatchObject({
    'major-8': '08-Strength.png',
    'major-11': '11-Justice.png',
    'coins-1': 'Pentacles01.png',
  });
});
