import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCard } from '@shared/card-names';
import { CARD_IDS } from '@shared/cards';
import type { Command } from '@shared/commands';
import { unwrap } from '@shared/outcome';
import { refusalOf } from './campaign.testkit';
import { TestGroup } from './group.testkit';

const card = (code, more = {}) => ({ card: unwrap(parseCard(code)), ...more });
const give = (group, command, ...entered) => group.campaign.command({ ...group.move, entered }, command);
const real = (group, what, seat = null, value = true) =>
  group.arrange({ type: 'set-real', seat, what, real: value });
const WHEEL = { type: 'spread', subject: 'The quay', kind: 'story' };

describe('real cards', () => {
  test('are asked for one by one, and nothing is saved until the last', () => {
    const group = new TestGroup();
    real(group, 'cards');
    const { log } = group;
    expect(give(group, WHEEL, card('M1')).wanted).toMatchObject({ at: 1, purpose: 'The quay: Future' });
    expect(group.log).toBe(log);
    expect(give(group, WHEEL, card('M1'), card('M2'), card('2Cur'), card('M3')).view.table.deck).toBe(74);
  });

  test('the journal says which were real', () => {
    const group = new TestGroup();
    real(group, 'cards');
    give(group, { type: 'draw' }, card('M1'));
    expect(group.lines).toEqual(['From a real deck.']);
    give(group, { type: 'draw' }, 'app');
    expect(group.lines).toEqual([]);
    group.do({ type: 'end-scene' });
    give(group, WHEEL, card('M1'), card('2Cur'), card('M3'), 'app');
    expect(group.lines).toEqual([
      'From a real deck: The Magician, 2 of Cups, The Empress. Wheelhouse drew the rest.',
    ]);
  });

  test('one that is in a hand, a spread or the discards is named, with a way on', () => {
    const group = new TestGroup();
    group.add('Ana', '1Wa 2Wa 3Wa 4Wa');
    group.ask('Is it raining?', 'M5');
    group.do({ type: 'put-away' });
    real(group, 'cards');
    const clash = (...entered) => give(group, WHEEL, ...entered).wanted;
    expect(clash(card('2Wa'))).toMatchObject({
      at: 0,
      clash: { message: '2 of Wands is already in a hand, or face down.', inDiscards: false },
    });
    expect(clash(card('M1'), card('M1r')).clash.message).toBe('The Magician is already on the table.');
    expect(clash(card('2Wa', { fromDiscards: true })).clash).not.toBeNull();
    expect(clash(card('M5')).clash.inDiscards).toBe(true);
    const { view } = give(group, WHEEL, card('M5r', { fromDiscards: true }), 'app', 'app', 'app');
    expect(view.table).toMatchObject({ deck: 70, discards: [] });
  });

  test('whatever is entered, among virtual draws, there is exactly one of each card', () => {
    const few = fc.constantFrom(...CARD_IDS.slice(0, 8));
    const entry = fc.oneof(
      fc.constant('app'),
      fc.record({
        card: fc.record({ id: few, orientation: fc.constant('day') }),
        fromDiscards: fc.boolean(),
      }),
    );
    const command = fc.constantFrom<Command>(
      WHEEL,
      { type: 'draw' },
      { type: 'draw' },
      { type: 'end-scene' },
    );
    const steps = fc.array(fc.tuple(command, fc.array(entry, { minLength: 4, maxLength: 4 })), {
      minLength: 8,
    });
    fc.assert(
      fc.property(steps, (played) => {
        const group = new TestGroup();
        group.add('Ana', 'M0 M1 3Wa 4Wa');
        real(group, 'cards');
        for (const [each, entered] of played) give(group, each, ...entered);
        group.reopen();
        const { pile, places } = group.campaign.history.timeline.state.deck;
        const all = [...pile, ...Object.values(places).flatMap((cards) => cards.map(({ id }) => id))];
        expect(all.toSorted()).toEqual(CARD_IDS.toSorted());
      }),
      { seed: 7, numRuns: 15 },
    );
  });
});

describe('real dice', () => {
  function duel() {
    const group = new TestGroup('exalted-fate', 'gm');
    const [ana, oru] = [group.add('Ana', 'yes'), group.add('Oru')];
    real(group, 'dice', `player:${ana}`);
    const actor = { character: ana, trait: 'mind', sources: [{ kind: 'stunt', setback: 'Slips' }] };
    const against = { kind: 'opponent', character: oru, trait: 'mind' };
    return { group, ana, roll: { type: 'game', command: { type: 'roll', actor, against } } };
  }

  test('are asked of the seat that uses them, and Wheelhouse rolls for the rest', () => {
    const { group, roll } = duel();
    const { wanted } = give(group, roll);
    expect(wanted).toMatchObject({ kind: 'dice', purpose: 'Ana' });
    expect(wanted.dice.map(({ colour }) => colour)).toEqual(['scarlet', 'scarlet', 'stunt']);
    const { view } = give(group, roll, { faces: [[5], [3], [6, 6, 2]] });
    expect(view.table.centre.throws[0].total).toBe(22);
    expect(group.lines).toContain('Real dice: Ana. Wheelhouse rolled the rest.');
  });

  test.each([
    [[[7], [3], [1]], 'A d6 has no 7.'],
    [[[5], [3]], 'That roll has 3 dice, not 2.'],
    [[[5], [3], [6]], 'Roll a die again after each 6, and only then.'],
    [[[5], [3], [2, 2]], 'Roll a die again after each 6, and only then.'],
    [[[], [3], [2]], expect.any(String)],
  ])('%j cannot have happened', (faces, message) => {
    const { group, roll } = duel();
    expect(refusalOf(() => give(group, roll, { faces })).message).toEqual(message);
  });

  test('a seat can keep Wheelhouse’s dice at a table of real ones', () => {
    const { group, ana, roll } = duel();
    real(group, 'dice');
    real(group, 'dice', `player:${ana}`, false);
    expect(give(group, roll).wanted.purpose).toBe('Oru');
  });
});
