import { describe, expect, test } from 'vitest';
import { DiceTable, opponent, pool, side, target, traits } from './table.testkit';

const SUMI = {
  traits: traits(3, 3, 4),
  pools: { courtier: 2, assassin: 3 },
  experts: [{ id: 'poisoner', name: 'Poisoner', dice: 2 }],
  specialties: [
    { id: 'innuendo', name: 'Innuendo' },
    { id: 'tea', name: 'Tea' },
  ],
};
const INNUENDO = { kind: 'specialty', id: 'innuendo' };
const STUNT = { kind: 'stunt', setback: 'Oru takes offence' };
const WATER = { ...SUMI, element: 'water' };
const element = (owner) => ({ owner, id: 'element' });

describe('a roll against a target', () => {
  test('the journal says who, what for, against what, the sum and the outcome, with the table’s dice', () => {
    const table = new DiceTable();
    const actor = side(table.add(SUMI), 'spirit', pool('courtier'), INNUENDO, STUNT);
    const { events } = table.play(
      { type: 'roll', actor, against: target(20), purpose: 'hint at the ledgers' },
      { dice: [6, 5, 4, 2, 5, 1, 6, 2] },
    );
    expect(table.entry).toEqual([
      'Sumi: hint at the ledgers',
      'Sumi rolls Spirit (4 Scarlet), Courtier (2 bonus), Innuendo (+2), Stunt (exploding d6, risking “Oru takes offence”)',
      '6 + 5 + 4 + 5 + Stunt 8 + Innuendo 2 = 30 against 20',
      'Success, two Whammies. Margin 10.',
    ]);
    const [thrown] = table.view.table.centre.throws;
    expect(thrown.setAside).toBe('Two lowest set aside');
    expect(events.find(({ type }) => type === 'recorded').result.dice[0].dice).toEqual(thrown.dice);
    expect(table.choice).toBeNull();
  });

  test.each([
    [[3, 3, 3], 'Failure: Short by 1'],
    [[3, 3, 4], 'Success: Margin 0'],
    [[4, 5, 5], 'Success: Margin 4'],
    [[5, 5, 5], 'Success, one Whammy: Margin 5'],
  ])('%j against 10 is %s', (dice, verdict) => {
    const table = new DiceTable();
    table.roll(side(table.add(SUMI), 'body'), target(10), dice);
    expect(table.verdict).toBe(verdict);
  });

  test.each([
    [[], '13 dice = 39 against 10'],
    [[INNUENDO], '39 on 13 dice + Innuendo 2 = 41 against 10'],
  ])('a long row of dice gives each figure once, with %j', (parts, sum) => {
    const table = new DiceTable();
    const giant = table.add({ ...SUMI, traits: traits(13, 3, 3) });
    table.roll(side(giant, 'body', ...parts), target(10), Array(13).fill(3));
    expect(table.entry).toContain(sum);
  });

  test('pips, an Expert Pool, Specialties, helpers, stress and the situation all count', () => {
    const table = new DiceTable();
    const sumi = table.add({ ...SUMI, pips: { body: 1 } }, { stress: { body: 1 } });
    const helper = { kind: 'helper', character: table.addOpponent('Oru', 2), trait: 'mind' };
    const sources = [
      pool('assassin'),
      { kind: 'expert', id: 'poisoner' },
      INNUENDO,
      { kind: 'specialty', id: 'tea' },
    ];
    const situation = [
      { kind: 'bonus', dice: 1 },
      { kind: 'penalty', dice: 3 },
    ];
    expect(table.dice(side(sumi, 'body', ...sources, helper, ...situation))).toBe('3 Scarlet, 4 bonus, +5');
  });

  test.each([
    [[pool('courtier'), pool('assassin')], 'Action Pools do not stack'],
    [[INNUENDO, INNUENDO], 'cannot count twice'],
    [[{ kind: 'stunt', setback: ' ' }], 'Name the Stunt’s setback'],
    [[{ kind: 'bonus', dice: 58 }], 'at most 60 Scarlet and Ebon dice, and this one has 61'],
    [[{ kind: 'bonus', dice: -1 }], 'bonus dice must be a whole number from 0 to 60'],
    [[{ kind: 'penalty', dice: 'two' }], 'penalty dice must be a whole number'],
    [[{ kind: 'specialty', id: 'gone' }], 'That Specialty is no longer there'],
  ])('%j is refused', (sources, sentence) => {
    const table = new DiceTable();
    const actor = side(table.add(SUMI), 'body', ...sources);
    expect(table.refused({ type: 'roll', actor, against: target(10) }).message).toContain(sentence);
  });

  test('the setback follows a first face of 1, even on a success, and no other 1', () => {
    const table = new DiceTable();
    const actor = side(table.add(SUMI), 'body', STUNT);
    table.roll(actor, target(10), [6, 6, 6, 1]);
    expect(table.entry.at(-1)).toBe('The Stunt die shows 1, so Sumi suffers the setback: Oru takes offence');
    table.roll(actor, target(10), [1, 1, 1, 6, 1]);
    expect(table.entry.at(-1)).toBe('Success. Margin 0.');
  });

  test('the Decadence die goes to one player a round, with +1 for their own', () => {
    const table = new DiceTable();
    const [sumi, agni] = [table.add(SUMI), table.add({ name: 'Agni' })];
    const decadence = { kind: 'decadence', own: true };
    expect(table.dice(side(sumi, 'body', decadence), opponent(agni, 'body', decadence))).toContain(
      'Only one player',
    );
    table.play({ type: 'next-round' });
    table.roll(side(sumi, 'body', decadence), target(10), [1, 1, 1, 4]);
    expect(table.entry).toContain('1 + 1 + 1 + Decadence 4 + Own decadence 1 = 8 against 10');
    expect(table.dice(side(agni, 'body', decadence))).toBe('The Decadence die has gone to Sumi this round.');
    table.play({ type: 'next-round' });
    expect(table.dice(side(agni, 'body', { ...decadence, own: false }))).toBe('2 Scarlet, d4');
  });
});

