import { expect, test } from 'vitest';
import { difficulty, four, FortunesTable } from './table.testkit';

function smithy(aims) {
  const table = new FortunesTable();
  const maker = table.enter('Wren', four(4, 4, 4, 4), { fortune: 40 });
  table.play({ type: 'begin-task', name: 'Blade', maker, product: { kind: 'edge' }, aims });
  const work = (cards) =>
    table.resolve({ type: 'work', task: table.game.tasks[0].id, actor: { character: maker } }, cards);
  const finish = () => table.play({ type: 'finish-task', task: table.game.tasks[0].id });
  return { table, maker, work, finish };
}

test('each Element is built in turn, against its aim and what is built so far', () => {
  const { table, maker, work, finish } = smithy(four(5, 3, 0, 0));
  work('4Wa');
  table.do({ type: 'end-scene' });
  table.play({ type: 'add-distraction', name: 'Smoke', value: 1, on: maker });
  work('4Pe');
  expect(table.lastEntry).toEqual([
    'Wren works on the Power of Blade',
    'Fire 4 + 4 of Coins = 8',
    'against Blade: aim 5 + built so far 3 + Smoke 1 = 9',
    'Lost by 1.',
    'Power 3 → 2 of 5',
    '2 hours so far.',
  ]);
  work('M21');
  expect(table.game.tasks[0]).toMatchObject({ progress: four(5, 0, 0, 0), building: 'earth' });
  expect(table.refused({ type: 'finish-task', task: table.game.tasks[0].id }).code).toBe('unfinished');
  work('9Wa');
  expect(table.fortune(maker)).toBe(40);
  finish();
  expect(table.fortune(maker)).toBe(32);
  expect(table.game.edges[0].fixes).toEqual([
    { element: 'fire', price: 5 },
    { element: 'earth', price: 3 },
  ]);
});

test('a miss at 0 only costs time, and one that brings an Element down to 0 breaks the whole item', () => {
  const { table, work } = smithy(four(2, 9, 0, 0));
  work('9Wa');
  work('2Wa');
  expect(table.game.tasks[0]).toMatchObject({ progress: four(2, 0, 0, 0), time: 2 });
  work('6Wa');
  work('3Wa');
  expect(table.game.tasks[0]).toMatchObject({ progress: four(0, 0, 0, 0), time: 4 });
});

test('an unfixed Element wears with use until it is repaired or fixed', () => {
  const { table, maker, work, finish } = smithy(four(3, 0, 0, 0));
  work('9Wa');
  finish();
  const item = table.game.edges[0].id;
  const strike = (cards) =>
    table.resolve(
      { type: 'act', actor: { character: maker, element: 'fire', edges: [item] }, opposition: difficulty(9) },
      cards,
    );
  strike('2Wa');
  expect(table.lastEntry).toContain('Blade: Power 3 → 2');
  table.play({ type: 'begin-repair', item, maker });
  work('5Wa');
  finish();
  table.play({ type: 'fix-item', item, by: maker, element: 'fire' });
  strike('2Pe');
  expect(table.game.edges[0].properties.fire).toEqual({ full: 3, now: 3, wears: false });
  expect(table.fortune(maker)).toBe(40 - 3 - 1 - 3);
});
