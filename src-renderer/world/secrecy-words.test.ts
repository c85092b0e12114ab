import { expect, test } from 'vitest';
import { noteReaders, secrecyWords } from './secrecy-words';

test('someone who plays alone is told of no players', () => {
  expect(Object.values(secrecyWords('solo')).join()).not.toMatch(/player|others/);
  expect(secrecyWords('gm').cover).toContain('the players');
});

test.each([
  ['gm', 'player:1.1', 'for you and the GM'],
  ['gm', 'host', 'for this seat only'],
  ['gm-less', 'player:1.1', 'for this seat only'],
  ['solo', 'host', 'for this seat only'],
] as const)('in %s play, the private notes of %s are %s', (style, seat, readers) => {
  expect(noteReaders({ style, seat })).toBe(readers);
});