describe('after the roll', () => {
  test('each Aspect buys a die or a reroll, once', () => {
    const table = new DiceTable();
    const sumi = table.add({ ...WATER, school: 'spiral' });
    table.roll(side(sumi, 'body', { kind: 'aspect', ...element(sumi) }), target(10), [1, 1, 1, 1]);
    expect(table.choice.rerolls.map(({ name }) => name)).toEqual(['Spiral Academy']);
    expect(table.refused({ type: 'reroll', character: sumi, aspect: element(sumi) }).code).toBe('twice');
    table.play(
      { type: 'reroll', character: sumi, aspect: { owner: sumi, id: 'school' } },
      { dice: [4, 4, 4, 4] },
    );
    expect([table.verdict, table.of(sumi).fate, table.choice]).toEqual([
      'Success, one Whammy: Margin 6',
      3,
      null,
    ]);
  });

  test('nobody is stopped for a reroll that they cannot pay for', () => {
    const table = new DiceTable();
    table.roll(side(table.add(WATER, { fate: 0 }), 'body'), target(10));
    expect(table.choice).toBeNull();
  });

  test('a choice outlasts an oracle reading', () => {
    const table = new DiceTable();
    table.roll(side(table.add(WATER), 'body'), target(10));
    table.do({ type: 'draw' });
    table.play({ type: 'keep' });
    expect(table.view.table.centre.kind).toBe('dice');
  });

  test('repeating keeps the waiting roll, and spends no FATE again', () => {
    const table = new DiceTable();
    const sumi = table.add({ ...WATER, school: 'spiral' });
    expect(table.refused({ type: 'repeat-roll' }).code).toBe('no-roll');
    table.roll(side(sumi, 'body', STUNT, { kind: 'aspect', ...element(sumi) }), target(10), [1, 1, 1, 1, 1]);
    table.play({ type: 'repeat-roll' }, { dice: [2, 2, 2, 2] });
    expect(table.journal.at(-2).at(-1)).toContain('suffers the setback');
    expect(table.of(sumi).fate).toBe(4);
  });
});

describe('opposed rolls and conflict', () => {
  const duel = (dice) => {
    const table = new DiceTable();
    const [sumi, oru] = [table.add(SUMI), table.addOpponent('Oru', 2)];
    table.roll(side(sumi, 'body'), opponent(oru), dice, { conflict: 'body' });
    return { table, sumi, oru };
  };

  test('a tie changes nothing', () => {
    const { table } = duel([2, 2, 2, 3, 3]);
    expect([table.verdict, table.choice]).toEqual(['A tie: Nothing changes', null]);
  });

  test('the loser takes one stress and one a Whammy, and is taken out when it passes the Trait', () => {
    const { table, oru } = duel([4, 4, 4, 1, 1]);
    expect(table.choice).toEqual({ kind: 'stress', who: 'Oru', trait: 'body', stress: 3 });
    table.play({ type: 'take-stress', trait: 'body', stress: 3 });
    expect(table.entry.slice(-2)).toEqual(['Oru: Body stress 0 → 3', 'Oru is taken out: incapacitated.']);
    expect(table.dice(side(oru, 'body'))).toContain('Oru is incapacitated');
    table.do({ type: 'end-scene' });
    expect(table.dice(side(oru, 'body'))).toBe('2 Scarlet, 2 penalty');
  });

  test('the attacker can lose too, and the amount can be changed first', () => {
    const { table, sumi } = duel([1, 1, 1, 2, 2]);
    expect(table.verdict).toBe('Oru wins: Margin 1');
    table.play({ type: 'take-stress', trait: 'spirit', stress: 2 });
    expect(table.stress(sumi)).toEqual([0, 0, 2]);
    expect(table.entry).toContain('The table sets the stress by hand: Sumi takes 2.');
  });

  test('the odds of an opposed roll count ties apart', () => {
    const table = new DiceTable();
    const { odds } = table.plan(side(table.addOpponent('Ash'), 'body'), opponent(table.addOpponent()));
    expect([odds.success, odds.tie, ...odds.whammies].map((chance) => Math.round(chance * 36))).toEqual([
      15, 6, 1,
    ]);
    // Two dice beat one in 181 of 216 ways, and the better of two in 125.
    expect(odds.oneMore.scarlet).toBeCloseTo((181 - 90) / 216, 12);
    expect(odds.oneMore.bonus).toBeCloseTo((125 - 90) / 216, 12);
  });

  test('a player spends only their own character’s points', () => {
    const table = new DiceTable({ style: 'gm' });
    const [sumi, agni] = [table.add(WATER), table.add({ name: 'Agni', element: 'fire' })];
    table.seat = `player:${sumi}`;
    expect(table.dice(side(agni, 'body'))).toContain('another seat');
    expect(
      table.dice(side(sumi, 'body'), opponent(agni, 'body', { kind: 'aspect', ...element(agni) })),
    ).toContain('another seat');
    table.roll(side(sumi, 'body'), opponent(agni));
    expect(new Set(table.choice.rerolls.map(({ who }) => who))).toEqual(new Set(['Sumi']));
  });
});
