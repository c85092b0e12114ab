import { expect, test } from 'vitest';
import { DiceTable, opponent, side, traits } from './table.testkit';

const experts = (...names) => names.map((name) => ({ id: name, name, dice: 1 }));

const SAMPLES = [
  [
    'Sesus Reth-Te',
    traits(3, 3, 4),
    { assassin: 3, courtier: 2, emissary: 2 },
    experts('Demimonde', 'Silver-tongue', 'Poisoner'),
    12,
  ],
  ['Cathak Agni', traits(6, 2, 2), { assassin: 1, emissary: 2, soldier: 3, scholar: 1, monk: 3 }, [], 4],
  [
    'Tepet Cloud',
    traits(3, 4, 3),
    { courtier: 1, emissary: 3, scholar: 1, soldier: 2 },
    experts('Horsewoman', 'Writer', 'Merchant'),
    12,
  ],
  [
    'Mnemon Ash',
    traits(2, 5, 3),
    { courtier: 2, emissary: 1, scholar: 3, soldier: 1 },
    experts('Lorekeeper', 'Linguist', 'Abolitionist'),
    15,
  ],
];

const notices = (table, sheet) =>
  table
    .query({ type: 'sheet', sheet: { name: 'Ash', traits: traits(3, 3, 4), ...sheet } })
    .notices.map(({ text }) => text);

test.each(SAMPLES)('%s can be entered as printed', (name, traits, pools, experts, essence) => {
  const table = new DiceTable();
  table.do({ type: 'set-option', option: 'essence', value: 'product' });
  const character = table.of(table.create({ name, traits, pools, experts }));
  expect(character).toMatchObject({ essence, sheet: { traits, pools, experts } });
  const aboutDice = character.notices.filter(({ about }) => ['traits', 'pools', 'experts'].includes(about));
  expect(aboutDice).toEqual([{ about: 'pools', text: 'Action dice: 1 still to choose.' }]);
});

test.each([
  [{ traits: traits(7, 2, 1) }, 'Body starts with at most 6 dice.'],
  [{ traits: traits(4, 4, 4) }, 'Trait dice: 2 over the starting 10.'],
  [{ pools: { soldier: 4 } }, 'Soldier starts with at most 3 dice.'],
  [{ element: 'wood' }, 'Wood needs at least 1 die in Emissary.'],
  [{ school: 'cloister' }, 'The Cloister of Wisdom needs at least 1 die in Immaculate Monk.'],
  [{ school: 'bells' }, 'The House of Bells needs at least 1 die in Soldier.'],
  [{ school: 'heptagram' }, 'The Heptagram needs at least 1 die in Sorcerer.'],
  [{ school: 'spiral' }, 'The Spiral Academy needs at least 1 die in Courtier or Emissary.'],
  [{ school: 'heptagram' }, 'Charms: 3 still to choose.'],
  [{ school: 'spiral' }, 'Specialties: 5 still to choose.'],
  [{ school: 'spiral', element: 'air' }, 'Aspects: 3 still to choose.'],
])('%j gives the notice “%s”', (sheet, text) => {
  expect(notices(new DiceTable(), sheet)).toContain(text);
});

test('the Expert dice follow the option', () => {
  const table = new DiceTable();
  table.do({ type: 'set-option', option: 'expert-dice', value: 5 });
  expect(notices(table, { pools: { sorcerer: 1 } })).toContain('Expert dice: 4 still to choose.');
});

test.each([
  [{ name: ' ' }, 'A character needs a name.'],
  [{ traits: traits(0, 3, 3) }, 'Body must be a whole number from 1 to 20.'],
  [{ pools: { sorcerer: 7 } }, 'Sorcerer stops at 6 dice without an Artifact.'],
  [{ charms: [{ id: 'a', name: 'Idle', effects: {} }] }, 'Idle: A Charm needs at least one effect.'],
  [
    { combos: [{ id: 'c', name: 'Pair', charms: ['a', 'b'] }] },
    'Pair must be made of different Charms from this sheet.',
  ],
])('%j is refused', (fault, message) => {
  const sheet = { name: 'Ash', traits: traits(3, 3, 4), ...fault };
  expect(new DiceTable().refused({ type: 'create-character', sheet }).message).toBe(message);
});

test('the first Essence is rolled on Mind + Spirit dice, and a quick opponent has none', () => {
  const table = new DiceTable();
  expect(table.of(table.create({ name: 'Ash', traits: traits(5, 2, 1) }, [6, 5, 1]))).toMatchObject({
    essence: 12,
    fate: 5,
  });
  expect(table.of(table.addOpponent())).toMatchObject({ essence: 0, fate: 0, notices: [] });
});

test('an edit is recorded as what changed', () => {
  const table = new DiceTable();
  const character = table.add({ pools: { soldier: 1 } });
  const { sheet } = table.of(character);
  table.play({ type: 'edit-character', character, sheet: { ...sheet, name: 'Ren', pools: { soldier: 2 } } });
  expect(table.entry).toEqual([
    'Ren’s sheet is changed by hand',
    'Name: Sumi → Ren',
    'Pools: Soldier 1 → Soldier 2',
  ]);
});

test('removing someone in the middle of their roll leaves nothing hanging', () => {
  const table = new DiceTable();
  const [sumi, character] = [table.add({ element: 'air' }), table.addOpponent()];
  table.play({ type: 'place-aspect', name: 'Cornered', on: character });
  table.roll(side(sumi, 'body'), opponent(character), [6, 6, 1], { conflict: 'body' });
  table.play({ type: 'remove-character', character });
  expect(table.view.game).toMatchObject({
    choice: null,
    lastRoll: null,
    aspects: [],
    characters: [{ id: sumi }],
  });
  expect(table.view.table.centre.kind).toBe('empty');
});
