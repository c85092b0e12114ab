import { expect, test } from 'vitest';
import { plainText } from '@shared/journal';
import { ONLOOKER } from '@shared/seats';
import { displayView } from './display/view';
import { TestGroup } from './group.testkit';
import { SeatSession } from './session';

/** Ana, and Orlo, whose sheet is private. `heard` gets all that her phone and the display are told at each step. */
function facing(game, makeOrlo) {
  const table = new TestGroup(game);
  table.arrange({ type: 'set-style', style: 'gm' });
  const sheet = { name: 'Ana', chosen: true, traits: { body: 3, mind: 2, spirit: 2 } };
  if (game === 'fortunes-wheel') table.add('Ana', '1Wa 2Wa 3Wa 4Wa');
  else table.play({ type: 'create-character', sheet }, { dice: [3, 3, 3, 3] });
  const ana = table.view.notebook.cast[0].id;
  table.play(makeOrlo);
  const orlo = table.view.notebook.cast.at(-1).id;
  const keep = (wanted) =>
    table.do({ type: 'subject', command: { type: 'set-private-sheet', subject: orlo, private: wanted } });
  keep(true);
  const { host, history } = table.campaign;
  const phone = new SeatSession(host, `player:${ana}`, []);
  const heard = [];
  const listen = () => {
    const { game, table: shown } = phone.view();
    const { results, table: onTv, roster } = displayView(host, history.seat(ONLOOKER));
    heard.push(JSON.stringify([game, shown, phone.journal.all(), results, onTv, roster]));
  };
  const play = (seat, command, script?) => {
    table.sit(seat).play(command, script);
    listen();
  };
  const said = (session) =>
    session.journal.all().flatMap(({ result }) => result?.lines.map(({ text }) => plainText(text)) ?? []);
  return { table, ana, orlo, phone, heard, play, keep, said };
}

test.each([
  [
    'fortunes-wheel',
    {
      type: 'enter-character',
      scores: { fire: 5, earth: 37, water: 5, air: 5 },
      fortune: null,
      player: false,
    },
    'duplicate',
    /Earth 37|:37\b/,
  ],
  [
    'exalted-fate',
    {
      type: 'create-character',
      sheet: {
        name: 'Orlo',
        chosen: false,
        traits: { body: 2, mind: 2, spirit: 2 },
        experts: [{ id: 'e', name: 'Poisoner', dice: 1 }],
      },
    },
    'duplicate-character',
    /Poisoner/,
  ],
])('in %s, a duplicate of a private foe is private from the first', (game, make, type, secret) => {
  const { table, ana, orlo, heard, play } = facing(
    game,
    game === 'exalted-fate' ? make : { ...make, name: 'Orlo' },
  );
  const fighters = [orlo, ana].map((character) => ({ character, element: 'earth' }));
  if (game === 'fortunes-wheel') play('host', { type: 'begin-conflict', fighters });
  play('host', { type, character: orlo });
  expect(heard.at(-1)).toContain('Orlo 2');
  expect(heard.join()).not.toMatch(secret);
  expect(JSON.stringify(table.view.game.characters.at(-1))).toMatch(secret);
});

test('what becomes of a private foe’s edge, and a correction to their sheet, are the GM’s secrets', () => {
  const scores = { fire: 5, earth: 9, water: 5, air: 5 };
  const foe = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { table, orlo, phone, play } = facing('fortunes-wheel', foe);
  const before = phone.journal.all();
  play('host', { type: 'add-edge', owner: orlo, name: 'Axe', properties: scores });
  const item = table.view.game.edges[0].id;
  play('host', { type: 'edit-item', item, name: 'Poisoned axe' });
  play('host', { type: 'correct', figure: { of: 'energy', character: orlo, element: 'earth' }, value: 2 });
  play('host', { type: 'remove-item', item });
  expect(phone.journal.all()).toEqual(before);
  expect(table.entries.slice(-4).map(({ secret }) => secret)).toEqual([true, true, true, true]);
});

test('a private Exalt’s new Essence is not told when a session ends', () => {
  const sheet = { name: 'Orlo', chosen: true, player: false, traits: { body: 2, mind: 3, spirit: 5 } };
  const { table, phone } = facing('exalted-fate', { type: 'create-character', sheet });
  table.do({ type: 'end-session' });
  const refreshed = (session) =>
    session.journal
      .all()
      .flatMap(({ result }) => /^(\w+) is refreshed/.exec(plainText(result?.title ?? []))?.[1] ?? []);
  expect(refreshed(table.campaign)).toEqual(['Ana', 'Orlo']);
  expect(refreshed(phone)).toEqual(['Ana']);
});

