import { describe, expect, test } from 'vitest';
import { behindScreen } from '@shared/seats';
import { card, difficulty, four, FortunesTable } from './table.testkit';

/** Ana and Bo against an Ogre and an Imp. With Earth, they act in the order Ogre, Ana, Bo, Imp. */
function brawl(settings = {}) {
  const table = new FortunesTable(settings);
  const skills = [
    ['Brawling', 'earth', 2],
    ['Charm', 'water', 4],
  ];
  const ana = table.enter('Ana', four(5, 8, 9, 5), { fortune: 20, hand: '2Wa 3Wa 4Wa M21', skills });
  const bo = table.enter('Bo', four(5, 6, 5, 5), { fortune: 0, hand: '2Cu 3Cu 4Cu 5Cu' });
  const ogre = table.enter('Ogre', four(9, 10, 3, 2), { fortune: 0 });
  const imp = table.enter('Imp', four(2, 2, 2, 2));
  const fighters = [ana, bo, ogre, imp].map((character) => ({ character, element: 'earth' }));
  return {
    ...{ table, ana, bo, ogre, imp },
    begin: () => table.play({ type: 'begin-conflict', fighters }),
    pass: () => table.play({ type: 'pass' }),
    hurt: (character, value, element = 'earth') =>
      table.play({ type: 'correct', figure: { of: 'energy', character, element }, value }),
  };
}

const hit = (from, to, theirs = {}, mine = {}) => ({
  type: 'act',
  actor: { character: from, element: 'earth', ...mine },
  opposition: { kind: 'character', character: to, element: 'earth', ...theirs },
});

describe('the incapacitated', () => {
  test('draw no card, deal no damage and gain nothing, and beating them earns nothing', () => {
    const { table, ana, bo, ogre, hurt } = brawl();
    hurt(ogre, 0);
    table.resolve(hit(bo, ogre, { element: 'fire' }), 'AWa');
    expect(table.lastEntry.slice(2)).toEqual(['against Ogre: Fire 9', 'Lost by 2.']);
    table.resolve(hit(ana, ogre), '9Wa');
    expect(table.lastEntry.at(-1)).toBe('There is no Fortune in beating Ogre now.');
    table.play({ type: 'award', character: ogre, award: 'story' });
    expect([table.energy(bo, 'earth'), table.fortune(ana), table.fortune(ogre)]).toEqual([6, 20, 0]);
  });

  test('cannot enchant, advance or make things, but can buy their energy back', () => {
    const { table, ana, hurt } = brawl();
    const design = { master: 'fire', target: 'earth', properties: four(1, 0, 9, 0), form: 'scroll' };
    table.play({ type: 'add-spell', name: 'Ember', owner: ana, ...design });
    const item = table.game.spells[0].id;
    hurt(ana, 0);
    for (const command of [
      { type: 'fix-item', item, by: ana },
      { type: 'keep-spell', item, form: 'rote' },
      { type: 'find-edge', name: 'Rope', by: ana, properties: four(1, 0, 0, 0) },
      { type: 'advance', character: ana, element: 'earth' },
      { type: 'sacrifice', by: ana, victim: ana, damage: 1 },
      { type: 'begin-task', name: 'Raft', maker: ana, product: { kind: 'edge' }, aims: four(1, 0, 0, 0) },
    ])
      expect(table.refused(command).code).toBe('incapacitated');
    table.play({ type: 'restore', character: ana, by: ana, element: 'earth', points: 1 });
  });

  test('a spell that drains the last of its caster lands, and earns nothing', () => {
    const { table, ana, imp } = brawl();
    const design = { master: 'fire', target: 'earth', properties: four(1, 0, 6, 0), form: 'rote' };
    table.play({ type: 'add-spell', name: 'Pyre', owner: ana, ...design });
    const { opposition, actor } = hit(ana, imp, { card: false });
    table.resolve({ type: 'cast', spell: table.game.spells[0].id, actor, opposition }, '9Wa');
    expect([table.energy(imp, 'earth'), table.fortune(ana)]).toEqual([0, 13]);
  });

  test('a broken edge cannot be beaten for Fortune again', () => {
    const { table, ana } = brawl();
    const edge = table.edge('Door', null, four(0, 2, 0, 0));
    table.resolve({ ...hit(ana), opposition: { kind: 'edge', edge } }, 'AWa');
    table.resolve({ type: 'again' }, '9Wa');
    expect(table.fortune(ana)).toBe(27);
  });
});

