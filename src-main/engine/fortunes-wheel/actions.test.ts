import { describe, expect, test } from 'vitest';
import { codes } from '../campaign/table.testkit';
import { difficulty, four, FortunesTable } from './table.testkit';

function malcolm(fortune, settings = {}) {
  const table = new FortunesTable(settings);
  const id = table.enter('Malcolm', four(3, 8, 9, 2), {
    fortune,
    hand: 'APer 8Swr M7r M10',
    skills: [['Psychology', 'water', 3]],
  });
  const act = (opposition, actor = {}, more = {}) => ({
    type: 'act',
    actor: { character: id, element: 'earth', ...actor },
    opposition,
    ...more,
  });
  return { table, id, act };
}

describe('the rulebook’s examples', () => {
  test.each([
    ['M15', 'Yes'],
    ['M14r', 'No'],
    ['3Cu', 'Yes'],
    ['8Swr', 'No'],
    ['4War', 'No'],
  ])('the questions about Pleasantville: %s answers %s', (cards, answer) => {
    const table = new FortunesTable();
    table.do({ type: 'ask', question: 'Is it so?', kind: 'yes-no' }, { cards });
    expect(table.view.table.centre.verdict.text).toBe(answer);
  });

  test('the motel: 7 against 14, shrugged off for 7 Fortune', () => {
    const { table, id, act } = malcolm(28);
    table.play({ type: 'explore-place', name: 'Pleasantville' }, { cards: '3Cu M14r M21r 4Swr' });
    table.play({ type: 'add-distraction', name: 'Mikey', value: 3, on: id });
    const town = { kind: 'character', character: table.game.place, element: 'earth', card: false };
    table.play(act(town, {}, { purpose: 'find a motel', harm: 'water' }), { cards: '2Cu' });
    table.play({ type: 'settle' });
    expect(table.energy(id, 'water')).toBe(2);
    table.undo();
    table.play({ type: 'settle', shrug: 7 });
    expect(table.lastEntry).toEqual([
      'Malcolm tries to find a motel',
      'Earth 8 + 2 of Cups − Mikey 3 = 7',
      'against Pleasantville: Earth 14',
      'Lost by 7.',
      'Malcolm shrugs off 7 of 7 points of damage.',
      'Malcolm: Fortune 28 → 21 (−7)',
    ]);
    expect(table.energy(id, 'water')).toBe(9);
  });

  test('the drunk: 17 against 8, for 30 Fortune and a new hand', () => {
    const { table, id, act } = malcolm(21);
    const drunk = { kind: 'stranger', name: 'The drunk', element: 'fire', modifier: -4 };
    table.play(act(drunk, { element: 'water', skill: 'Psychology' }));
    expect(table.refused({ type: 'choose-card', card: 'major-10' }).message).toBe(
      'Psychology 3 reaches only 3 cards from the left.',
    );
    table.resolve({ type: 'choose-card', card: 'swords-8' }, '10Sw 2Sw M1');
    expect(table.lastEntry).toEqual([
      'Malcolm takes on The drunk',
      'Malcolm plays from the hand with Psychology 3.',
      'Water 9 + 8 of Swords = 17',
      'against The drunk: Fire 10 + 2 of Swords − distraction 4 = 8',
      'Won by 9.',
      'The drunk: Fire 10 → 1',
      'Malcolm: Fortune 21 → 30 (+9)',
    ]);
    expect(codes(table.sheet(id).hand)).toBe('APer M7r M10 M1');
  });

  test('the drunk is given some Fortune, and shrugs off the damage', () => {
    const { table, act } = malcolm(21);
    const drunk = { kind: 'stranger', name: 'The drunk', element: 'fire', modifier: -4 };
    table.play(act(drunk, { element: 'water', skill: 'Psychology' }));
    table.play({ type: 'choose-card', card: 'swords-8' }, { cards: '10Sw 2Sw M1' });
    const { character } = table.game.action.blow;
    table.play({ type: 'draw-fortune', character }, { cards: '3Cu' });
    table.play({ type: 'settle', shrug: 9 });
    expect([table.energy(character, 'fire'), table.fortune(character)]).toEqual([10, 4]);
  });

  test('a sword adds its Power of 4, and strong winds take 4 off', () => {
    const { table, id, act } = malcolm(0);
    const sword = table.edge('Sword', id, four(4, 6, 1, 1));
    table.play({ type: 'add-distraction', name: 'Strong winds', value: 4, on: null });
    table.resolve(act(difficulty(13), { edges: [sword] }), '5Wa');
    expect(table.lastEntry.slice(1)).toEqual([
      'Earth 8 + 5 of Wands + Sword 4 − Strong winds 4 = 13',
      'against difficulty 13',
      'A tie. Nothing changes.',
    ]);
    table.resolve(act(difficulty(13), { edges: [sword], ignoring: [table.game.distractions[0].id] }), '5Pe');
    expect(table.lastEntry).toContain('Won by 4.');
  });
});

