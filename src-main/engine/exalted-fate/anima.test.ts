import { expect, test } from 'vitest';
import { DiceTable, opponent, side, target } from './table.testkit';

function flared(element) {
  const table = new DiceTable();
  const sumi = table.add({ element }, { fate: 0 });
  table.power(sumi, 'anima');
  return { table, sumi, oru: table.addOpponent('Oru', 2) };
}

test('Water is told and paid for, once, and lasts the scene', () => {
  const { table, sumi } = flared('water');
  expect(table.journal.at(-2)).toEqual([
    'Sumi: Water Anima',
    expect.stringContaining('breathe'),
    'Sumi: Essence 40 → 35',
  ]);
  expect(table.refused({ type: 'use-power', character: sumi, power: 'anima' }).code).toBe('in-effect');
  table.do({ type: 'end-scene' });
  expect(table.of(sumi).effects).toEqual([]);
});

test('Air multiplies a leap by five', () => {
  const { table, sumi } = flared('air');
  const leap = side(sumi, 'body', { kind: 'leap' });
  expect(table.plan(leap, target(60)).odds.success).toBeCloseTo(1 / 36, 12);
  expect(table.dice(side(sumi, 'mind', { kind: 'leap' }))).toBe('A soaring leap is a Body roll.');
  table.roll(leap, target(30), [3, 4]);
  expect(table.entry).toContain('(3 + 4) × 5 = 35 against 30');
});

test.each([
  [[6, 6, 1, 1], 'body', 'Oru wins, one Whammy: Margin 10 − Earth Anima 5 = 5', 2],
  [[4, 3, 1, 1], 'body', 'Oru wins: Margin 5 − Earth Anima 5, so no harm is done', undefined],
  [[4, 3, 1, 1], 'mind', 'Oru wins, one Whammy: Margin 5', 2],
])('Earth, with %j against %s: %s', (dice, conflict, verdict, stress) => {
  const { table, sumi, oru } = flared('earth');
  table.roll(side(oru, 'body'), opponent(sumi), dice, { conflict });
  expect([table.verdict, table.choice?.stress]).toEqual([verdict, stress]);
});

test.each([
  [[2, 1, 1, 1], 'close-combat', 'Sumi wins, one Whammy: Margin 1 + Fire Anima 5 = 6'],
  [[1, 1, 2, 1], 'close-combat', 'Oru wins: Margin 1 − Fire Anima 5, which leaves none'],
  [[1, 1, 6, 5], 'close-combat', 'Oru wins: Margin 9 − Fire Anima 5 = 4'],
  [[2, 1, 1, 1], 'being-moved', 'Sumi wins: Margin 1'],
  [[1, 1, 4, 4], 'magical-fire', 'Oru wins: Margin 6 − Fire Anima 5 = 1'],
])('Fire, with %j in %s: %s', (dice, circumstance, verdict) => {
  const { table, sumi, oru } = flared('fire');
  table.roll(side(sumi, 'body'), opponent(oru), dice, { circumstances: [circumstance] });
  expect(table.verdict).toBe(verdict);
});

test('blows are close combat unless they are said to be distant, and a narrowed loss still hurts', () => {
  const { table, sumi, oru } = flared('fire');
  table.roll(side(oru, 'body'), opponent(sumi), [3, 2, 1, 1], { conflict: 'body' });
  expect([table.verdict, table.choice.stress]).toEqual([
    'Oru wins: Margin 3 − Fire Anima 5, which leaves none',
    1,
  ]);
  table.roll(side(oru, 'body'), opponent(sumi), [3, 2, 1, 1, 1], { conflict: 'body', distant: true });
  expect(table.verdict).toBe('Oru wins: Margin 3');
});

test('the odds know that any close win with Fire is a Whammy', () => {
  const { table, sumi, oru } = flared('fire');
  const { odds } = table.plan(side(sumi, 'body'), opponent(oru), { circumstances: ['close-combat'] });
  expect(odds.whammies[0]).toBeCloseTo(odds.success, 12);
});

test('Wood adds one die a round', () => {
  const { table, sumi } = flared('wood');
  const wood = (die) => side(sumi, 'body', { kind: 'wood', die });
  table.play({ type: 'next-round' });
  table.roll(wood('scarlet'), target(5), [1, 1, 1]);
  expect(table.dice(wood('bonus'))).toContain('until the next round');
  table.play({ type: 'next-round' });
  expect(table.dice(wood('bonus'))).toBe('2 Scarlet, 1 bonus');
});