describe('a blood sacrifice', () => {
  test('waits for the turn, and an enemy resists it', () => {
    const { table, ana, bo, ogre, begin, pass } = brawl();
    begin();
    const sacrifice = { type: 'sacrifice', by: ana, victim: ogre, damage: 10, willing: true };
    expect(table.refused(sacrifice).message).toBe('It is Ogre’s turn.');
    pass();
    table.play(sacrifice);
    table.play({ type: 'choose-card', card: 'blind' }, { cards: 'M20 3Pe' });
    table.play({ type: 'settle' });
    expect(table.journal.at(-1).slice(-4)).toEqual([
      'Won by 15.',
      'Ogre: Earth 10 → 0',
      'Ogre is incapacitated.',
      'Ana: Fortune 20 → 30 (+10)',
    ]);
    expect(table.game.conflict.turn).toBe(bo);
  });

  test('from a willing ally uses the turn, and their blood pays for their Earth once in a scene', () => {
    const { table, ana, bo, begin, pass } = brawl();
    const sacrifice = { type: 'sacrifice', by: ana, victim: bo, damage: 4 };
    begin();
    pass();
    table.play(sacrifice);
    expect([table.fortune(ana), table.game.conflict.turn]).toEqual([24, bo]);
    table.play({ type: 'stop-conflict' });
    table.play({ type: 'rest', character: bo });
    table.play(sacrifice);
    expect(table.fortune(ana)).toBe(26);
    table.do({ type: 'end-scene' });
    table.play({ ...sacrifice, damage: 1 });
    expect(table.fortune(ana)).toBe(27);
  });
});

test('nothing is recovered or swapped until the conflict is over, even behind a screen', () => {
  const { table, ana, bo, ogre, begin, pass, hurt } = brawl({ style: 'gm' });
  const design = { master: 'fire', target: 'earth', properties: four(3, 0, 9, 0) };
  table.play({ type: 'add-spell', name: 'Ember', owner: ana, ...design, form: 'scroll' });
  hurt(ana, 7);
  begin();
  pass();
  const swaps = [
    { type: 'rest', character: ana },
    { type: 'restore', character: ana, by: ana, element: 'earth', points: 1 },
    { type: 'heal', actor: { character: ana, element: 'air' }, patient: ana, element: 'earth' },
    { type: 'advance', character: ana, element: 'earth' },
    { type: 'keep-spell', item: table.game.spells[0].id, form: 'rote' },
    { type: 'add-spell', name: 'Ember', owner: ana, ...design, form: 'rote' },
    { type: 'set-skill', character: ana, name: 'Charm', element: 'water', points: 0 },
    { type: 'set-facets', character: ana, element: 'earth', facets: [] },
    { type: 'return-hand', character: bo },
    { type: 'deal-hand', character: ogre },
    { type: 'edit-character', character: ogre, player: true },
  ];
  for (table.seat of ['host', behindScreen('host')])
    expect(swaps.map((command) => table.refused(command).code)).toEqual(swaps.map(() => 'in-conflict'));
  table.seat = 'host';
  table.play({ type: 'stop-conflict' });
  table.play(swaps[0]);
});

test('stepping out of a conflict gains no free blow and no second turn', () => {
  const { table, ana, bo, ogre, imp, begin, pass } = brawl();
  begin();
  pass();
  pass();
  table.play({ type: 'leave-conflict', character: ana });
  expect(table.refused(hit(ana, ogre)).message).toBe('Ana must join the conflict first.');
  table.play({ type: 'join-conflict', character: ana, element: 'earth' });
  expect(table.game.conflict.turn).toBe(bo);
  pass();
  expect(table.game.conflict.turn).toBe(imp);
  pass();
  expect(table.game.conflict).toMatchObject({ round: 2, turn: ogre });
});

test('an action cannot be withdrawn once its card is seen', () => {
  const { table, ana, ogre } = brawl();
  table.play(hit(ogre, ana, { skill: 'Brawling' }), { cards: 'AWa' });
  expect(table.game.action.mayWithdraw).toBe(false);
  expect(table.refused({ type: 'withdraw' }).code).toBe('card-down');
});

