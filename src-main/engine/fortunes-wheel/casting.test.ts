import { expect, test } from 'vitest';
import { four, FortunesTable } from './table.testkit';

function witch(form = 'rote', properties = four(4, 1, 8, 2)) {
  const table = new FortunesTable();
  const id = table.enter('Isaude', four(9, 4, 5, 1), { fortune: 50 });
  const foe = table.enter('Wight', four(2, 2, 9, 2));
  const spell = (more = {}) => ({
    type: 'add-spell',
    name: 'Ember',
    owner: id,
    master: 'fire',
    target: 'water',
    properties,
    form,
    ...more,
  });
  table.play(spell());
  const item = table.game.spells[0].id;
  const cast = {
    type: 'cast',
    spell: item,
    actor: { character: id },
    opposition: { kind: 'character', character: foe, element: 'earth', card: false },
  };
  return { table, id, foe, spell, cast, item };
}

test('a spell drains its Master Element, costs Fortune, and attacks with its Power', () => {
  const { table, cast } = witch();
  table.play({ type: 'set-dampening', place: null, value: 'draw' }, { cards: '2Cu' });
  table.resolve(cast, '10Wa');
  expect(table.lastEntry).toEqual([
    'Isaude casts Ember',
    'Drain: 11 − 8 = 3 Fire',
    'Isaude: Fire 9 → 6',
    'Price: Elements 15 + dampening 2 = 17 Fortune',
    'Isaude: Fortune 50 → 33 (−17)',
    'Power 4 + 10 of Wands − dampening 2 = 12',
    'against Wight: Water 9',
    'Won by 3.',
    'Wight: Water 9 → 6',
    'Isaude: Fortune 33 → 36 (+3)',
  ]);
});

test('a place whose card is above the world’s dampening amplifies magic', () => {
  const { table, id, cast } = witch();
  table.play({ type: 'set-dampening', place: null, value: 3 });
  table.play({ type: 'explore-place', name: 'The ring' });
  table.do({ type: 'end-scene' });
  table.play({ type: 'set-dampening', place: table.game.place, value: 'draw' }, { cards: '5Cu' });
  table.resolve(cast, '3Wa');
  expect(table.lastEntry).toContain('Power 4 + 3 of Wands + amplification 2 = 9');
  expect(table.fortune(id)).toBe(50 - 15 + 2);
  table.play({ type: 'go-to', place: null });
  expect(table.game.dampening.here).toBe(3);
});

test('without the Magic Fortune table a spell costs energy alone, and needs it', () => {
  const { table, id, cast } = witch('rote', four(4, 1, 5, 2));
  table.set('magic-fortune', false);
  table.resolve(cast, 'AWa');
  expect([table.fortune(id), table.energy(id, 'fire')]).toEqual([50, 3]);
  expect(table.refused(cast).message).toBe('Ember drains 6 Fire, and Isaude has 3.');
});

test('Earth limits the Power that can be memorised, and Air the number of spells', () => {
  const { table, spell, item } = witch();
  expect(table.refused(spell()).code).toBe('memory-full');
  table.play({ type: 'keep-spell', item, form: 'tome' });
  expect(table.refused(spell({ properties: four(5, 1, 1, 1) })).code).toBe('too-powerful');
  table.play(spell());
});

test('in a conflict, reading takes a turn for each point of Power, and a scroll serves once', () => {
  const { table, id, foe, cast } = witch('scroll', four(2, 1, 8, 2));
  table.play({
    type: 'begin-conflict',
    fighters: [id, foe].map((character) => ({ character, element: 'fire' })),
  });
  table.play(cast, {});
  expect(table.lastEntry).toEqual(['Isaude reads Ember', 'Action 1 of 2.']);
  table.play({ type: 'pass' });
  table.resolve({ type: 'again' }, '8Wa');
  expect(table.energy(foe, 'water')).toBe(8);
  expect(table.game.spells).toEqual([]);
});

test('fixing a scroll costs 5 and keeps it', () => {
  const { table, id, cast, item } = witch('scroll');
  table.play({ type: 'fix-item', item, by: id });
  expect(table.fortune(id)).toBe(45);
  table.resolve(cast, '8Wa');
  expect(table.game.spells).toHaveLength(1);
});

test('a blood sacrifice earns 1 Fortune for each point of Earth', () => {
  const { table, id, foe } = witch();
  const sacrifice = { type: 'sacrifice', by: id, victim: foe, willing: true };
  expect(table.refused({ ...sacrifice, damage: 3 }).code).toBe('too-little-blood');
  table.play({ ...sacrifice, damage: 2 });
  expect([table.fortune(id), table.sheet(foe).incapacitated]).toEqual([52, true]);
});
