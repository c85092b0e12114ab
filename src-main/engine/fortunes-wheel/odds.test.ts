import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardValue } from './card-values';
import { difficulty, four, FortunesTable } from './table.testkit';

/** Deals every possible run of cards, one by one. */
function enumerate(deck, discards, draws, marginOf, drawn = [], tally = { win: 0, tie: 0, all: 0 }) {
  if (drawn.length === draws) {
    const margin = marginOf([...drawn]);
    tally.all++;
    if (margin >= 0) tally[margin > 0 ? 'win' : 'tie']++;
  } else {
    const [from, rest] = deck.length > 0 ? [deck, discards] : [discards, []];
    from.forEach((value, index) =>
      enumerate(from.toSpliced(index, 1), rest, draws, marginOf, [...drawn, value], tally),
    );
  }
  return { win: tally.win / tally.all, tie: tally.tie / tally.all };
}

test('the odds equal brute-force enumeration', () => {
  const situation = fc.record({
    seed: fc.nat(),
    left: fc.constantFrom(1, 2, 5, 20, 35),
    energy: fc.integer({ min: 1, max: 10 }),
    reach: fc.integer({ min: 1, max: 4 }),
    against: fc.oneof(fc.nat(25), fc.constant('stranger')),
    resists: fc.boolean(),
    modifier: fc.integer({ min: -6, max: 6 }),
    fool: fc.boolean(),
  });
  fc.assert(
    fc.property(situation, ({ seed, left, energy, reach, against, resists, modifier, fool }) => {
      const table = new FortunesTable({ seed });
      if (fool) table.set('fool', 22);
      const id = table.enter('Ana', four(energy, 10, 1, 1), {
        hand: '2Wa M0 KCu 7Sw',
        skills: [['Wit', 'earth', reach]],
      });
      table.play({
        type: 'correct',
        figure: { of: 'score', character: id, element: 'earth' },
        value: energy + 10,
      });
      while (table.state.deck.pile.length > left) table.do({ type: 'draw' });
      const opposition =
        against === 'stranger'
          ? { kind: 'stranger', name: 'Bo', element: 'air', card: resists }
          : difficulty(against, { card: resists });
      const attempt = {
        type: 'act',
        actor: { character: id, element: 'earth', skill: 'Wit', modifier },
        opposition,
      };
      const { odds } = table.query({ type: 'odds', attempt });
      table.play(attempt);
      expect(table.game.action.odds).toEqual(odds);

      const value = (card) => cardValue(card, table.state);
      const deck = table.state.deck.pile.map(value);
      const discards = table.view.table.discards.map((card) => value(card.id));
      const brute = (held) =>
        enumerate(
          deck,
          discards,
          [held === null, against === 'stranger', resists].filter(Boolean).length,
          (cards) => {
            const mine = energy + 10 + modifier + (held ?? cards.shift());
            const base = against === 'stranger' ? Math.max(1, cards.shift()) : against;
            return mine - base - (resists ? cards.shift() : 0);
          },
        );
      const inReach = table.sheet(id).hand.slice(0, reach);
      const certainWith = (held) => {
        const total = energy + 10 + modifier + held;
        return against === 'stranger' || resists ? undefined : { total, margin: total - against };
      };
      expect(odds.cards).toEqual(
        inReach.map(({ id: card }) => ({ card, ...brute(value(card)), certain: certainWith(value(card)) })),
      );
      expect(odds.blind).toEqual(brute(null));
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('another player’s hand changes nothing that a seat sees, odds included', () => {
  const [one, other] = ['M21 M20 M19 M18', 'AWa APe ACu ASw'].map((hand) => {
    const table = new FortunesTable({ style: 'gm' });
    const id = table.enter('Ana', four(5, 5, 5, 5), { hand: '2Wa 3Wa 4Wa 5Wa', skills: [['Wit', 'air', 2]] });
    const rival = table.enter('Bo', four(5, 5, 5, 5), { hand, skills: [['Wit', 'air', 2]] });
    const attempt = {
      type: 'act',
      actor: { character: id, element: 'air', skill: 'Wit' },
      opposition: { kind: 'character', character: rival, element: 'air', skill: 'Wit' },
    };
    table.seat = `player:${id}`;
    const odds = table.query({ type: 'odds', attempt });
    table.play(attempt);
    const { view } = table;
    table.undo();
    table.seat = 'host';
    table.do({ type: 'seating', command: { type: 'open-hands', open: true } });
    return { openOdds: table.query({ type: 'odds', attempt }), seen: { odds, view } };
  });
  expect(one.seen).toEqual(other.seen);
  expect(one.openOdds).not.toEqual(other.openOdds);
});