describe('a defender', () => {
  const strike = (from, to, element = 'earth') => hit(from, to, { element, chooses: true });

  test('chooses at their own seat from their whole sheet, and starts from that next time', () => {
    const { table, ana, ogre } = brawl({ style: 'gm' });
    const shield = table.edge('Shield', ana, four(2, 5, 0, 0));
    table.play(strike(ogre, ana), { cards: '6Pe' });
    expect(table.view.seating.turn).toEqual({
      seat: `player:${ana}`,
      doing: 'Ana is choosing how to resist',
    });
    expect(table.game.action.defence).toMatchObject({ total: 16, stance: { skill: 'Brawling' } });
    const defend = { type: 'defend', character: ana, element: 'water', skill: 'Charm', edges: [shield] };
    table.seat = `player:${table.game.characters[1].id}`;
    expect(table.refused(defend).code).toBe('not-your-seat');
    table.seat = `player:${ana}`;
    expect(table.refused({ type: 'choose-card', card: 'major-21' }).code).toBe('out-of-reach');
    table.play(defend);
    table.undo();
    expect(table.game.action.reach).toBe(2);
    table.play(defend);
    table.play({ type: 'choose-card', card: 'major-21' }, { cards: '5Wa' });
    expect(table.lastEntry).toContain('against Ana: Water 9 + The World (21) + Shield 2 = 32');
    table.seat = 'host';
    table.play({ type: 'rest', character: ogre });
    table.play(strike(ogre, ana), { cards: '7Pe' });
    expect(table.game.action.defence.stance).toMatchObject({
      element: 'water',
      skill: 'Charm',
      edges: [shield],
    });
    table.expectReplayToMatch();
  });

  test('plays no card from the hand without a skill, and cannot turn another Element to a spell', () => {
    const { table, ana, ogre } = brawl();
    const design = { master: 'fire', target: 'air', properties: four(1, 0, 10, 0), form: 'rote' };
    table.set('magic-fortune', false);
    table.play({ type: 'add-spell', name: 'Daze', owner: ogre, ...design });
    table.play({ ...strike(ogre, ana), type: 'cast', spell: table.game.spells[0].id }, { cards: '2Pe' });
    expect(table.refused({ type: 'choose-card', card: 'wands-2' }).code).toBe('out-of-reach');
    const defend = { type: 'defend', character: ana, element: 'water' };
    expect(table.refused(defend).message).toBe('Only Air can resist this.');
    table.play({ ...defend, element: 'air', card: false });
    table.play({ type: 'choose-card', card: 'blind' }, {});
    expect(table.lastEntry).toContain('against Ana: Air 5');
  });

  test('whom an attacker once had draw blind still finds their hand in reach', () => {
    const { table, ana, ogre } = brawl();
    table.resolve(hit(ogre, ana), '2Pe 4Pe');
    table.play(strike(ogre, ana), { cards: '3Pe' });
    expect(table.game.action).toMatchObject({ skill: 'Brawling', reach: 2 });
  });

  test('with nothing to choose is not waited for', () => {
    const { table, bo, ogre } = brawl();
    table.play(strike(ogre, bo), { cards: '2Pe 3Pe' });
    expect(table.lastEntry).toContain('Won by 3.');
  });

  test('who is attacked behind a screen leaves no habit in the open game', () => {
    const { table, ana, ogre } = brawl({ style: 'gm' });
    table.edge('Shield', ana, four(2, 5, 0, 0));
    table.seat = behindScreen('host');
    table.play(strike(ogre, ana), { cards: 'APe' });
    table.play({ type: 'defend', character: ana, element: 'fire' });
    table.resolve({ type: 'choose-card', card: 'blind' }, '6Pe');
    table.seat = 'host';
    table.play(strike(ogre, ana), { cards: 'APe' });
    expect(table.game.action.defence.stance).toMatchObject({ element: 'earth', skill: 'Brawling' });
  });
});

test('Again turns from the beaten to the next rival, and never to an ally', () => {
  const { table, ana, bo, ogre, imp, begin, pass, hurt } = brawl();
  begin();
  pass();
  table.resolve({ ...hit(ana, ogre, { card: false }), purpose: 'trip the ogre' }, 'M20');
  pass();
  pass();
  expect(table.game.conflict).toMatchObject({ turn: ana, won: false, fallen: [{ character: ogre }] });
  expect(table.game.lastAttempt).toMatchObject({ purpose: '', opposition: { character: imp } });
  pass();
  expect(table.game.conflict.fighters.map(({ turnIsOver }) => turnIsOver)).toEqual([true, false, false]);
  pass();
  hurt(imp, 0);
  expect(table.game.conflict).toMatchObject({
    turn: ana,
    won: true,
    fighters: [{ target: null }, { target: null }],
  });
  expect(table.game.lastAttempt).toBeNull();
  table.play({ type: 'change-side', character: bo, side: 'alone' });
  expect(table.game.conflict).toMatchObject({ won: false, fighters: [{ target: bo }, { target: ana }] });
});

test('Again leaves out a one-off modifier, and the quarrel of a conflict or a scene that is over', () => {
  const { table, ana, bo, ogre, begin, pass } = brawl();
  const spar = (from, to) => ({ ...hit(from, to, { modifier: 1 }, { modifier: 3 }), harm: 'none' });
  begin();
  table.resolve(spar(ogre, bo), '2Pe 3Pe');
  for (let turns = 0; turns < 3; turns++) pass();
  expect(table.game.lastAttempt).toMatchObject({ actor: { modifier: 0 }, opposition: { modifier: 0 } });
  table.play({ type: 'stop-conflict' });
  expect(table.game.lastAttempt).toBeNull();
  table.resolve(spar(ana, ogre), '4Pe 5Pe');
  table.do({ type: 'end-scene' });
  expect(table.refused({ type: 'again' }).code).toBe('nothing-to-repeat');
});

