import { expect, test } from 'vitest';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';
import { DiceTable, pool, side, target, traits } from './table.testkit';

const CHARMS = [
  { id: 'spark', name: 'Spark', pool: 'soldier', effects: { scarlet: 2 } },
  { id: 'coals', name: 'Coals', effects: { heighten: 1 } },
  { id: 'torch', name: 'Torch', effects: { ebon: 1 }, confer: true },
  { id: 'fan', name: 'Fan', pool: 'courtier', insteadOf: 'soldier', effects: { swap: 1, range: 1 } },
  { id: 'heron', name: 'Heron', quirk: 'Water bears her.', effects: { miracle: 1 } },
];
const charm = (id, strength?) => ({ kind: 'charm', id, strength });

function seat() {
  const table = new DiceTable();
  const combos = [{ id: 'blaze', name: 'Blaze', charms: ['spark', 'coals'] }];
  return { table, character: table.add({ pools: { soldier: 1 }, charms: CHARMS, combos }) };
}

test.each([
  [{ scarlet: 3 }, '3 Essence', null],
  [{ scarlet: 1, ebon: 1 }, '2 Essence', null],
  [{ scarlet: 1, range: 1 }, '3 Essence', null],
  [{ heighten: 1, miracle: 1, swap: 1 }, '4 Essence', null],
  [{}, '0 Essence', 'A Charm needs at least one effect.'],
  [{ scarlet: 3, range: 1 }, '5 Essence', 'A Charm holds at most 3 Essence of effects, and this one has 4.'],
])('%j costs %s', (effects, price, why) => {
  expect(new DiceTable().query({ type: 'charm', effects })).toMatchObject({ price, why });
});

test('Amplify serves its own pool, at any strength, for the round', () => {
  const { table, character } = seat();
  const plain = side(character, 'body', pool('soldier'));
  expect(table.dice(side(character, 'body', charm('spark')))).toBe(
    'Spark works only on a roll that uses Soldier.',
  );
  table.play({ type: 'next-round' });
  table.roll(side(character, 'body', pool('soldier'), charm('spark', 3)), target(5));
  expect([table.of(character).essence, table.dice(plain), table.dice(side(character, 'body'))]).toEqual([
    37,
    '5 Scarlet, 1 bonus',
    '2 Scarlet',
  ]);
  expect(table.refused({ type: 'use-charm', character, charm: 'coals' }).code).toBe('one-charm');
  table.play({ type: 'next-round' });
  expect(table.dice(plain)).toBe('2 Scarlet, 1 bonus');
});

test('while rounds are not counted, Amplify lasts for one roll', () => {
  const { table, character } = seat();
  const actor = side(character, 'body', pool('soldier'));
  table.play({ type: 'use-charm', character, charm: 'spark' });
  table.roll(actor, target(5), [1, 1, 1, 1, 1]);
  expect(table.dice(actor)).toBe('2 Scarlet, 1 bonus');
});

test('a Combo pays for all its Charms, and its Heightened Bonus lasts the scene without stacking', () => {
  const { table, character } = seat();
  const combo = side(character, 'body', pool('soldier'), charm('blaze'));
  expect(table.dice(side(character, 'body', pool('soldier'), charm('spark'), charm('coals')))).toContain(
    'take a Combo',
  );
  table.roll(combo, target(5), [1, 1, 1, 1, 1, 1]);
  expect([table.of(character).essence, table.dice(side(character, 'mind')), table.dice(combo)]).toEqual([
    37,
    '2 Scarlet, 1 bonus',
    '4 Scarlet, 2 bonus',
  ]);
  table.do({ type: 'end-scene' });
  expect(table.dice(side(character, 'mind'))).toBe('2 Scarlet');
});

test('Confer costs one more for each person, and gives them the effect', () => {
  const { table, character } = seat();
  const conferOn = [table.addOpponent('Oru'), table.addOpponent('Ren')];
  expect(table.refused({ type: 'use-charm', character, charm: 'spark', conferOn }).code).toBe('no-confer');
  table.play({ type: 'use-charm', character, charm: 'torch', conferOn });
  expect(table.entry).toContain('Amplify 1 + Confer 2 = 3 Essence');
  expect([character, ...conferOn].map((id) => table.dice(side(id, 'body')))).toEqual([
    '2 Scarlet',
    '1 Scarlet, 1 bonus',
    '1 Scarlet, 1 bonus',
  ]);
});

test('Range, Swap and Miracle charge their cost and are written down', () => {
  const { table, character } = seat();
  table.roll(side(character, 'body', pool('courtier'), charm('fan')), target(5));
  expect(table.entry[1]).toContain('Fan (at range, Courtier in place of Soldier)');
  table.play({ type: 'use-charm', character, charm: 'heron' });
  expect(table.entry).toEqual([
    'Sumi uses Heron',
    'Water bears her.',
    'Miracle 1 = 1 Essence',
    'Sumi: Essence 37 → 36',
  ]);
});

test('a Charm that cannot be paid for is refused, and its offer says why', () => {
  const { table, character } = seat();
  table.play({ type: 'correct', character, essence: 1 });
  const { message } = table.refused({ type: 'use-charm', character, charm: 'spark' });
  expect(message).toBe('That costs 2 Essence, and Sumi has 1.');
  expect(table.of(character).offers.find(({ name }) => name === 'Spark')).toMatchObject({
    why: message,
    pool: 'soldier',
    adds: '2 Scarlet',
  });
});

test('every starting Charm and spell can go on a sheet', () => {
  const table = new DiceTable();
  const id = table.create({
    name: 'Ash',
    traits: traits(2, 5, 3),
    charms: STARTING_CHARMS,
    spells: STARTING_SPELLS,
  });
  expect([table.of(id).charms.length, table.of(id).spells.length]).toEqual([21, 6]);
});

test('a Combo says which of its Charms is paid for and no help to this roll', () => {
  const table = new DiceTable();
  const sumi = table.add({
    pools: { soldier: 1 },
    charms: [
      { id: 'a', name: 'Spark', pool: 'soldier', effects: { scarlet: 1 } },
      { id: 'b', name: 'Pearl', pool: 'courtier', effects: { scarlet: 2 } },
    ],
    combos: [{ id: 'c', name: 'Both', charms: ['a', 'b'] }],
  });
  const [own] = table.plan(side(sumi, 'body', pool('soldier'), { kind: 'charm', id: 'c' })).sides;
  expect(own.parts.at(-1).adds).toBe('1 Scarlet, Pearl needs Courtier');
  expect(own.price).toBe('3 Essence');
});