test('in Fortunes Wheel, private foes with the same totals fight alike to a player and the display', () => {
  const [one, other] = [
    [11, 2, 30],
    [9, 4, 40],
  ].map(([earth, facet, fortune]) => {
    const scores = { fire: 5, earth, water: 5, air: 5 };
    const scene = facing('fortunes-wheel', {
      type: 'enter-character',
      name: 'Orlo',
      scores,
      fortune,
      player: false,
    });
    const { table, ana, orlo, phone, play } = scene;
    table.play({ type: 'set-skill', character: ana, name: 'Brawl', element: 'earth', points: 2 });
    const hers = { character: ana, element: 'earth', skill: 'Brawl' };
    const his = { character: orlo, element: 'earth', modifier: facet };
    const fighters = [orlo, ana].map((character) => ({ character, element: 'earth' }));
    play('host', { type: 'begin-conflict', fighters });
    const opposition = { kind: 'character', ...hers, chooses: true };
    play('host', { type: 'act', actor: his, opposition, harm: 'none' }, { cards: '5Sw' });
    expect(phone.view().game.action.odds.cards[0].certain).toMatchObject({ margin: -12 });
    play(phone.seatId, { type: 'choose-card', card: 'wands-2' }, { cards: '5Wa' });
    play('host', { type: 'settle' });
    play('host', {
      type: 'act',
      actor: { ...hers, modifier: 11 },
      opposition: { kind: 'character', ...his },
    });
    play(phone.seatId, { type: 'choose-card', card: 'wands-3' }, { cards: '2Sw 6Wa' });
    play('host', { type: 'settle', shrug: 1 });
    return scene;
  });
  expect(one.heard).toEqual(other.heard);
  const { table, phone, said, keep } = one;
  expect(said(phone)).toEqual(
    expect.arrayContaining(['Private statistics + 5 of Swords = 18', 'Orlo: Earth −3', 'Orlo, then Ana']),
  );
  const inFull = expect.arrayContaining(['Earth 11 + 5 of Swords + edge 2 = 18', 'Orlo: Earth 11 → 8']);
  expect(said(table.campaign)).toEqual(inFull);
  expect(phone.search({ words: '11 → 8', limit: 5 }).count).toBe(0);
  keep(false);
  expect(said(phone)).toEqual(inFull);
});

test('a player who chooses a card before a private foe’s total is known gets no odds, and the GM does', () => {
  const scores = { fire: 5, earth: 37, water: 5, air: 5 };
  const make = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { table, ana, orlo, phone, play } = facing('fortunes-wheel', make);
  table.play({ type: 'set-skill', character: ana, name: 'Brawl', element: 'earth', points: 2 });
  play(phone.seatId, {
    type: 'act',
    actor: { character: ana, element: 'earth', skill: 'Brawl' },
    opposition: { kind: 'character', character: orlo, element: 'earth' },
  });
  expect(phone.view().game.action).toMatchObject({ stage: 'choosing', reach: 2, odds: null });
  expect(table.sit('host').view.game.action.odds.blind.win).toBe(0);
});

test('in Exalted Fate, private foes with the same dice fight alike to a player and the display', () => {
  const [one, other] = ['Poisoner', 'Duellist'].map((name) => {
    const sheet = {
      name: 'Orlo',
      chosen: false,
      traits: { body: 2, mind: name.length, spirit: name === 'Poisoner' ? 2 : 4 },
      experts: [{ id: name, name, dice: 1 }],
      aspects: [{ id: name, name: `Born a ${name}` }],
    };
    const scene = facing('exalted-fate', { type: 'create-character', sheet });
    const { ana, orlo, phone, play } = scene;
    play('host', {
      type: 'hand-over',
      actor: { character: orlo, trait: 'body', sources: [{ kind: 'expert', id: name }] },
      against: { kind: 'opponent', character: ana, trait: 'body' },
      conflict: 'body',
    });
    const answer = { type: 'roll', ...phone.view().game.handed };
    expect(phone.query(answer)).toMatchObject({ why: null, odds: null, fromPrivate: true });
    play(phone.seatId, answer, { dice: [2, 2, 1, 3, 3, 1] });
    if (phone.view().game.choice.kind === 'reroll') play(phone.seatId, { type: 'keep' });
    play('host', { type: 'take-stress', trait: 'body', stress: 1 });
    return scene;
  });
  expect(one.heard).toEqual(other.heard);
  expect(one.said(one.phone)).toContain('Orlo: Body stress +1');
  expect(one.said(one.table.campaign).join()).toMatch(/Poisoner \(1 bonus\).*Body stress 0 → 1/);
});