test('a group spreads over its rivals, and no round is called once it is beaten', () => {
  const { table, ana, bo, ogre, imp, begin, pass, hurt } = brawl();
  begin();
  table.resolve({ ...hit(ogre, ana), harm: 'none' }, '2Pe 3Pe');
  expect(table.game.conflict.fighters.map(({ target }) => target)).toEqual([ana, ogre, ogre, bo]);
  pass();
  pass();
  hurt(ogre, 0);
  table.resolve(hit(imp, bo), 'APe 10Pe');
  expect(table.game.conflict.won).toBe(true);
  expect(table.lastEntry[0]).toBe('Imp takes on Bo');
  expect(table.view.seating.turn).toBeNull();
});

test('minor characters are elsewhere in a new scene until they have a part in it', () => {
  const { table, bo, ogre, imp } = brawl();
  table.do({ type: 'end-scene' });
  const elsewhere = () =>
    table.view.world.cast.flatMap(({ id, presence }) => (presence === 'here' ? [] : id));
  expect(elsewhere()).toEqual([ogre, imp]);
  table.resolve(hit(bo, imp), '2Pe 3Pe');
  expect(elsewhere()).toEqual([ogre]);
});

test('a conflict that is stopped with one side down names the winners', () => {
  const { table, ogre, imp, begin, hurt } = brawl();
  begin();
  hurt(ogre, 0);
  hurt(imp, 0);
  table.play({ type: 'stop-conflict' });
  expect(table.lastEntry).toEqual(['The conflict is over', 'Ana and Bo have won.']);
});

test('healing a scratch earns nothing, and a win with no card pays once in a scene', () => {
  const { table, ana, hurt } = brawl();
  const actor = { character: ana, element: 'water' };
  hurt(ana, 7);
  table.resolve({ type: 'heal', actor, patient: ana, element: 'earth' }, '10Cu');
  expect([table.energy(ana, 'earth'), table.fortune(ana)]).toEqual([8, 20]);
  table.resolve({ type: 'act', actor: { ...actor, card: false }, opposition: difficulty(5) });
  table.resolve({ type: 'again' });
  expect(table.fortune(ana)).toBe(24);
});

test('dampening is added once to enchanting an edge, and amplification leaves 1 Fortune a point', () => {
  const { table, ana } = brawl();
  const item = table.edge('Knife', ana, four(1, 1, 0, 0));
  const priceOf = (command) => {
    const before = table.fortune(ana);
    table.play({ by: ana, ...command });
    const price = before - table.fortune(ana);
    table.undo();
    return price;
  };
  const enchant = { type: 'enchant-edge', item, element: 'fire', points: 2 };
  table.play({ type: 'set-dampening', place: null, value: 3 });
  expect(priceOf(enchant)).toBe(13);
  table.play({ type: 'explore-place', name: 'The ring' });
  table.play({ type: 'set-dampening', place: table.game.place, value: 40 });
  const find = { type: 'find-edge', name: 'Sword', properties: four(4, 6, 1, 1) };
  expect([priceOf(enchant), priceOf(find), priceOf({ ...find, fix: true })]).toEqual([2, 12, 17]);
  table.do({ type: 'end-scene' });
  table.play({ type: 'return-hand', character: ana });
  table.play({ ...hit(ana), opposition: difficulty(1) }, { cards: '2Wa' });
  expect(priceOf({ type: 'enchant-card', card: 'wands-2', into: card('10Wa') })).toBe(8);
});

test('a group arrives in one step, and a duplicate is unhurt, armed and has no Fortune', () => {
  const { table, ana, ogre, hurt } = brawl();
  table.edge('Club', ogre, four(3, 3, 0, 0));
  hurt(ogre, 1);
  table.play({ type: 'duplicate', character: ogre, count: 2 });
  const copy = table.game.characters.at(-1);
  expect(copy).toMatchObject({ name: 'Ogre 3', fortune: null, elements: { earth: { energy: 10 } } });
  expect(table.game.edges.at(-1)).toMatchObject({ name: 'Club', owner: copy.id });
  const strangers = [{ name: 'Guard', element: 'earth', count: 3 }];
  const fighters = [{ character: ana, element: 'earth' }];
  table.play({ type: 'begin-conflict', fighters, strangers }, { cards: '3Pe 9Pe 4Pe' });
  expect(table.lastEntry[1]).toBe('Guard 2 at 9, then Ana at 8, then Guard 3 at 4, then Guard at 3');
  const horde = { type: 'reinforce', fighters: [], strangers: [{ ...strangers[0], count: 17 }] };
  expect(table.refused(horde).message).toBe('A conflict holds at most 20 characters.');
  table.undo();
  expect(table.game.characters).toHaveLength(6);
});
