import { expect, test } from 'vitest';
import { DiceTable, opponent, pool, side, target, traits } from './table.testkit';

const SPELLS = [
  { id: 'kiln', name: 'Kiln', cost: 15, targets: 'body', harms: true, aspects: ['Scorched', 'Blinded'] },
  { id: 'demon', name: 'Demon', cost: 20, targets: 'conjuring', bindings: 1 },
  { id: 'net', name: 'Net', cost: 10, targets: 'body' },
];
const resistance = (dice) => ({ kind: 'resistance', dice });

function seat(sheet = {}) {
  const table = new DiceTable();
  const charms = [{ id: 'clear', name: 'Clear', effects: { heighten: 1 } }];
  const ash = table.add(
    {
      name: 'Ash',
      school: 'heptagram',
      traits: traits(2, 4, 3),
      pools: { sorcerer: 1, scholar: 1 },
      spells: SPELLS,
      charms,
      ...sheet,
    },
    { fate: 0 },
  );
  return { table, ash, caster: side(ash, 'mind'), oru: table.addOpponent('Oru', 2) };
}

test('a spell is paid for, resisted, traded back for Essence, and leaves Aspects and stress', () => {
  const { table, ash, caster, oru } = seat();
  table.roll(caster, opponent(oru), [4, 4, 4, 4, 1, 1, 2, 2], { spell: 'kiln' });
  expect(table.verdict).toBe('The spell takes hold, two Whammies: Effect 13');
  expect(table.choice.trades.at(-1)).toEqual({ essence: 6, margin: 1, aspects: 2 });
  expect(table.refused({ type: 'recapture', essence: 7 }).message).toBe(
    'This casting can give back at most 6 Essence.',
  );
  table.play({ type: 'recapture', essence: 4 });
  expect(table.choice).toEqual({ kind: 'aspects', count: 3, suggested: ['Scorched', 'Blinded'] });
  expect(table.refused({ type: 'impose-aspects', aspects: ['A', 'B', 'C', 'D'] }).code).toBe(
    'too-many-aspects',
  );
  table.play({ type: 'impose-aspects', aspects: ['Scorched', 'Blinded', 'Gasping'] });
  expect(table.choice).toMatchObject({ who: 'Oru', stress: 2 });
  expect(table.of(ash).essence).toBe(40 - 15 + 4);
  expect(table.view.game.aspects.at(-1)).toMatchObject({ name: 'Gasping', note: 'Kiln, on Oru' });
});

test('recapture never returns more than was spent', () => {
  const { table, caster } = seat();
  table.roll(caster, target(1), [6, 6, 6, 6, 6, 6], { spell: 'net' });
  expect(table.choice.trades.at(-1)).toEqual({ essence: 10, margin: 9, aspects: 2 });
});

test('a spell that is resisted costs its Essence and harms nobody', () => {
  const { table, ash, caster, oru } = seat();
  table.roll(caster, opponent(oru), [1, 1, 1, 1, 1, 1, 6, 6], { spell: 'kiln' });
  expect([table.verdict, table.choice, table.of(ash).essence]).toEqual([
    'The spell fails: Short by 7',
    null,
    25,
  ]);
});

test('a conjuring meets at least three dice, and what comes must be bound', () => {
  const { table, caster } = seat();
  expect(table.dice(caster, target(5), { spell: 'demon' })).toBe(
    'A conjuring is resisted by at least 3 dice.',
  );
  table.roll(caster, resistance(1), [1, 1, 1, 1, 1, 1, 1, 1, 2], { spell: 'demon' });
  expect(table.choice).toMatchObject({ kind: 'aspects', count: 3 });
  const against = { kind: 'conjured', id: table.view.game.conjured[0].id };
  table.roll(caster, against, [1, 1, 1, 1, 1, 1, 6, 6, 6]);
  expect(table.entry.at(-1)).toBe('Demon stays unbound.');
  table.roll(caster, against, [6, 6, 6, 6, 6, 6, 1, 1, 1]);
  expect(table.entry.at(-1)).toBe('Demon is bound.');
  table.play({ type: 'dismiss', conjured: against.id });
  expect(table.view.game.conjured).toEqual([]);
});

test('Sorcery is Mind, Sorcerer and Scholar, and never a Charm', () => {
  const { table, ash } = seat();
  const cast = (...asked) => table.dice(side(ash, ...asked), resistance(3), { spell: 'net' });
  expect(cast('mind', { kind: 'charm', id: 'clear' })).toBe('Sorcery cannot be combined with a Charm.');
  expect(cast('spirit')).toBe('Sorcery is always rolled with Mind.');
  expect(cast('mind', pool('soldier'))).toContain('no other Action Pool');
  table.play({ type: 'use-charm', character: ash, charm: 'clear' });
  expect(cast('mind')).toContain('Charms and Sorcery cannot share');
  table.play({ type: 'pass', character: ash });
  expect([cast('mind'), cast('mind', pool('scholar'))]).toEqual(['5 Scarlet, 1 bonus', '5 Scarlet, 1 bonus']);
});

test('recapture leaves a margin of at least 1', () => {
  const { table, caster } = seat();
  table.roll(caster, resistance(1), [1, 1, 1, 1, 1, 1, 1], { spell: 'net' });
  expect(table.choice.trades.map(({ margin }) => margin)).toEqual([4, 2]);
  expect(table.refused({ type: 'recapture', essence: 2 }).code).toBe('too-much');
});

test('a spell that an Earth Anima turns aside leaves no stress and no Aspect', () => {
  const { table, caster } = seat();
  const rock = table.add({ name: 'Rock', element: 'earth' }, { fate: 0 });
  table.power(rock, 'anima');
  table.roll(caster, opponent(rock), [1, 1, 1, 1, 1, 1, 1, 1], { spell: 'kiln' });
  expect(table.verdict).toBe('The spell is turned aside: Effect 3 − Earth Anima 5, so no harm is done');
  expect([table.choice, table.view.game.aspects]).toEqual([null, []]);
});

test('a roll that waits for a choice which has since gone can be kept', () => {
  const { table, ash, caster } = seat();
  table.roll(caster, resistance(1), [1, 1, 1, 1, 1, 1, 1], { spell: 'net' });
  table.play({ type: 'correct', character: ash, stress: { body: 3 } });
  expect(table.refused({ type: 'recapture', essence: 1 }).code).toBe('taken-out');
  table.play({ type: 'keep' });
  expect(table.choice.kind).toBe('aspects');
});

test('a Words of Power that would take out its user says so first', () => {
  const { table, ash } = seat({ pools: { sorcerer: 3 } });
  table.play({ type: 'correct', character: ash, fate: 5 });
  const warnings = [1, 2, 3].map(() => {
    const { warning } = table.of(ash).powers.find(({ id }) => id === 'words-of-power');
    table.power(ash, 'words-of-power');
    table.play({ type: 'pass', character: ash });
    return warning;
  });
  expect(warnings).toEqual([null, null, expect.stringContaining('3 Mind stress, which takes Ash out')]);
});

test('only the Heptagram’s pupils can cast', () => {
  const { table, caster } = seat({ school: 'bells' });
  expect(table.refused({ type: 'roll', actor: caster, against: target(5), spell: 'net' }).code).toBe(
    'no-sorcery',
  );
});
