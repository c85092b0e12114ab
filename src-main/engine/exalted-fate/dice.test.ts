import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dieTitle } from '@shared/dice';
import { testStreams } from '../campaign/table.testkit';
import { fallOf } from '../chance/chance';
import { chanceThat } from '../chance/distribution';
import { scriptedChance } from '../chance/scripted';
import { seededChance } from '../chance/seeded';
import { dicePool, keptSum, mustBeRollable, throwDice } from './dice';
import { totalsOf } from './totals';
import { ICEPOOL_ODDS } from './totals.testkit';

const atLeast = (pool, target) => chanceThat(totalsOf(dicePool(pool)), (total) => total >= target);

describe('the dice', () => {
  test.each([
    [
      'a bonus die sets the lowest aside, whatever its colour',
      { scarlet: 2, bonus: 1 },
      [1, 4, 5],
      'Scarlet 1 (set aside), Scarlet 4, Ebon 5',
    ],
    [
      'a penalty die sets the highest aside',
      { scarlet: 2, penalty: 1 },
      [6, 4, 5],
      'Scarlet 6 (set aside), Scarlet 4, Ebon 5',
    ],
    ['bonus and penalty dice cancel', { scarlet: 1, bonus: 2, penalty: 2 }, [3], 'Scarlet 3'],
    [
      'between equal dice the Ebon one goes',
      { scarlet: 1, bonus: 1 },
      [3, 3],
      'Scarlet 3, Ebon 3 (set aside)',
    ],
    [
      'a 6 explodes again and again',
      { scarlet: 1, bonus: 1, explode: 'scarlet' },
      [6, 6, 2, 6],
      'Scarlet 6+6+2, Ebon 6 (set aside)',
    ],
    [
      'bonus dice can explode too',
      { scarlet: 1, bonus: 1, explode: 'all' },
      [2, 6, 1],
      'Scarlet 2 (set aside), Ebon 6+1',
    ],
    [
      'penalty dice never explode',
      { scarlet: 1, penalty: 1, explode: 'all' },
      [6, 1, 6],
      'Scarlet 6+1 (set aside), Ebon 6',
    ],
    [
      'theme dice are never set aside',
      { scarlet: 1, penalty: 1, stunt: true, decadence: true },
      [1, 2, 6, 3, 4],
      'Scarlet 1, Ebon 2 (set aside), Stunt 6+3, Decadence 4',
    ],
  ])('%s', (_, pool, dice, expected) => {
    expect(
      throwDice(dicePool(pool), (wanted) => fallOf(wanted, scriptedChance({ dice }).face))
        .map(dieTitle)
        .join(', '),
    ).toBe(expected);
  });

  test('a roll needs a Scarlet die, and holds sixty dice at most', () => {
    expect(() => mustBeRollable(dicePool({ bonus: 3 }))).toThrow('at least one Scarlet die');
    expect(() => mustBeRollable(dicePool({ scarlet: 40, bonus: 21 }))).toThrow('at most 60');
    expect(() => mustBeRollable(dicePool({ scarlet: 40, bonus: 21, penalty: 1 }))).not.toThrow();
  });
});

describe('the odds', () => {
  test.each(ICEPOOL_ODDS)('%j against %i agrees with icepool', (pool, target, success, whammy) => {
    expect(Math.abs(atLeast(pool, target) - success)).toBeLessThan(1e-9);
    expect(Math.abs(atLeast(pool, target + 5) - whammy)).toBeLessThan(1e-9);
  });

  test.each(ICEPOOL_ODDS)('%j falls as often as its odds say', (given) => {
    const pool = dicePool(given);
    const { face } = seededChance(testStreams(7));
    const totals = Array.from(
      { length: 10_000 },
      () => keptSum(throwDice(pool, (wanted) => fallOf(wanted, face))) + pool.plus,
    );
    const odds = totalsOf(pool);
    const gaps = [...new Set(totals)].map((total) =>
      Math.abs(
        totals.filter((each) => each <= total).length / totals.length -
          chanceThat(odds, (each) => each <= total),
      ),
    );
    // The Kolmogorov–Smirnov bound, which a fair roller passes 999 times in 1,000.
    expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(totals.length));
  });

  test('any pool has chances that add up to 1, and no die helps less than none', () => {
    const count = (most) => fc.integer({ min: 0, max: most });
    const pools = fc.record({
      scarlet: fc.integer({ min: 1, max: 30 }),
      bonus: count(29),
      penalty: count(29),
      explode: fc.constantFrom('none', 'scarlet', 'all'),
      stunt: fc.boolean(),
    });
    fc.assert(
      fc.property(pools, count(120), (pool, target) => {
        expect(totalsOf(dicePool(pool)).chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
        expect(atLeast({ ...pool, bonus: pool.bonus + 1 }, target)).toBeGreaterThan(
          atLeast(pool, target) - 1e-12,
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
