import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { CARD_IDS } from '@shared/cards';
import { card, difficulty, four, FortunesTable } from './table.testkit';

const skills = [['Brawl', 'earth', 2]];
const real = (what, seat = null, real = true) =>
  ({ type: 'seating', command: { type: 'set-real', seat, what, real } }) as const;
const naming = (code, more = {}) => ({ type: 'name-card', card: card(code), ...more }) as const;
const actor = (character) => ({ character, element: 'earth', skill: 'Brawl' }) as const;
const climb = (character) => ({
  type: 'act',
  actor: actor(character),
  opposition: difficulty(1),
  harm: 'none',
});

/** Ana holds her hand for real, and Bo's is dealt by Wheelhouse. */
function party(seed = 1) {
  const table = new FortunesTable({ style: 'gm', seed });
  const ana = table.enter('Ana', four(5, 5, 5, 5), { fortune: 20, hand: '1Wa 2Wa 3Wa 4Wa', skills });
  const bo = table.enter('Bo', four(5, 5, 5, 5), { fortune: 20, hand: '1Cu 2Cu 3Cu 4Cu', skills });
  table.do(real('hands', `player:${ana}`));
  return { table, ana, bo };
}

test('Wheelhouse takes back what it dealt, is told only the card that is played, and says to draw', () => {
  const { table, ana } = party();
  expect(table.lastEntry).toEqual([
    'Ana holds a real hand',
    'Draw four cards, and keep them in that order from the left.',
  ]);
  table.seat = `player:${ana}`;
  expect(table.sheet(ana)).toMatchObject({ hasHand: true, realHand: true, hand: [] });
  expect(table.view.table.deck).toBe(70);
  table.play(climb(ana));
  expect(table.game.action).toMatchObject({ naming: true, reach: 2, odds: { cards: [] } });
  expect(table.refused({ type: 'choose-card', card: 'wands-1' }).message).toContain('held for real');
  table.play(naming('8Swr'), { cards: '' });
  expect(table.lastEntry).toEqual(
    expect.arrayContaining([
      'Ana plays from the hand with Brawl 2, and draws one card.',
      'Earth 5 + 8 of Swords = 13',
      'From a real deck.',
    ]),
  );
  expect([table.game.drawing, table.view.table.deck]).toEqual([['Ana'], 69]);
  expect(table.state.deck.places['table']).toEqual([card('8Swr')]);
  table.expectReplayToMatch();
  table.undo();
  expect([table.game.drawing, table.view.table.deck]).toEqual([[], 70]);
  table.expectWholeDeck();
});

test('a card that is known to be elsewhere is refused, with the reason', () => {
  const { table, ana } = party();
  const thug = table.enter('Thug', four(5, 5, 5, 5));
  table.play(climb(ana));
  table.play(naming('8Sw'));
  const opposition = { ...actor(ana), kind: 'character', chooses: true };
  const attack = { type: 'act', actor: { character: thug, element: 'earth' }, opposition, harm: 'none' };
  table.play(attack, { cards: '9Sw' });
  expect(table.game.action).toMatchObject({ chooser: ana, toWin: 10 });
  expect(['9Sw', '1Cu', '8Sw'].map((code) => table.refused(naming(code)).message)).toEqual([
    expect.stringContaining('9 of Swords is already on the table'),
    expect.stringContaining('Ace of Cups is already in a hand, or face down'),
    expect.stringContaining('8 of Swords has been played since the last shuffle'),
  ]);
  table.play(naming('8Sw', { anyway: true }));
  // Wheelhouse drew its 9 of Swords without knowing that the real one was in Ana's hand.
  table.play(climb(ana));
  table.play(naming('9Sw'));
  table.do({ type: 'end-scene' });
  expect(table.view.table.deck).toBe(70);
  table.play(climb(ana));
  table.play(naming('8Sw'));
  table.expectWholeDeck();
});

test('a hand is dealt afresh when its seat changes its mind, or it changes seats', () => {
  const { table, ana, bo } = party();
  const held = () => [ana, bo].map((id) => table.sheet(id).realHand);
  const seatBo = (seat) =>
    table.do({ type: 'seating', command: { type: 'seat-character', character: bo, seat } });
  seatBo(`player:${ana}`);
  expect(held()).toEqual([true, true]);
  seatBo(null);
  expect(held()).toEqual([true, false]);
  table.seat = `player:${bo}`;
  expect(table.attempt(real('hands', `player:${ana}`, false))).toMatchObject({ ok: false });
  table.seat = `player:${ana}`;
  table.do(real('hands', `player:${ana}`, false), { cards: 'M1 M2 M3 M4' });
  expect(table.lastEntry).toEqual([
    'Ana is dealt a hand by Wheelhouse',
    'Shuffle the four real cards back into your deck.',
  ]);
  expect([held(), table.sheet(ana).hand.length, table.view.table.deck]).toEqual([[false, false], 4, 70]);
});

