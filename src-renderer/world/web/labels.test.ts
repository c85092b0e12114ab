import { expect, test } from 'vitest';
import { placeLabels, type Curve } from './labels';
import { CARD } from '@shared/maps/web-layout';

const line = (x: number, y: number): Curve => [
  { x: -x, y: -y },
  { x: 0, y: 0 },
  { x, y },
];
const owes = { words: 'owes', curve: line(200, 0) };

test('a tie’s words are at the middle of a clear line', () => {
  expect(placeLabels([owes], [], 1)).toEqual([{ x: 0, y: 0 }]);
});

test('they move along a line that passes behind a card', () => {
  const [label] = placeLabels([owes], [{ name: 'Tam', at: { x: 0, y: 0 } }], 1);
  expect(label!.y).toBe(0);
  expect(Math.abs(label!.x)).toBeGreaterThan(CARD.width / 2 + 12);
});

test('the words of two ties that cross keep apart', () => {
  const [one, other] = placeLabels([owes, { words: 'blames', curve: line(0, 200) }], [], 1);
  expect(Math.abs(one!.y - other!.y)).toBeGreaterThan(18);
});