test('nobody is stopped for a choice that they cannot afford', () => {
  const { table, id, act } = malcolm(0);
  table.play(act(difficulty(20)), { cards: '2Wa' });
  expect(table.game.action.stage).toBe('settled');
  expect(table.sheet(id)).toMatchObject({ incapacitated: true, elements: { earth: { energy: 0 } } });
  expect(table.refused({ type: 'again' }).code).toBe('incapacitated');
  table.play({ type: 'rest', character: id });
  expect(table.energy(id, 'earth')).toBe(8);
});

test('carrying on accepts a win, but never decides a shrug', () => {
  const { table, id, act } = malcolm(20);
  table.play(act(difficulty(12)), { cards: '6Wa' });
  expect(table.game.action.stage).toBe('settling');
  table.play({ type: 'again' }, { cards: 'AWa' });
  expect(table.fortune(id)).toBe(22);
  expect(table.refused({ type: 'again' }).code).toBe('shrugging');
  table.play({ type: 'add-stranger', name: 'Father Quill' });
  expect([table.game.characters.at(-1).name, table.game.action.stage]).toEqual(['Father Quill', 'settling']);
  expect(table.refused({ type: 'settle', shrug: 4 }).message).toBe('At most 3 can be shrugged off.');
  table.play({ type: 'settle', shrug: 1 });
  expect([table.fortune(id), table.energy(id, 'earth')]).toEqual([21, 6]);
});

test('the loser pays the margin only under that option, and never below 0', () => {
  const { table, id, act } = malcolm(3);
  table.resolve(act(difficulty(15), {}, { harm: 'none' }), '2Wa');
  expect(table.fortune(id)).toBe(3);
  table.set('loser-pays', true);
  table.resolve({ type: 'again' }, '2Pe');
  expect([table.fortune(id), table.energy(id, 'earth')]).toEqual([0, 8]);
});

test('an inner conflict hurts the side that loses, and only the willing side earns Fortune', () => {
  const { table, id, act } = malcolm(0);
  const urge = { kind: 'character', character: id, element: 'water' };
  table.resolve(act(urge, { element: 'fire' }), '6Wa 2Wa');
  expect([table.fortune(id), table.energy(id, 'fire')]).toEqual([0, 1]);
  table.resolve({ type: 'again' }, 'M21 10Wa');
  expect([table.fortune(id), table.energy(id, 'water')]).toEqual([3, 6]);
});

test('two players each choose from their own hand', () => {
  const { table, id, act } = malcolm(0, { style: 'gm' });
  const rival = table.enter('Melissa', four(7, 4, 5, 6), {
    hand: '9Wa 2Wa 3Wa 4Wa',
    skills: [['Scorn', 'fire', 1]],
  });
  table.seat = `player:${id}`;
  table.play(
    act(
      { kind: 'character', character: rival, element: 'fire', skill: 'Scorn' },
      { element: 'water', skill: 'Psychology' },
    ),
  );
  table.play({ type: 'choose-card', card: 'coins-1' }, { cards: '5Cu' });
  expect(table.game.action).toMatchObject({ chooser: rival, odds: null });
  expect(table.refused({ type: 'choose-card', card: 'wands-9' }).code).toBe('not-your-seat');
  table.seat = `player:${rival}`;
  expect(table.game.action.odds.cards).toEqual([
    { card: 'wands-9', win: 1, tie: 0, certain: { total: 16, margin: 6 } },
  ]);
  table.play({ type: 'choose-card', card: 'wands-9' }, { cards: '6Cu' });
  expect(table.energy(id, 'water')).toBe(3);
});