test('a newcomer, a redeal, a death and a departure all keep the count of the deck', () => {
  const { table, ana, bo } = party();
  table.do(real('hands'));
  table.play({ type: 'enter-character', name: 'Cy', scores: four(1, 1, 1, 1), fortune: 1 }, { cards: '' });
  const cy = table.game.characters.at(-1).id;
  const counts = [table.view.table.deck];
  for (const command of [
    { type: 'game', command: { type: 'return-hand', character: ana } },
    { type: 'game', command: { type: 'deal-hand', character: ana } },
    { type: 'subject', command: { type: 'set-presence', subject: bo, presence: 'dead' } },
    { type: 'game', command: { type: 'remove-character', character: cy } },
  ] as const) {
    table.do(command);
    counts.push(table.view.table.deck);
  }
  expect(counts).toEqual([66, 70, 66, 70, 74]);
  expect(table.state.deck.pile).toHaveLength(78);
  table.play({ type: 'edit-character', character: ana, player: false });
  expect(table.sheet(ana)).toMatchObject({ realHand: false, hand: { length: 4 } });
});

test.each([
  [
    'is dead',
    (subject) => ({ type: 'subject', command: { type: 'set-presence', subject, presence: 'dead' } }),
  ],
  [
    'retires',
    (subject) => ({ type: 'subject', command: { type: 'set-presence', subject, presence: 'retired' } }),
  ],
  ['leaves the story', (character) => ({ type: 'game', command: { type: 'remove-character', character } })],
])('one who %s is told to return their cards, if those are real', (news, commandFor) => {
  const { table, ana, bo } = party();
  table.do(commandFor(ana));
  expect(table.lastEntry).toEqual([`Ana ${news}`, 'Shuffle the four real cards back into your deck.']);
  table.do(commandFor(bo));
  expect(table.lastEntry).toEqual([`Bo ${news}`]);
});

test.each([1, 2, 3])(
  'one real deck, played honestly through several shuffles, is never doubted (%i)',
  (seed) => {
    const { table, ana, bo } = party(seed);
    table.do(real('hands'));
    table.do(real('cards'));
    const generator = xoroshiro128plus(seed);
    const [deck, played] = [[...CARD_IDS], []];
    let shuffles = 0;
    const draw = () => deck.splice(uniformInt(generator, 0, deck.length - 1), 1)[0];
    const hands = { [ana]: [draw(), draw(), draw(), draw()], [bo]: [draw(), draw(), draw(), draw()] };
    for (let turn = 0; turn < 160; turn++) {
      const character = turn % 2 ? ana : bo;
      table.play(climb(character));
      const [id] = hands[character].splice(uniformInt(generator, 0, 1), 1);
      const { cues } = table.play({ type: 'name-card', card: { id, orientation: 'day' } });
      if (cues.some(({ type }) => type === 'shuffled')) {
        expect(deck).toEqual([]);
        deck.push(...played.splice(0));
        shuffles++;
      }
      played.push(id);
      hands[character].push(draw());
      expect(table.view.table.deck).toBe(deck.length);
    }
    expect(shuffles).toBe(2);
    table.expectWholeDeck();
  },
);

test('nobody gets a new hand in a conflict by changing how it is kept, or who keeps it', () => {
  const { table, ana, bo } = party();
  table.play({
    type: 'begin-conflict',
    fighters: [ana, bo].map((character) => ({ character, element: 'earth' })),
  });
  const changes = [
    real('hands', `player:${bo}`),
    real('hands', `player:${ana}`, false),
    real('hands'),
    { type: 'seating', command: { type: 'seat-character', character: bo, seat: `player:${ana}` } } as const,
  ];
  for (const change of changes)
    expect(table.attempt(change)).toMatchObject({ ok: false, refusal: { code: 'in-conflict' } });
  table.do(real('dice', `player:${bo}`));
  table.play({ type: 'stop-conflict' });
  table.do(changes[0]);
  expect(table.journal.at(-2)).toEqual(['Bo now keeps real cards in hand']);
});
