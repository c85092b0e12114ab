import { describe, expect, test } from 'vitest';
import { DiceTable, pool, side, target } from './table.testkit';

function pupil(school, pools, sheet = {}, points = {}) {
  const table = new DiceTable();
  const character = table.add({ school, pools, ...sheet }, points);
  const refusal = (power) => table.refused({ type: 'use-power', character, power, text: 'More' }).code;
  return { table, character, refusal };
}

describe('the Cloister of Wisdom', () => {
  const monk = (dice, sheet?, points?) => {
    const seated = pupil('cloister', { monk: dice }, sheet, points);
    const fights = (...sources) => side(seated.character, 'body', pool('monk'), ...sources);
    return { ...seated, fights };
  };

  test('1d: martial arts explode, and meditation does not', () => {
    const { table, fights } = monk(1);
    expect(table.dice(fights({ kind: 'meditation' }))).toBe('2 Scarlet, 1 bonus');
    table.roll(fights(), target(5), [6, 2, 1, 6]);
    expect(table.entry).toContain('8 + 6 = 14 against 5');
    expect(table.dice(fights({ kind: 'disciple' }))).toBe('Sumi has not learnt Disciple.');
  });

  test('2d: a FATE point lets martial arts stand in, still exploding', () => {
    const { table, character, fights } = monk(2);
    table.roll(fights({ kind: 'disciple' }), target(5), [6, 1, 1, 1, 1]);
    expect(table.of(character).fate).toBe(4);
  });

  test('3d: a Scarlet die three times a session, and one style', () => {
    const { table, fights } = monk(3, { styles: ['fire', 'air'] });
    expect(table.dice(fights({ kind: 'style', element: 'fire' }))).toContain('2 Scarlet, 4 bonus, +2');
    expect(table.dice(fights({ kind: 'style', element: 'air' }))).toContain('has not mastered');
    const master = fights({ kind: 'vermilion-master' });
    for (let use = 0; use < 3; use++) table.roll(master, target(5));
    expect(table.dice(master)).toContain('until the next session');
    table.do({ type: 'end-session' });
    expect(table.dice(master)).toContain('3 Scarlet');
  });

  test('4d: bonus dice explode too', () => {
    const { table, fights } = monk(4);
    table.roll(fights(), target(5), [1, 1, 6, 3, 2, 1, 1]);
    expect(table.entry).toContain('9 + 2 = 11 against 5');
  });

  test.each([
    [3, 0],
    [4, 1],
  ])('5d: a total of 13 against stress that rolls %i + 10 leaves %i', (face, left) => {
    const { table, character } = monk(5, { pips: { body: 1 } }, { stress: { mind: 1 }, fate: 1 });
    table.roll(side(character, 'body'), { kind: 'stress', trait: 'mind' }, [6, 6, face]);
    expect([table.stress(character)[1], table.of(character).fate]).toEqual([left, 0]);
  });

  test('6d: six free dramatic invocations a session', () => {
    const { table, character, refusal } = monk(6);
    for (let use = 0; use < 6; use++) table.power(character, 'scaled-master', { text: 'The crowd kneels.' });
    expect([refusal('scaled-master'), table.of(character).fate]).toEqual(['used-up', 5]);
  });

  test.each([
    [6, '4 Scarlet'],
    [7, '6 Scarlet'],
  ])('%id: an Immaculate Charm makes %s for the same price', (dice, scarlet) => {
    const { table, fights } = monk(dice, {
      charms: [{ id: 'fist', name: 'Fist', pool: 'monk', effects: { scarlet: 2 } }],
    });
    const [plan] = table.plan(fights({ kind: 'charm', id: 'fist' })).sides;
    expect(plan).toMatchObject({ dice: expect.stringContaining(scarlet), price: '2 Essence' });
  });

  test('7d: all five styles', () => {
    const { table, character } = monk(7);
    expect(table.of(character).offers.filter(({ source }) => source.kind === 'style')).toHaveLength(5);
  });
});

describe('the House of Bells', () => {
  test('one more Soldier die in command, and a Specialty', () => {
    const { table, character } = pupil('bells', { soldier: 1 }, { schoolSpecialty: 'Sieges' });
    const sources = [pool('soldier'), { kind: 'art-of-war' }, { kind: 'specialty', id: 'school' }];
    expect(table.dice(side(character, 'mind', ...sources))).toBe('2 Scarlet, 2 bonus, +2');
  });

  test('reconnoitring is free, once a scene', () => {
    const { table, character, refusal } = pupil('bells', { soldier: 1 });
    table.power(character, 'reconnoitre', { text: 'High ground' });
    expect([refusal('reconnoitre'), table.of(character).fate]).toEqual(['used-up', 5]);
    table.do({ type: 'end-scene' });
    table.power(character, 'reconnoitre', { text: 'A ford' });
    expect(table.view.game.aspects).toMatchObject([{ name: 'A ford' }]);
  });

  test('a brief Tactical Aspect goes with its third free tag', () => {
    const { table, character } = pupil('bells', { soldier: 1 });
    table.power(character, 'tactical-aspect', { text: 'Shields locked', troops: true, brief: true });
    const [{ id, note }] = table.view.game.aspects;
    expect(note).toBe('Tactical, on Sumi’s troops, brief');
    for (let tag = 0; tag < 3; tag++)
      table.roll(side(character, 'body', { kind: 'aspect', owner: null, id }), target(5));
    expect([table.view.game.aspects, table.of(character).fate]).toEqual([[], 4]);
  });
});

