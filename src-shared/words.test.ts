import { expect, test } from 'vitest';
import { beginsWords, percent } from './words';

test.each([
  ['Odile Marsh', '', true],
  ['Odile Marsh', 'mar od', true],
  ['Odile Marsh', 'ile', false],
  ['Morgana', 'Ana', false],
  ['Ana "Wren" Holt', 'wren', true],
  ['Ana "Wren" Holt', '“Wr', true],
  ['Jean-Émile', 'emi', true],
  ['Jean-Émile', 'jean-e', true],
  ['O’Brien', 'bri', true],
  ['The pilot’s hut', 's', false],
  ['灯台の鐘', '鐘', true],
])('%s, for “%s” typed: %s', (name, typed, matches) => {
  expect(beginsWords(name, typed)).toBe(matches);
});

test.each([
  [0, '0%'],
  [1 / 78 ** 2, '<1%'],
  [0.625, '63%'],
  [0.995, '>99%'],
  [1, '100%'],
])('a chance of %s is %s', (chance, shown) => {
  expect(percent(chance)).toBe(shown);
});