const blow = (character, other) => ({
  type: 'roll',
  actor: { character, trait: 'body' },
  against: { kind: 'opponent', character: other, trait: 'body' },
  conflict: 'body',
});

test('a player who may still reroll is not told whether the blow would fell a private foe', () => {
  const sheet = { name: 'Orlo', chosen: false, traits: { body: 2, mind: 2, spirit: 2 } };
  const { table, ana, orlo, phone, play } = facing('exalted-fate', { type: 'create-character', sheet });
  play('host', { type: 'next-round' });
  play('host', { type: 'place-aspect', name: 'Wet steps' });
  play(phone.seatId, blow(ana, orlo), { dice: [6, 6, 6, 1, 1] });
  expect(phone.view().game.choice.stress).toBe('Orlo takes 4 Body stress');
  expect(table.sit('host').view.game.choice.stress).toBe('Orlo takes 4 Body stress, and is taken out');
});

test('no trial of stress tells a player what would fell a private foe', () => {
  const sheet = { name: 'Orlo', chosen: false, traits: { body: 2, mind: 2, spirit: 2 } };
  const { table, ana, orlo, phone, play } = facing('exalted-fate', { type: 'create-character', sheet });
  play(phone.seatId, blow(ana, orlo), { dice: [6, 6, 6, 1, 1] });
  if (phone.view().game.choice.kind === 'reroll') play(phone.seatId, { type: 'keep' });
  const tried = (session, stress) =>
    JSON.stringify(
      session.preview({ type: 'game', command: { type: 'take-stress', trait: 'mind', stress } }),
    );
  expect(tried(phone, 3)).toBe(tried(phone, 2));
  expect(tried(table.sit('host').campaign, 3)).toContain('taken out');
  expect(tried(table.campaign, 2)).not.toContain('taken out');
});

test('no trial of damage tells a player what would fell a private foe, but their own is foretold', () => {
  const scores = { fire: 40, earth: 5, water: 40, air: 40 };
  const make = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { table, ana, orlo, phone, play } = facing('fortunes-wheel', make);
  const strike = (character, other, cards) => {
    const opposition = { kind: 'character', character: other, element: 'earth' };
    const actor = { character, element: 'earth', modifier: 15 };
    play('host', { type: 'act', actor, opposition }, { cards });
  };
  const tried = (session, harm) =>
    JSON.stringify(session.preview({ type: 'game', command: { type: 'settle', harm } }));
  strike(ana, orlo, '5Sw 6Sw');
  expect(tried(phone, 'earth')).toBe(tried(phone, 'fire'));
  expect(tried(table.campaign, 'earth')).toContain('incapacitated');
  expect(tried(table.campaign, 'fire')).not.toContain('incapacitated');
  play('host', { type: 'settle', harm: 'none' });
  strike(orlo, ana, '5Cu 6Cu');
  expect(tried(phone, 'earth')).toContain('incapacitated');
});

test.each(['merge', 'remove'])('a secret character’s edge goes with them, unseen, on a %s', (type) => {
  const scores = { fire: 5, earth: 9, water: 5, air: 5 };
  const make = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { table, orlo, phone, play } = facing('fortunes-wheel', make);
  const into = table.add('The Miller');
  play('host', { type: 'add-edge', owner: orlo, name: 'Axe', properties: scores });
  table.do({ type: 'subject', command: { type: 'hide', subject: orlo } });
  const before = [phone.view().game, phone.journal.all()];
  table.do({ type: 'subject', command: { type, subject: orlo, into } });
  expect([phone.view().game, phone.journal.all()]).toEqual(before);
  const kept = () => table.campaign.history.timeline.state.screens.host.game.items.map(({ name }) => name);
  expect(kept()).toEqual([]);
  table.undo();
  expect(kept()).toEqual(['Axe']);
});

