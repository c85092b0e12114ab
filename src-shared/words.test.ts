import { expect, test } from 'vitest';
import { beginsWords } from './words';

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
