import { expect, test } from 'vitest';
import { cardValue } from './card-values';

test.each([
  ['cups-1', 1, 1],
  ['swords-10', 10, 10],
  ['coins-11', 11, 10],
  ['wands-14', 14, 10],
  ['major-0', 0, 22],
  ['major-8', 8, 8],
  ['major-14', 14, 14],
  ['major-21', 21, 21],
])('%s counts %i, or %i under the other options', (id, standard, other) => {
  expect(cardValue(id)).toBe(standard);
  expect(cardValue(id, { options: { courts: 'ten', fool: 22 } })).toBe(other);
});
