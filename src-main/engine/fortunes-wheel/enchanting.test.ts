import { expect, test } from 'vitest';
import { card, difficulty, four, FortunesTable } from './table.testkit';

function enchanter() {
  const table = new FortunesTable();
  const by = table.enter('Odile', four(4, 5, 9, 3), {
    fortune: 100,
    hand: '2Wa 3Wa 4Wa 5Wa',
    skills: [['Guile', 'air', 1]],
  });
  const act = (actor = {}) => ({
    type: 'act',
    actor: { character: by, element: 'air', ...actor },
    opposition: difficulty(10),
  });
  const enchant = (from, into) => ({ type: 'enchant-card', by, card: card(from).id, into: card(into) });
  return { table, by, act, enchant, spent: () => 100 - table.fortune(by) };
}

test.each([
  [false, 0, 24],
  [true, 0, 29],
  [true, 7, 36],
])('the sword, fixed %s under dampening %i, costs %i', (fix, value, price) => {
  const { table, by, spent } = enchanter();
  table.play({ type: 'set-dampening', place: null, value });
  table.play({ type: 'find-edge', name: 'Sword', by, properties: four(4, 6, 1, 1), fix });
  expect(spent()).toBe(price);
  table.do({ type: 'end-scene' });
  expect(table.game.edges).toHaveLength(fix ? 1 : 0);
});

test.each([
  ['8Sw', 1, 1, 14],
  ['8Swr', 1, 1, 20],
  ['8Wa', 1, 1, 20],
  ['8War', 1, 1, 26],
  ['8Sw', 2, 1, 20],
  ['8Swr', 2, 1, 26],
  ['6Cur', 1, 2, 12],
  ['4Cu', 1, 1, 8],
])(
  'the 6 of Cups into %s, with suits at %i× and orientation at %i×, costs %i',
  (into, suit, orientation, price) => {
    const { table, act, enchant, spent } = enchanter();
    if (suit === 2) table.set('suit-price', 2);
    if (orientation === 2) table.set('orientation-price', 2);
    table.play(act(), { cards: '6Cu' });
    table.play(enchant('6Cu', into));
    expect(spent()).toBe(price);
    table.expectWholeDeck();
  },
);

test('the price and the new outcome can be seen before paying', () => {
  const { table, by, act, enchant, spent } = enchanter();
  table.play(act(), { cards: '6Cu' });
  expect(JSON.stringify(table.preview(enchant('6Cu', '8Sw')))).toMatch(/14 Fortune.*Won by 1/);
  expect(spent()).toBe(0);
  table.resolve(enchant('6Cu', '8Sw'));
  expect([spent(), table.energy(by, 'air')]).toEqual([13, 3]);
  expect(table.refused(enchant('6Cu', '9Sw')).code).toBe('not-enchantable');
});

test('an oracle’s No can be turned to Yes', () => {
  const { table, enchant } = enchanter();
  table.do({ type: 'ask', question: 'Is it unlocked?', kind: 'yes-no' }, { cards: '4Swr' });
  table.play(enchant('4Swr', '4Sw'));
  expect(table.view.table.centre.verdict.text).toBe('Yes');
  expect(table.lastEntry).toContain('Yes.');
  expect(table.refused(enchant('4Swr', 'M4')).code).toBe('wrong-arcana');
  table.expectReplayToMatch();
});

test('cards from a hand or a creation cannot be enchanted', () => {
  const { table, act, enchant } = enchanter();
  table.play({ type: 'explore-place', name: 'The chapel' }, { cards: '6Cu 7Cu 8Cu 9Cu' });
  expect(table.refused(enchant('6Cu', '7Cu')).code).toBe('not-enchantable');
  table.play(act({ skill: 'Guile' }));
  table.play({ type: 'choose-card', card: 'wands-2' }, { cards: '6Wa' });
  expect(table.refused(enchant('2Wa', '9Wa')).code).toBe('not-enchantable');
});

test('enchanting an edge costs 5 a point', () => {
  const { table, by, spent } = enchanter();
  const item = table.edge('Boathook', by, four(3, 4, 1, 2));
  table.play({ type: 'enchant-edge', item, by, element: 'fire', points: 2 });
  expect([spent(), table.game.edges[0].properties.fire.now]).toEqual([10, 5]);
});

test('a card drawn for a difficulty, a distraction or dampening can be enchanted too', () => {
  const { table, act, enchant, spent } = enchanter();
  table.play({ ...act(), opposition: difficulty('draw') }, { cards: '6Cu 10Cu' });
  table.resolve(enchant('10Cu', '8Cu'));
  expect(table.lastEntry.slice(-3, -1)).toEqual(['against difficulty 8', 'Won by 1.']);
  table.play({ type: 'add-distraction', name: 'Fog', value: 'draw', on: null }, { cards: '5Pe' });
  table.play(enchant('5Pe', '2Pe'));
  expect(table.game.distractions[0].value).toBe(2);
  table.play({ type: 'set-dampening', place: null, value: 'draw' }, { cards: '3Pe' });
  table.play(enchant('3Pe', 'APe'));
  expect(table.game.dampening.here).toBe(1);
  expect(spent()).toBe(12 - 1 + 8 + (5 + 3));
});

test('with enchanting turned off, a win settles at once', () => {
  const { table, by, act } = enchanter();
  table.set('enchanting', false);
  table.play(act(), { cards: '9Cu' });
  expect(table.game.action.stage).toBe('settled');
  expect(table.refused({ type: 'find-edge', name: 'Key', by, properties: four(1, 0, 0, 0) }).code).toBe(
    'no-enchanting',
  );
});
