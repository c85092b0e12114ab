import { expect, test } from 'vitest';
import { behindScreen, ONLOOKER } from '@shared/seats';
import { scriptedChance } from '../engine/chance/scripted';
import { TestGroup } from './group.testkit';
import { dispatch } from './requests/gateway';
import { seatHandlers } from './requests/seat-handlers';
import { SeatSession } from './session';

/** A client with a session of its own. It knows only the last view that it was sent. */
class Client {
  readonly session;
  view;
  private moves = 0;

  constructor(group, seat, channels?) {
    this.session = new SeatSession(group.host, seat, channels);
    this.look();
  }

  look() {
    return (this.view = this.session.view());
  }

  async send(channel, request = {}) {
    const id = `${this.session.seatId}-${++this.moves}`;
    const move = { campaign: this.view.id, id, expect: this.view.revision };
    const handlers = seatHandlers(() => this.session);
    const outcome = await dispatch(handlers, channel, { ...move, ...request }, true);
    if (outcome.ok && outcome.value.view) this.view = outcome.value.view;
    return outcome.ok ? 'done' : outcome.refusal.code;
  }

  do(command) {
    return this.send('campaign:command', { command });
  }

  ask(question) {
    return this.do({ type: 'ask', question, kind: 'yes-no' });
  }

  get texts() {
    return this.session.journal.all().flatMap((entry) => (entry.kind === 'prose' ? entry.text : []));
  }
}

function table() {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const ids = [group.add('Ana', 'ACu 2Cu 3Cu 4Cu'), group.add('Bo', 'ASw 2Sw 3Sw 4Sw')];
  const [ana, bo] = ids.map((id) => new Client(group, `player:${id}`));
  return { group, ids, ana, bo };
}

test('two sessions play at once, each with its own hand, secrets and undo', async () => {
  const { group, ana, bo } = table();
  const hands = ({ view }) => view.game.characters.map(({ hand }) => hand[0]?.id);
  expect([hands(ana), hands(bo)]).toEqual([
    ['cups-1', undefined],
    [undefined, 'swords-1'],
  ]);

  await ana.send('journal:add', { text: 'I took the key.', secret: true });
  await bo.send('journal:add', { text: 'I saw her take it.', secret: true });
  await bo.send('journal:add', { text: 'The door stands open.' });
  expect(ana.texts).toEqual(['I took the key.', 'The door stands open.']);
  expect(bo.texts).toEqual(['I saw her take it.', 'The door stands open.']);

  // Bo has not seen Ana's move when he makes his.
  expect([await ana.ask('Is it dark?'), await bo.ask('Is it cold?')]).toEqual(['done', 'done']);
  expect([ana.look().undo, bo.view.undo]).toEqual([null, 'Is it cold?']);
  expect(await ana.send('campaign:undo')).toBe('nothing-to-undo');
  expect(await bo.send('campaign:undo')).toBe('done');
  expect(ana.look()).toMatchObject({ undo: 'Is it dark?', redo: null });
  expect(await ana.send('campaign:undo')).toBe('done');
  expect(bo.look()).toMatchObject({ undo: null, redo: null });
  expect(await ana.send('campaign:redo')).toBe('done');
  expect(bo.look().redo).toBe('Is it cold?');

  const { story } = group;
  expect(story.at(-1)).toBe('Is it dark?');
  group.reopen();
  expect(group.story).toEqual(story);
});

test('a move is stale only if what it acts on has changed', async () => {
  const { group, ids, ana, bo } = table();
  const train = (character, name) => ({
    type: 'game',
    command: { type: 'set-skill', character, name, element: 'earth', points: 1 },
  });
  expect([await ana.do(train(ids[0], 'Brawl')), await bo.do(train(ids[1], 'Row'))]).toEqual(['done', 'done']);

  ana.look();
  group.do(train(ids[0], 'Climb'));
  expect([await ana.do(train(ids[0], 'Swim')), await bo.do(train(ids[1], 'Swim'))]).toEqual([
    'stale',
    'done',
  ]);

  ana.look();
  const end = { type: 'end-scene' };
  expect([await ana.do(end), await bo.do(end), group.view.scene]).toEqual(['done', 'stale', 2]);
});

test('a player’s view does not change when the GM plays in secret, and cannot undo that', async () => {
  const { group, ana } = table();
  await ana.ask('Is it dark?');
  const before = ana.view;
  group
    .sit(behindScreen('host'))
    .campaign.command(group.move, { type: 'draw' }, scriptedChance({ cards: 'M3' }));
  expect(ana.look()).toEqual(before);
  expect(await ana.send('campaign:undo')).toBe('nothing-to-undo');
  expect(group.story.at(-1)).toBe('A card is drawn');
});

test('a session can use only its own channels, and is told of every change until it closes', async () => {
  const { group, ids } = table();
  const display = new Client(group, ONLOOKER, []);
  const reader = new Client(group, `player:${ids[0]}`, ['journal:outline']);
  expect([
    await display.send('journal:outline'),
    await reader.send('journal:outline'),
    await reader.ask('May I?'),
  ]).toEqual(['untrusted', 'done', 'untrusted']);

  const told = [];
  display.session.onChange = (cues) => told.push(cues.map(({ type }) => type));
  group.do({ type: 'draw' });
  display.session.close();
  group.do({ type: 'draw' });
  expect(told).toEqual([['drawn']]);
});

test('a move on what lies on the table is stale once something else lies there', async () => {
  const { ana, bo } = table();
  await ana.ask('Is it dark?');
  await bo.ask('Is it cold?');
  expect([await ana.do({ type: 'add-card', slot: 'answer' }), await ana.do({ type: 'put-away' })]).toEqual([
    'stale',
    'stale',
  ]);

  ana.look();
  await bo.do({ type: 'notebook', command: { type: 'add-topic', kind: 'thread', name: 'The key' } });
  expect(await ana.do({ type: 'add-card', slot: 'answer' })).toBe('done');
});

test('a player’s session only looks on while the campaign is solo, and learns no secret', async () => {
  const { group, ana } = table();
  group.campaign.editor.addProse('plot', 'The butler did it.', undefined, true);
  group.arrange({ type: 'set-style', style: 'solo' });
  expect([ana.texts, ana.look().seat, ana.session.seatId]).toEqual([[], ONLOOKER, ONLOOKER]);
  expect(await ana.send('campaign:undo')).toBe('nothing-to-undo');
  group.undo();
  expect(ana.look().readOnly).toBeNull();
});

test('the whole table does not undo a secret that was played since it last looked', async () => {
  const group = new TestGroup('fortunes-wheel', 'gm-less');
  const ana = new Client(group, behindScreen(`player:${group.add('Ana', 'ACu 2Cu 3Cu 4Cu')}`));
  const everyone = new Client(group, 'host');
  await ana.ask('Does anyone know?');
  expect(await everyone.send('campaign:undo')).toBe('stale');
  expect(everyone.look().undo).toBe('Something done in secret');
  expect(await everyone.send('campaign:undo')).toBe('done');
});
