import { expect, test } from 'vitest';
import { secrecyWords } from './secrecy-words';

test('someone who plays alone is told of no players', () => {
  expect(Object.values(secrecyWords('solo')).join()).not.toMatch(/player|others/);
  expect(secrecyWords('gm').cover).toContain('the players');
});
