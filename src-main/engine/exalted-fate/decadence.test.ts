import { expect, test } from 'vitest';
import { DiceTable, side, target } from './table.testkit';

function contest() {
  const table = new DiceTable({ style: 'gm' });
  const [sumi, oru] = [table.add({}, { fate: 0 }), table.add({ name: 'Oru' }, { fate: 0 })];
  const award = (label) =>
    table.do({
      type: 'seating',
      command: { type: 'award', choice: table.view.seating.awards.indexOf(label) },
    });
  table.play({ type: 'next-round' });
  return { table, sumi, oru, award };
}

test('the winner of the contest rolls the die without asking, once, and nobody else can', () => {
  const { table, sumi, oru, award } = contest();
  award('Decadence die to Sumi, +1 for their own decadence');
  expect(table.dice(side(oru, 'mind', { kind: 'decadence', own: false }))).toBe(
    'The Decadence die has gone to Sumi this round.',
  );
  table.roll(side(sumi, 'mind'), target(10), [2, 3, 4]);
  expect(table.verdict).toBe('Success: Margin 0');
  expect(table.dice(side(sumi, 'mind'))).toBe('2 Scarlet');
  expect(table.view.seating.awards).toEqual([]);
  table.play({ type: 'next-round' });
  expect(table.view.seating.awards).toHaveLength(4);
});

test('until it is rolled, a better detail takes it away', () => {
  const { table, sumi, oru, award } = contest();
  award('Decadence die to Sumi');
  award('Decadence die to Oru');
  expect([table.dice(side(sumi, 'mind')), table.dice(side(oru, 'mind'))]).toEqual([
    '2 Scarlet',
    '2 Scarlet, d4',
  ]);
});
