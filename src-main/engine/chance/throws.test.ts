import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diceTyped, parseDice, reachOf } from '@shared/dice-expressions';
import { attempt } from '@shared/outcome';
import { scriptedChance } from './scripted';
import { seededChance, streamsFrom } from './seeded';
import { rollerOf, throwDice } from './throws';

it.each<[string, number[], number, string]>([
  ['d20', [17], 17, ''],
  ['2d6 + 1', [3, 4], 8, '3 + 4 + 1'],
  ['1d4-2d4', [1, 2, 3], -4, '1 − (2 + 3)'],
  ['2d6×10', [1, 2], 30, '(1 + 2) × 10'],
  ['(1d4+1)*2+d%', [3, 50], 58, '(3 + 1) × 2 + 50'],
  ['1d6/2', [5], 2, '5 ÷ 2'],
  ['ceil(1d6/2)', [5], 3, 'ceil(5 ÷ 2)'],
  ['max(1d4, 1d6)', [2, 5], 5, 'max(2, 5)'],
  ['4d6kh3', [1, 5, 2, 6], 13, '5 + 2 + 6'],
  ['4d6dl1', [1, 5, 2, 6], 13, '5 + 2 + 6'],
  ['2d20kl', [15, 4], 4, ''],
  ['2d6!', [6, 6, 1, 3], 16, '6 + 6 + 1 + 3'],
  ['2d6r1', [1, 4, 1, 3], 7, '4 + 3'],
  ['1d6ro<3', [2, 1], 1, ''],
  ['2d6min3', [1, 5], 8, '3 + 5'],
  ['4d10>=7', [7, 6, 10, 1], 2, '2 of [7, 6, 10, 1]'],
  ['4dF+1', [1, 2, 3, 1], 0, '[− 0 + −] + 1'],
  ['d66', [4, 1], 41, ''],
])('%s', (dice, faces, total, sum) => {
  const chance = scriptedChance({ dice: faces });
  expect(throwDice(dice, rollerOf(chance), '')).toMatchObject({ total, sum });
  expect(chance.unused()).toBe(0);
});

it.each([
  ['101d6', 'from 1 to 100 dice'],
  ['d0', 'from 1 to 1,000,000 sides'],
  ['d1!', 'for ever'],
  ['d6r<7', 'every face'],
  ['2d6kh3', 'keep from 1 to 2'],
  ['2d6+', 'stops too soon'],
  ['2d6 wolves', '“wolves” is not dice'],
  ['3+4', 'no dice'],
  ['d1/0', 'divides by zero'],
])('%s is refused', (dice, reason) => {
  expect(() => throwDice(dice, rollerOf(scriptedChance({ dice: [1] })), '')).toThrow(reason);
});

it.each([
  ['2d6+1', { dice: '2d6+1', purpose: '' }],
  ['/roll 2d6 + 1 to climb', { dice: '2d6 + 1', purpose: 'to climb' }],
  ['/r 2q6', { dice: '2q6', purpose: '' }],
  ['2d6 wolves come.', null],
  ['Add', null],
])('the line %s', (line, roll) => expect(diceTyped(line)).toEqual(roll));

it('refuses any text, or rolls a whole number within its reach', () => {
  const piece = fc.constantFrom(...'d6 2d4 3dF d66 3d8kh2 + + - 2 10 ( ) min2 d'.split(' '));
  const roller = rollerOf(seededChance(streamsFrom([1, 2, 3, 4, 5, 6, 7, 8])));
  let rolled = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const thrown = attempt(() => throwDice(pieces.join(' '), roller, ''));
      if (!thrown.ok) return true;
      const { low, high } = reachOf(parseDice(pieces.join(' ')));
      rolled++;
      return Number.isInteger(thrown.value.total) && thrown.value.total >= low && thrown.value.total <= high;
    }),
    { seed: 3, numRuns: 2_000 },
  );
  expect(rolled).toBeGreaterThan(100);
});
