import { expect, test } from 'vitest';
import { olderAmong } from './crowd';

const guards = (count: number) => Array.from({ length: count }, (_, at) => `Guard ${at + 1}`);

test.each([
  [['Ana', 'Bo'], []],
  [['Ana', 'Bo', 'Cy', 'Di', 'Ed'], ['Ana']],
  [['Ana', ...guards(5), 'Orlo'], ['Ana']],
  [guards(10), guards(6)],
])('of %j, the cast folds away %j', (names, older) => {
  expect(olderAmong(names, 4, (name) => name)).toEqual(older);
});