test('an edge that is attacked defends with its Durability, and breaks at 0', () => {
  const { table, id, act } = malcolm(0);
  const edge = table.edge('Shield', null, four(2, 6, 0, 0));
  table.resolve(act({ kind: 'edge', edge }), '4Wa');
  expect(table.lastEntry).toContain('Shield: Durability 6 → 0, and it is broken');
  expect(table.refused(act(difficulty(1), { edges: [edge] })).code).toBe('broken');
  expect(table.fortune(id)).toBe(6);
});

test('healing is an action against the missing energy, or 2 Fortune a point', () => {
  const { table, id } = malcolm(10);
  table.play({ type: 'correct', figure: { of: 'energy', character: id, element: 'water' }, value: 2 });
  expect(table.lastEntry).toEqual(['Corrected by hand', 'Malcolm: Water energy 9 → 2']);
  table.resolve(
    { type: 'heal', actor: { character: id, element: 'air' }, patient: id, element: 'water' },
    '8Wa',
  );
  expect([table.energy(id, 'water'), table.fortune(id)]).toEqual([5, 10]);
  expect(table.refused({ type: 'restore', character: id, by: id, element: 'water', points: 5 }).code).toBe(
    'over-score',
  );
  table.play({ type: 'restore', character: id, by: id, element: 'water', points: 4 });
  expect([table.energy(id, 'water'), table.fortune(id)]).toEqual([9, 2]);
});

test('a conflict goes by initiative, round after round, until one is left', () => {
  const table = new FortunesTable();
  const [ana, bo, cy] = [
    ['Ana', 5],
    ['Bo', 7],
    ['Cy', 6],
  ].map(([name, earth]) => table.enter(name, four(1, earth, 1, 1)));
  const knife = table.edge('Knife', ana, four(1, 3, 2, 0));
  const fighters = [{ character: ana, edge: knife }, { character: cy }, { character: bo }];
  table.play({ type: 'begin-conflict', fighters: fighters.map((each) => ({ ...each, element: 'earth' })) });
  expect(table.lastEntry).toEqual(['Round 1', 'Ana at 7, then Bo at 7, then Cy at 6']);
  const hit = (from, to) => ({
    type: 'act',
    actor: { character: from, element: 'earth' },
    opposition: { kind: 'character', character: to, element: 'earth', card: false },
  });
  expect(table.refused(hit(bo, ana)).message).toBe('It is Ana’s turn.');
  table.resolve(hit(ana, bo), '6Wa');
  table.play({ type: 'pass' });
  table.resolve(hit(cy, ana), 'M0');
  expect(table.lastEntry).toEqual(['Round 2', 'Ana at 6, then Cy at 6, then Bo at 3']);
  table.resolve({ type: 'again' }, '2Wa');
  expect(table.game.conflict).toMatchObject({ turn: cy, fighters: [{ character: ana }, { character: cy }] });
  table.resolve({ type: 'again' }, '2Pe');
  expect(table.lastEntry).toEqual(['The conflict is over', 'Cy has won.']);
});

test('each line of the Fortune table pays what it says, up to the ceiling', () => {
  const { table, id } = malcolm(88);
  const awards = [
    'goal',
    'risk',
    'invention',
    'reintegration',
    'pivotal-reintegration',
    'clever-reintegration',
    'failed-goal',
    'story',
  ];
  const balances = awards.map((award) => {
    table.play({ type: 'award', character: id, award });
    return table.fortune(id);
  });
  expect(balances).toEqual([89, 90, 91, 92, 94, 97, 96, 100]);
});

test('strangers named for a conflict join the cast, and are numbered if they share a name', () => {
  const table = new FortunesTable();
  const fighters = [{ character: table.enter('Ana', four(5, 5, 5, 5)), element: 'earth' }];
  expect(table.refused({ type: 'begin-conflict', fighters }).message).toMatch(/at least two/);
  const guard = { name: 'Guard', element: 'earth' };
  table.play({ type: 'begin-conflict', fighters, strangers: [guard, guard] }, { cards: '3Cu 9Cu' });
  expect(table.lastEntry).toEqual(['Round 1', 'Guard 2 at 9, then Ana at 5, then Guard at 3']);
  table.expectReplayToMatch();
});