test('a private Exalt’s reroll names no Aspect, and their Charm gives no figures', () => {
  const charm = { id: 'c', name: 'Iron Lotus', pool: 'soldier', effects: { scarlet: 1 } };
  const sheet = {
    name: 'Orlo',
    chosen: true,
    player: false,
    traits: { body: 1, mind: 4, spirit: 4 },
    pools: { soldier: 2 },
    aspects: [{ id: 'a', name: 'Born a poisoner' }],
    charms: [charm],
  };
  const { table, ana, orlo, phone, heard, play, said } = facing('exalted-fate', {
    type: 'create-character',
    sheet,
  });
  play('host', { type: 'next-round' });
  play('host', { ...blow(orlo, ana), conflict: null });
  play('host', { type: 'reroll', character: orlo, aspect: { owner: orlo, id: 'a' } });
  play('host', { type: 'use-charm', character: orlo, charm: 'c' });
  play('host', { type: 'next-round' });
  play('host', { type: 'use-charm', character: orlo, charm: 'c' });
  const [effect] = table.view.game.characters.at(-1).effects;
  play('host', { type: 'end-effect', character: orlo, effect: effect.id });
  expect(said(phone)).toContain('Orlo invokes an Aspect to reroll.');
  expect(heard.join()).not.toMatch(/poisoner|Soldier rolls|for a round|Lotus ends/);
  expect(said(table.campaign).join()).toMatch(/poisoner.*Soldier rolls.*Lotus ends/);
});

test('a private sorcerer’s spell and its Aspects reach no phone until they are imposed', () => {
  const sheet = {
    ...{ name: 'Orlo', chosen: true, player: false, school: 'heptagram', pools: { sorcerer: 1 } },
    traits: { body: 1, mind: 4, spirit: 8 },
    spells: [{ id: 'kiln', name: 'Kiln', cost: 10, targets: 'body', aspects: ['Scorched', 'Blinded'] }],
  };
  const { table, ana, orlo, phone, heard, play } = facing('exalted-fate', {
    type: 'create-character',
    sheet,
  });
  play('host', {
    type: 'hand-over',
    actor: { character: orlo, trait: 'mind' },
    against: { kind: 'opponent', character: ana, trait: 'body' },
    spell: 'kiln',
  });
  expect(phone.view().game.handed.spell).toBeNull();
  play(phone.seatId, { type: 'roll', ...phone.view().game.handed }, { dice: [2, 2, 2, 2, 2, 3, 3, 3] });
  while (table.sit('host').view.game.choice.kind === 'reroll') play('host', { type: 'keep' });
  expect(table.view.game.choice).toMatchObject({ kind: 'aspects', suggested: ['Scorched', 'Blinded'] });
  expect(heard.join()).not.toMatch(/Scorched|Blinded/);
  play('host', { type: 'impose-aspects', aspects: ['Scorched'] });
  expect(heard.at(-1)).toContain('Scorched');
  expect(heard.join()).not.toContain('Blinded');
});

test('a private Exalt’s Element and school, which are Aspects, are told neither in the cast nor by a reveal', () => {
  const sheet = {
    ...{ name: 'Orlo', chosen: true, player: false, element: 'air', school: 'heptagram' },
    traits: { body: 2, mind: 2, spirit: 2 },
  };
  const { table, orlo, phone, keep } = facing('exalted-fate', { type: 'create-character', sheet });
  const told = () => JSON.stringify([phone.view(), phone.journal.all()]);
  for (const type of ['hide', 'reveal']) table.do({ type: 'subject', command: { type, subject: orlo } });
  expect(titlesFor(phone).at(-1)).toBe('Orlo is revealed');
  expect(told()).not.toMatch(/heptagram/i);
  expect(phone.search({ words: 'heptagram', limit: 5 }).count).toBe(0);
  expect(table.view.world.cast.at(-1).about).toBe('Air · Heptagram');
  keep(false);
  expect(told()).toContain('Air · Heptagram');
});

