import { describe, expect, test } from 'vitest';
import { refusalOf } from './campaign.testkit';
import { TestGroup } from './group.testkit';

function party(style) {
  const group = new TestGroup('fortunes-wheel', style);
  const ana = group.add('Ana', '1Wa 2Wa 3Wa 4Wa');
  const bo = group.add('Bo', '1Cu 2Cu 3Cu 4Cu');
  return { group, ana, bo, anas: `player:${ana}`, bos: `player:${bo}` };
}

const act = (character, more = {}) => ({
  type: 'act',
  actor: { character, element: 'fire', ...more },
  opposition: { kind: 'difficulty', value: 1 },
});

describe('hands', () => {
  test.each(['gm', 'gm-less'])(
    'in %s play each shows at its own seat alone, until they are open',
    (style) => {
      const { group, ana, bo, anas } = party(style);
      expect([group.hand(ana), group.hand(bo)]).toEqual([[], []]);
      expect([group.sit(anas).hand(ana).length, group.hand(bo)]).toEqual([4, []]);
      expect(refusalOf(() => group.arrange({ type: 'open-hands', open: true })).code).toBe('not-your-seat');
      group.sit('host').arrange({ type: 'open-hands', open: true });
      expect([group.hand(ana).length, group.sit(anas).hand(bo).length]).toEqual([4, 4]);
    },
  );

  test('the GM who deals one is not shown the cards', () => {
    const group = new TestGroup('fortunes-wheel', 'gm');
    const scores = { fire: 1, earth: 1, water: 1, air: 1 };
    const reply = group.play({ type: 'enter-character', name: 'Ana', scores, fortune: 1, player: true });
    expect(reply.view.table.deck).toBe(74);
    expect(reply.events).toEqual([]);
  });

  test('a played card is replaced before the laptop goes to the other side', () => {
    const { group, ana, bo, anas, bos } = party('gm');
    for (const character of [ana, bo])
      group.play({ type: 'set-skill', character, name: 'Brawl', element: 'fire', points: 2 });
    const opposition = { kind: 'character', character: bo, element: 'fire', skill: 'Brawl' };
    group.sit(anas).play({ ...act(ana, { skill: 'Brawl' }), opposition });
    group.play({ type: 'choose-card', card: 'wands-1' });
    expect(group.hand(ana)).toHaveLength(4);
    const { view } = group.sit(bos).play({ type: 'choose-card', card: 'cups-1' });
    expect([group.hand(bo).length, view.table.deck]).toEqual([4, 68]);
  });

  test('the GM can draw blind for a player, but cannot play or probe their cards', () => {
    const { group, ana, anas } = party('gm');
    group.play({ type: 'set-skill', character: ana, name: 'Brawl', element: 'fire', points: 2 });
    group.play(act(ana, { skill: 'Brawl' }));
    expect(group.seating.turn).toEqual({ seat: anas, doing: 'Ana is choosing a card' });
    const probes = ['wands-1', 'major-3'].map((card) =>
      refusalOf(() => group.play({ type: 'choose-card', card })),
    );
    expect(probes[0]).toEqual(probes[1]);
    expect(group.play({ type: 'choose-card', card: 'blind' }).journal.changed).toHaveLength(1);
  });
});

test('one person can play two characters from a seat with their own name', () => {
  const { group, ana, bo, anas, bos } = party('gm');
  group.arrange({ type: 'seat-character', character: bo, seat: anas });
  expect(group.seating.seats.map(({ label }) => label)).toEqual(['The GM', 'Ana and Bo']);
  group.arrange({ type: 'name-seat', seat: anas, name: 'Priya' });
  expect([group.sit(anas).hand(ana).length, group.hand(bo).length]).toEqual([4, 4]);
  expect(group.seating.seats[1].label).toBe('Priya');
  expect(group.sit(bos).view).toMatchObject({ seat: 'onlooker', readOnly: expect.any(String) });
  expect(refusalOf(() => group.do({ type: 'draw' })).code).toBe('onlooker');
  expect(refusalOf(() => group.write('Hello')).code).toBe('onlooker');
});

test('a player undoes only what they did since sitting down, and the GM anything', () => {
  const { group, anas } = party('gm');
  expect(group.sit(anas).view.undo).toBeNull();
  group.ask('Is it locked?');
  group.undo();
  expect(refusalOf(() => group.undo()).message).toBe(
    'There is nothing to undo from this seat. The GM can go further.',
  );
  expect(group.redo().view.undo).toBe('Is it locked?');
  group.sit('host').undo();
  expect(group.undo().view.seating.seats).toHaveLength(2);
});

describe('without a GM', () => {
  test('the role is lent for one draw, and then goes back', () => {
    const { group, anas, bos } = party('gm-less');
    const guard = group.add('Guard');
    group.sit(bos).arrange({ type: 'pass-gm', seat: anas });
    expect(refusalOf(() => group.play(act(guard))).code).toBe('not-your-seat');
    group.arrange({ type: 'pass-gm', seat: bos, forOneDraw: true });
    group.do({ type: 'notebook', command: { type: 'add-topic', kind: 'place', name: 'Quay' } });
    expect(group.seating.gm).toEqual({ seat: bos, why: 'for one draw' });
    group.play(act(guard));
    expect(group.seating.gm).toEqual({ seat: anas, why: '' });
    expect(group.undo().view.seating.gm.seat).toBe(bos);
  });

  test('a place and a character can each have a GM of their own', () => {
    const { group, anas, bos } = party('gm-less');
    const guard = group.add('Guard');
    group.do({ type: 'notebook', command: { type: 'add-topic', kind: 'place', name: 'the quay' } });
    const quay = group.view.notebook.topics[0].id;
    group.arrange({ type: 'give-charge', subject: guard, seat: bos });
    group.arrange({ type: 'give-charge', subject: quay, seat: anas });
    expect(group.seating.gm).toBeNull();
    group.arrange({ type: 'enter-area', subject: quay });
    expect(group.seating.gm).toEqual({ seat: anas, why: 'at the quay' });
    expect(group.story.at(-1)).toBe('The story moves to the quay, and Ana is GM');
    expect(group.sit(bos).play(act(guard)).journal.changed).toHaveLength(1);
  });

  test('the role follows the rules’ own place', () => {
    const { group, bos } = party('gm-less');
    group.play({ type: 'add-stranger', name: 'Marsh', nature: 'place' });
    const marsh = group.view.notebook.cast.at(-1).id;
    group.arrange({ type: 'give-charge', subject: marsh, seat: bos });
    group.play({ type: 'go-to', place: marsh });
    expect(group.seating.gm).toEqual({ seat: bos, why: 'at Marsh' });
  });
});

test('an award to the whole party is one command and one undo', () => {
  const { group, anas } = party('gm');
  const fortunes = () => group.view.game.characters.map(({ fortune }) => fortune.points);
  const choice = group.seating.awards.indexOf('+5 Fortune each: completed a story');
  group.arrange({ type: 'award', choice });
  expect(fortunes()).toEqual([25, 25]);
  group.undo();
  expect(fortunes()).toEqual([20, 20]);
  expect(group.sit(anas).seating.awards).toEqual([]);
});