describe('the Heptagram', () => {
  const sorcerer = (dice) => {
    const spells = [{ id: 'net', name: 'Net', cost: 10, targets: 'body' }];
    const seated = pupil('heptagram', { sorcerer: dice }, { spells });
    const casting = (...sources) =>
      seated.table.plan(
        side(seated.character, 'mind', ...sources),
        { kind: 'resistance', dice: 3 },
        { spell: 'net' },
      );
    return { ...seated, casting };
  };

  test('1d: a cantrip costs 1 Essence', () => {
    const { table, character, refusal } = sorcerer(1);
    table.power(character, 'cantrip', { text: 'The lamp lights itself.' });
    expect(table.entry).toEqual(['Sumi: Cantrip', 'The lamp lights itself.', 'Sumi: Essence 40 → 39']);
    expect(refusal('scarlet-invocation')).toBe('not-known');
  });

  test('2d: Scarlet Invocation explodes Sorcery, and neither other rolls nor Essence', () => {
    const { table, character, casting } = sorcerer(2);
    table.power(character, 'scarlet-invocation');
    expect([casting().sides[0].dice, table.dice(side(character, 'mind'))]).toEqual([
      '4 Scarlet, Scarlet dice explode',
      '2 Scarlet',
    ]);
    table.play({ type: 'refresh-essence', character }, { dice: [6, 6, 6, 6] });
    expect(table.of(character)).toMatchObject({ essence: 24, fate: 4 });
  });

  test('3d: Words of Power double Mind, for 1 stress and then 2', () => {
    const { table, character, casting } = sorcerer(3);
    table.power(character, 'words-of-power');
    expect(casting().sides[0].dice).toBe('7 Scarlet, 1 penalty');
    table.roll(side(character, 'mind'), target(5));
    table.power(character, 'words-of-power');
    expect([table.stress(character)[1], table.of(character).fate]).toEqual([3, 3]);
  });

  test('4d: Essential Breath restores Mind + Spirit', () => {
    const { table, character } = sorcerer(4);
    table.power(character, 'essential-breath');
    expect(table.of(character)).toMatchObject({ essence: 44, fate: 4 });
  });

  test('5d: five Manifestos a session', () => {
    const { table, character, refusal } = sorcerer(5);
    for (let use = 0; use < 5; use++) table.power(character, 'manifesto', { text: 'An ill-omened hour' });
    expect([table.view.game.aspects.length, refusal('manifesto'), table.of(character).fate]).toEqual([
      5,
      'used-up',
      5,
    ]);
  });

  test('6d: Irresistible Commentary gives the resistance six penalty dice', () => {
    expect(sorcerer(6).casting({ kind: 'irresistible-commentary' }).sides).toMatchObject([
      { price: '1 FATE, 15 Essence' },
      { dice: '3 Scarlet, 6 penalty' },
    ]);
  });
});

describe('the Spiral Academy', () => {
  test('two Specialties come with it', () => {
    const { table, character } = pupil('spiral', { courtier: 1 }, { schoolSpecialty: 'Tax rolls' });
    const specialties = table.of(character).offers.filter(({ source }) => source.kind === 'specialty');
    expect(specialties.map(({ name }) => name)).toEqual(['Tax rolls', 'Ciphers']);
  });

  test('secrets and rivalries cost FATE, and outlast the scene', () => {
    const { table, character } = pupil('spiral', { courtier: 1 });
    table.power(character, 'secret', { text: 'In debt', on: table.addOpponent() });
    table.power(character, 'rivalry', { text: 'Hates the prefect' });
    table.do({ type: 'end-scene' });
    expect([table.view.game.aspects.length, table.of(character).fate]).toEqual([2, 3]);
  });

  test('records are read as often as the better of Courtier and Emissary', () => {
    const { table, character, refusal } = pupil('spiral', { courtier: 1, emissary: 2 });
    for (let use = 0; use < 2; use++) table.power(character, 'record', { text: 'The manifest is short.' });
    expect([refusal('record'), table.of(character).fate]).toEqual(['used-up', 5]);
  });
});

test('an Initiate has the style of their own Element, and no other', () => {
  const table = new DiceTable();
  const monk = table.add({ element: 'fire', school: 'cloister', pools: { monk: 1 }, styles: ['air'] });
  const inStyle = (element) => table.dice(side(monk, 'body', pool('monk'), { kind: 'style', element }));
  expect(inStyle('fire')).toBe('2 Scarlet, 2 bonus, +2, Scarlet dice explode');
  expect(inStyle('air')).toBe('Sumi has not mastered the Air Dragon style.');
});