test('a private helper’s dice are not counted as a blank sheet’s', () => {
  const sheet = { name: 'Orlo', chosen: false, traits: { body: 7, mind: 2, spirit: 2 } };
  const { table, ana, orlo, phone, play } = facing('exalted-fate', { type: 'create-character', sheet });
  const sources = [{ kind: 'helper', character: orlo, trait: 'body' }];
  const actor = { character: table.add('Thug'), trait: 'body', sources };
  play('host', { type: 'hand-over', actor, against: { kind: 'opponent', character: ana, trait: 'body' } });
  const answer = { type: 'roll', ...phone.view().game.handed };
  expect(phone.query(answer)).toMatchObject({ why: null, odds: null, fromPrivate: true });
  expect(table.campaign.query(answer).odds).not.toBeNull();
  expect(phone.view().game.characters.find(({ id }) => id === orlo).help).toEqual([]);
});

test('a private foe’s entrance and sums stay private when they are merged into someone open', () => {
  const scores = { fire: 5, earth: 37, water: 5, air: 5 };
  const make = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { table, orlo, phone, play, said } = facing('fortunes-wheel', make);
  const opposition = { kind: 'difficulty', value: 3 };
  play('host', { type: 'act', actor: { character: orlo, element: 'earth' }, opposition }, { cards: '5Sw' });
  table.do({ type: 'subject', command: { type: 'merge', subject: orlo, into: table.add('The Mask') } });
  expect(said(phone).join()).not.toContain('Earth 37');
  expect(phone.search({ words: 'Earth 37', limit: 5 }).count).toBe(0);
  expect(said(table.campaign).join()).toContain('Earth 37 + 5 of Swords');
});

const titlesFor = (phone) => phone.journal.all().map(({ result }) => plainText(result?.title ?? []));

test('a private foe’s pass is no secret in Exalted Fate', () => {
  const sheet = { name: 'Orlo', chosen: false, traits: { body: 2, mind: 2, spirit: 2 } };
  const { ana, orlo, phone, play } = facing('exalted-fate', { type: 'create-character', sheet });
  play('host', {
    type: 'set-sides',
    fighters: [
      { id: orlo, side: 'foes' },
      { id: ana, side: 'party' },
    ],
  });
  play('host', { type: 'pass', character: orlo });
  expect(titlesFor(phone).at(-1)).toBe('Orlo passes');
});

test('a private foe’s comings and goings in a conflict are no secret in Fortunes Wheel', () => {
  const scores = { fire: 5, earth: 37, water: 5, air: 5 };
  const make = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { ana, orlo, phone, heard, play } = facing('fortunes-wheel', make);
  play('host', {
    type: 'begin-conflict',
    fighters: [orlo, ana].map((character) => ({ character, element: 'earth' })),
  });
  play('host', { type: 'pass' });
  play('host', { type: 'duplicate', character: orlo });
  play('host', { type: 'change-side', character: orlo, side: 'alone' });
  play('host', { type: 'leave-conflict', character: orlo });
  expect(titlesFor(phone).join()).toMatch(
    /Orlo lets the turn pass.*Orlo 2 joins the conflict.*Orlo changes sides.*Orlo leaves the conflict/,
  );
  expect(heard.join()).not.toMatch(/Earth 37|:37\b/);
});

test('with real dice, a private foe’s are asked for only once the player’s are in', () => {
  const sheet = { name: 'Orlo', chosen: false, traits: { body: 7, mind: 2, spirit: 2 } };
  const { table, ana, orlo, phone, keep } = facing('exalted-fate', { type: 'create-character', sheet });
  table.arrange({ type: 'set-real', seat: null, what: 'dice', real: true });
  const against = { kind: 'opponent', character: orlo, trait: 'body' };
  const command = { type: 'roll', actor: { character: ana, trait: 'body' }, against };
  const wanted = (...entered) =>
    table.sit(phone.seatId).campaign.command({ ...table.move, entered }, { type: 'game', command }).wanted;
  expect(wanted()).toMatchObject({ purpose: 'Ana', next: undefined });
  expect(wanted({ faces: [[1], [2], [3]] }).dice).toHaveLength(7);
  table.sit('host');
  keep(false);
  expect(wanted().next.dice).toHaveLength(7);
});

test('a player is not told that a private foe is unhurt', () => {
  const scores = { fire: 5, earth: 37, water: 5, air: 5 };
  const make = { type: 'enter-character', name: 'Orlo', scores, fortune: null, player: false };
  const { table, phone } = facing('fortunes-wheel', make);
  const why = ({ game }) => game.characters.at(-1).whyNot.recover;
  expect([why(table.view), why(phone.view())]).toEqual([
    'Orlo has lost no energy.',
    'Orlo’s statistics are private.',
  ]);
});
