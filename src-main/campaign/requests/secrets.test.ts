import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { unzipped } from '@shared/zip.testkit';
import { FORMAT_IDS, USUAL_CHOICES } from '@shared/exports';
import { PHONE_CHANNELS } from '@shared/lan/protocol';
import { aboutKey } from '@shared/notebook';
import { attempt } from '@shared/outcome';
import { behindScreen, ONLOOKER, privateNoteKey, secretNoteKey } from '@shared/seats';
import { SUBJECT_KINDS, subjectsIn } from '@shared/subjects';
import { testStreams } from '../../engine/campaign/table.testkit';
import { exported, filesIn } from '../../exports/exports.testkit';
import { previewOf } from '../../exports/preview';
import { RateLimit } from '../../lan/rate-limit';
import { TestLan } from '../../lan/lan.testkit';
import { tempFolder } from '../campaign.testkit';
import { Library } from '../library/library';
import { createLog } from '../../saves/log-writer';
import { FORMAT, FORMAT_VERSION, LOG_FILE, type Header } from '../../saves/records';
import { Broadcast } from '../broadcast';
import { Counters } from '../counters';
import { readHistory } from '../history';
import { Workspace } from '../workspace';
import { dispatch } from './gateway';
import { makeHandlers, type Shell } from './handlers';

const MARKER = 'zanzibar';
const CAMPAIGN = 'twin';
const START = Date.UTC(2026, 0, 1);
/** The ids that a twin's first secret move or passage makes, so that a guess can be a right one. */
const GUESSES = ['gm-5', 'secret-5'].map((id) =>
  new Counters({ at: START } as Header).secretEntry('host', id),
);
const KINDS = [
  'passage',
  'inserted',
  'note',
  'character',
  'question',
  'roll',
  'deleted',
  'undone',
  'mystery',
];
const MOVES = ['ask', 'act', 'write', 'insert', 'thread', 'scene', 'undo', 'gm-draws', 'dismiss', 'stage'];

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A GM, Ana and Bo. Everything that Ana's window, her phone and the displays are told is kept in `traffic`. */
class Twin {
  readonly traffic: unknown[] = [];
  readonly workspace = new Workspace(new Library(tempFolder()));
  readonly handlers = makeHandlers(this.workspace, {} as Shell);
  readonly campaign;
  readonly ana;
  readonly bo;
  phone;
  private tv;
  private guard;
  private moves = 0;
  private secrets = 0;

  /** `unseen` is where in the deck Bo's hand and the face-down card come from. */
  constructor(
    readonly game,
    style,
    unseen,
  ) {
    vi.useFakeTimers({ toFake: ['Date'], now: START });
    const header = { format: FORMAT, version: FORMAT_VERSION, name: 'Twins', at: START, game, style };
    createLog(join(this.workspace.library.folder, CAMPAIGN), { ...header, streams: testStreams(1) });
    this.campaign = this.workspace.open(CAMPAIGN);
    onTestFinished(() => this.workspace.clear());
    const broadcast = new Broadcast((showing) => this.traffic.push(showing));
    this.workspace.watch((laptop) => broadcast.follow(laptop));
    this.ana = this.add('Ana', true, this.cardsFrom('cups'));
    this.bo = this.add('Bo', true, this.cardsFrom(unseen));
    this.guard = this.add('Guard', false);
    this.workspace.sit(CAMPAIGN, style === 'gm' ? 'host' : `player:${this.bo}`);
    this.do(
      { type: 'secret', command: { type: 'lay-face-down', about: 'The vault' } },
      this.cardsFrom(unseen),
    );
  }

  /** Over the real server. `heard` grows as the frames come. */
  async withPhones() {
    // A twin asks far faster than a finger.
    vi.spyOn(RateLimit.prototype, 'take').mockReturnValue(true);
    const lan = await new TestLan(this.workspace).invite();
    this.traffic.push((await lan.fetch('/join', {}, JSON.stringify({ code: lan.code }))).text);
    this.phone = await lan.join(`player:${this.ana}`);
    this.tv = await lan.join(ONLOOKER);
    this.traffic.push(this.phone.heard, this.tv.heard);
    return this;
  }

  /** Open draws never take the suits that hold the unseen cards, or the twins would differ in the open too. */
  cardsFrom(suit) {
    const card = (pile) => ({ id: pile.find((id) => id.startsWith(suit)), orientation: 'day' });
    return { card, face: () => 3 };
  }

  do(command, chance?) {
    const move = { id: `gm-${++this.secrets}`, expect: this.campaign.view().revision };
    return this.campaign.command(move, command, chance);
  }

  add(name, player, chance?) {
    const scores = { fire: 5, earth: 5, water: 5, air: 5 };
    const command =
      this.game === 'fortunes-wheel'
        ? { type: 'enter-character', name, scores, fortune: 0, player }
        : {
            type: 'create-character',
            sheet: { name, chosen: player, traits: { body: 2, mind: 2, spirit: 2 } },
          };
    return this.do({ type: 'game', command }, chance).view.notebook.cast.at(-1).id;
  }

  attemptBy(character, purpose) {
    return this.game === 'fortunes-wheel'
      ? {
          type: 'act',
          purpose,
          harm: 'none',
          actor: { character, element: 'fire' },
          opposition: { kind: 'difficulty', value: 40 },
        }
      : {
          type: 'roll',
          purpose,
          actor: { character, trait: 'mind' },
          against: { kind: 'target', target: 8 },
        };
  }

  /** It costs the guard nothing, so it is no part of the open game. */
  stalk(character, purpose) {
    const alone = this.attemptBy(character, purpose);
    const opposition = { kind: 'character', character: this.guard, element: 'air' };
    return this.game === 'fortunes-wheel'
      ? { ...alone, actor: { ...alone.actor, modifier: 40 }, opposition }
      : { ...alone, against: { kind: 'opponent', character: this.guard, trait: 'mind' } };
  }

  /** The seat changes in both twins alike, whether or not a secret is made there. */
  keep(keeper, kinds, words) {
    const { campaign } = this;
    const prose = (after?) =>
      campaign.editor.addProse(`secret-${++this.secrets}`, words, after, true).changed[0].id;
    this.workspace.sit(CAMPAIGN, behindScreen(keeper));
    for (const kind of kinds) {
      vi.advanceTimersByTime(1);
      if (kind === 'passage') campaign.editor.write(prose(), `${words}, edited`);
      if (kind === 'inserted') prose('0.1');
      if (kind === 'deleted') campaign.editor.strike(prose(), true);
      if (kind === 'note')
        for (const on of ['campaign', this.ana]) campaign.editor.write(secretNoteKey(keeper, on), words);
      if (kind === 'character') campaign.editor.write(aboutKey(this.add(words, false)), words);
      if (kind === 'roll') this.do({ type: 'game', command: this.stalk(this.add(words, false), words) });
      if (kind === 'question' || kind === 'undone') this.do({ type: 'ask', question: words, kind: 'open' });
      if (kind === 'mystery') {
        const mystery = (command) =>
          this.do({ type: 'oracle', command: { type: 'mystery', command } }).view.oracle.mysteries.at(-1).id;
        const candidates = [words, 'Ana', 'Bo'].map((name) => ({ name }));
        mystery({ type: 'clue', mystery: mystery({ type: 'seal', question: words, candidates }) });
      }
      if (kind === 'undone')
        campaign.undoOrRedo({ id: `undo-${++this.secrets}`, expect: campaign.view().revision }, 'undo');
    }
  }

  async ask(channel, request = {}) {
    const reply = await dispatch(this.handlers, channel, { campaign: CAMPAIGN, ...request }, true);
    this.traffic.push(reply);
    if (PHONE_CHANNELS.includes(channel) && !('id' in request)) await this.phone?.send(channel, request);
    return reply;
  }

  /** Sends the display what is open, and tries to send it every secret. */
  stage() {
    const { campaign } = this;
    this.workspace.sit(CAMPAIGN, 'host');
    const show = (piece) => attempt(() => this.do({ type: 'stage', command: { type: 'show', piece } })).ok;
    const entry = campaign.editor.addProse(`open-${++this.secrets}`, 'The bell tolls.').changed[0].id;
    for (const subject of [this.ana, this.guard]) expect(show({ kind: 'portrait', subject })).toBe(true);
    expect(show({ kind: 'passage', entry })).toBe(true);
    for (const { id } of campaign.journal.all().filter(({ secret }) => secret))
      expect(show({ kind: 'passage', entry: id })).toBe(false);
    for (const { id } of campaign.view().world.secrets)
      expect(show({ kind: 'portrait', subject: id })).toBe(false);
  }

  /** What only the phone does, and then all that it has not yet asked for. */
  async tap() {
    const { phone } = this;
    const next = () => ({ id: `tap-${++this.moves}`, expect: phone.view.revision });
    await phone.settle();
    const command = { type: 'notebook', command: { type: 'add-topic', kind: 'thread', name: next().id } };
    expect(await phone.send('campaign:command', { ...next(), command })).toMatchObject({ ok: true });
    for (const way of ['undo', 'redo']) await phone.send(`campaign:${way}`, next());
    const added = await phone.send('journal:add', { id: next().id, text: 'From a phone.' });
    for (const entry of [added.value.changed[0].id, GUESSES[1]]) {
      await phone.send('journal:write', { key: entry, text: 'From a phone, edited.' });
      for (const secret of [true, false]) await phone.send('journal:conceal', { entry, secret });
    }
    for (const { id } of [{ id: GUESSES[0] }, ...phone.view.stage.shown.slice(0, 3)])
      await phone.send('stage:exhibit', { shown: id });
    await phone.send('journal:page', { limit: 50 });
    await phone.send('story:appearances', { subject: this.ana, limit: 20 });
    await phone.send('map:tiles', { map: GUESSES[0], level: 0, block: 0 });
    for (const channel of [
      'story:scenes',
      'map:view',
      'adventure:known',
      'import:kept-meanings',
      'stage:stop-waiting',
    ])
      await phone.send(channel);
    await this.tv.settle();
  }

  async play(move, time) {
    await this.phone?.settle();
    vi.setSystemTime(START + time);
    if (move === 'gm-draws') {
      this.workspace.sit(CAMPAIGN, 'host');
      this.do({ type: 'draw' }, this.cardsFrom('major'));
    }
    if (move === 'dismiss') {
      this.workspace.sit(CAMPAIGN, 'host');
      this.do({ type: 'game', command: { type: 'remove-character', character: this.guard } });
      this.guard = this.add('Guard', false);
    }
    if (move === 'stage') this.stage();
    await this.ask('campaign:sit', { seat: `player:${this.ana}` });
    const next = () => ({ id: `move-${++this.moves}`, expect: this.campaign.view().revision });
    const command = (each) => this.traffic.push(this.campaign.command(next(), each, this.cardsFrom('major')));
    if (move === 'ask' || move === 'undo') command({ type: 'ask', question: 'Is it open?', kind: 'yes-no' });
    if (move === 'undo')
      for (const way of ['undo', 'undo', 'redo', 'redo']) await this.ask(`campaign:${way}`, next());
    if (move === 'act') command({ type: 'game', command: this.attemptBy(this.ana, 'Listen') });
    if (move === 'thread')
      command({ type: 'notebook', command: { type: 'add-topic', kind: 'thread', name: 'Who?' } });
    if (move === 'scene') await this.ask('campaign:command', { ...next(), command: { type: 'end-scene' } });
    if (move === 'write' || move === 'insert')
      await this.ask('journal:add', {
        id: next().id,
        text: 'The tide turns.',
        after: move === 'insert' ? '0.1' : undefined,
      });
    await this.lookAround();
    if (this.phone) await this.tap();
  }

  async lookAround() {
    for (const where of [{}, { from: 1 }, { before: 3 }])
      await this.ask('journal:page', { limit: 4, ...where });
    for (const channel of ['journal:outline', 'journal:latest', 'journal:struck']) await this.ask(channel);
    for (const search of [
      { words: MARKER },
      { words: 'a' },
      { words: '', kind: 'note' },
      { words: '', secret: true },
    ])
      await this.ask('journal:search', { limit: 50, ...search });
    await this.ask('journal:recurring');
    for (const card of ['major-0', 'wands-1', 'swords-1']) await this.ask('journal:appearances', { card });
    const guesses = [
      GUESSES[1],
      aboutKey(GUESSES[0]),
      secretNoteKey('host', 'campaign'),
      secretNoteKey(`player:${this.bo}`, this.ana),
    ];
    for (const key of guesses) await this.ask('journal:read', { key });
    const attempt = this.attemptBy(this.ana, 'Listen');
    await this.ask('campaign:query', {
      query: this.game === 'fortunes-wheel' ? { type: 'odds', attempt } : attempt,
    });
    await this.ask('campaign:preview', { command: { type: 'game', command: attempt } });
    for (const format of ['md', 'html', 'vault', 'lonelog'] as const)
      this.traffic.push(
        previewOf(CAMPAIGN, this.campaign.history, this.campaign.seatId, {
          ...USUAL_CHOICES,
          format,
          secrets: true,
        }),
      );
  }

  async exports(formats, choices = {}) {
    const texts = [];
    for (const format of formats) {
      const path = await exported(this.campaign.host.folder, format, choices);
      const zipped = format === 'epub' || format === 'docx';
      const files =
        format === 'vault'
          ? filesIn(path).map((name) => [name, readFileSync(join(path, name))])
          : Object.entries(zipped ? await unzipped(readFileSync(path)) : { [format]: readFileSync(path) });
      texts.push(
        files
          .map(([name, bytes]) => `${name}\n${/\.(jpg|png|ttf|woff2?)$/.test(name) ? '' : String(bytes)}`)
          .join('\n'),
      );
    }
    return texts;
  }
}

describe.each([
  ['fortunes-wheel', 'gm'],
  ['fortunes-wheel', 'gm-less'],
  ['exalted-fate', 'gm'],
  ['exalted-fate', 'gm-less'],
])('in %s, %s', (game, style) => {
  test('two campaigns that differ only in secrets tell a player, a phone, the display and an export the same', async () => {
    const secrets = fc.array(fc.constantFrom(...KINDS), { maxLength: 3 });
    const turn = fc.record({ move: fc.constantFrom(...MOVES), kept: fc.tuple(secrets, secrets) });
    // In one twin only, an open move clears a secret table.
    const clearing = ['dismiss', 'undo', 'dismiss'].map((move) => ({
      move,
      kept: [['roll', 'question'], []],
    }));
    const staging = ['stage', 'write', 'stage'].map((move) => ({ move, kept: [KINDS, []] }));
    let cleared = false;
    await fc.assert(
      fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 7 }), async (turns) => {
        const heard = [];
        for (const [index, unseen] of ['wands', 'swords'].entries()) {
          const twin = await new Twin(game, style, unseen).withPhones();
          for (const [at, { move, kept }] of turns.entries()) {
            const byPlayer = style === 'gm-less' || at % 3 === 2;
            twin.keep(byPlayer ? `player:${twin.bo}` : 'host', kept[index], `${MARKER} ${index}${at}`);
            await twin.play(move, (at + 1) * 86_400_000);
          }
          expect(twin.phone.heard.join()).toContain('From a phone, edited.');
          expect(twin.phone.asked).toEqual(new Set(PHONE_CHANNELS));
          cleared ||= readFileSync(join(twin.workspace.library.folder, CAMPAIGN, LOG_FILE), 'utf8').includes(
            'secret-table-cleared',
          );
          heard.push(JSON.parse(JSON.stringify([twin.traffic, await twin.exports(['md', 'lonelog'])])));
        }
        expect(heard[0]).toEqual(heard[1]);
        expect(JSON.stringify(heard)).not.toContain(MARKER);
        expect(JSON.stringify(heard)).not.toContain('"code":"fault"');
      }),
      { seed: 3, numRuns: 6, examples: [[clearing], [staging]] },
    );
    expect(cleared).toBe(true);
  });
});

test('a word put in every kind of secret is in no export, unless the GM asks for it', async () => {
  const twin = new Twin('fortunes-wheel', 'gm', 'wands');
  for (const [at, kind] of KINDS.entries()) twin.keep('host', [kind], `${MARKER}${at}`);
  await twin.play('write', 1000);
  const formats = FORMAT_IDS.filter((format) => format !== 'pdf');
  for (const text of await twin.exports(formats)) {
    expect(text).toContain('The tide turns.');
    expect(text).not.toContain(MARKER);
  }
  const standing = KINDS.flatMap((kind, at) =>
    ['deleted', 'undone'].includes(kind) ? [] : `${MARKER}${at}`,
  );
  for (const text of await twin.exports(formats, { secrets: true }))
    expect(standing.filter((word) => !text.includes(word))).toEqual([]);
  twin.campaign.sit('host');
  expect(standing.filter((words) => twin.campaign.search({ words, limit: 1 }).count === 0)).toEqual([]);
});

test('a Spiral Academy secret is known only to its seat and the GM, until it is used in the open', async () => {
  const twin = await new Twin('exalted-fate', 'gm', 'wands').withPhones();
  const play = (command) => twin.do({ type: 'game', command });
  const sheet = { name: 'Bo', school: 'spiral', traits: { body: 2, mind: 2, spirit: 2 } };
  play({ type: 'edit-character', character: twin.bo, sheet });
  const { aspects } = play({ type: 'use-power', character: twin.bo, power: 'secret', text: MARKER }).view
    .game;
  const { id } = aspects[0];
  play({ type: 'change-aspect', id, name: `${MARKER} again`, freeTags: 1 });
  const invoking = (character) => ({ type: 'declare', character, aspect: { owner: null, id }, text: 'So' });

  await twin.play('act', 1000);
  await twin.ask('campaign:preview', { command: { type: 'game', command: invoking(twin.ana) } });
  await twin.ask('campaign:preview', { command: { type: 'game', command: { type: 'remove-aspect', id } } });
  const actor = { character: twin.ana, trait: 'mind', sources: [{ kind: 'aspect', owner: null, id }] };
  await twin.ask('campaign:query', { query: { ...twin.attemptBy(twin.ana, ''), actor } });
  const heard = async () => JSON.stringify([twin.traffic, await twin.exports(['md', 'html', 'lonelog'])]);
  expect(await heard()).toContain('Remember a secret');
  expect(await heard()).not.toContain(MARKER);

  for (const seat of ['host', `player:${twin.bo}`]) {
    twin.workspace.sit(CAMPAIGN, seat);
    expect(twin.campaign.view().game.aspects).toMatchObject([{ secret: true }]);
    expect(twin.campaign.search({ words: MARKER, limit: 5 }).count).toBe(2);
  }
  play(invoking(twin.bo));
  expect(twin.traffic.at(-1)['view'].circumstances).toMatchObject([{ name: `${MARKER} again` }]);
});

test.each([
  ['fortunes-wheel', 'gm'],
  ['exalted-fate', 'gm-less'],
])('in %s, %s, secret subjects, aliases, ties and mergers leave no trace', async (game, style) => {
  const heard = [];
  let hidden;
  for (const secretive of [true, false]) {
    const twin = await new Twin(game, style, 'wands').withPhones();
    const keeper = style === 'gm' ? 'host' : `player:${twin.bo}`;
    const world = (command) => twin.do({ type: 'subject', command }).view.world;
    const known = () => subjectsIn(twin.campaign.view().world).map(({ id }) => id);
    const make = (kind, name, more = {}) => {
      const before = known();
      world({ type: 'make', kind, name, ...more });
      return known().find((id) => !before.includes(id));
    };
    const quay = make('place', 'The Quay');
    const words = { aliases: [`Old ${MARKER}`], about: MARKER, description: MARKER, privateNotes: MARKER };
    const secret = (kind) => make(kind, `${MARKER} ${kind}`, { ...words, card: 'major-0', secret: true });
    const made = {};
    const stages = [
      () => {
        for (const kind of SUBJECT_KINDS) made[kind] = secret(kind);
        twin.campaign.editor.write(privateNoteKey(keeper, quay), MARKER);
        twin.do({ type: 'notebook', command: { type: 'fill-clock', topic: made['clock'], filled: 2 } });
        twin.do({
          type: 'notebook',
          command: { type: 'settle-topic', topic: made['goal'], status: 'achieved' },
        });
        world({ type: 'tie', from: made['person'], to: quay, label: MARKER });
        world({ type: 'tie', from: twin.ana, to: quay, label: 'loves', secret: true });
      },
      () => {
        world({ type: 'merge', subject: made['person'], into: twin.ana });
        world({ type: 'merge', subject: made['item'], into: made['faction'] });
        world({ type: 'change-kind', subject: made['place'], kind: 'person' });
        world({ type: 'set-presence', subject: made['place'], presence: 'dead' });
        world({ type: 'remove', subject: made['thread'] });
      },
    ];
    for (const [at, stage] of stages.entries()) {
      twin.workspace.sit(CAMPAIGN, keeper);
      if (secretive) stage();
      hidden ??= made['person'];
      await twin.play(at === 0 ? 'scene' : 'write', (at + 1) * 86_400_000);
      // What a player makes next has the same ids, and is not refused as a repeat of what they cannot know.
      const double = make('faction', `The Watch ${at}`);
      twin.traffic.push(world({ type: 'tie', from: twin.ana, to: at === 0 ? quay : double, label: 'loves' }));
      for (const subject of [twin.ana, hidden]) {
        await twin.ask('story:appearances', { subject, limit: 20 });
        await twin.ask('campaign:preview', {
          command: { type: 'subject', command: { type: 'merge', subject, into: quay } },
        });
      }
      await twin.ask('story:scenes');
      await twin.ask('journal:read', { key: privateNoteKey(keeper, quay) });
    }
    heard.push(JSON.parse(JSON.stringify([twin.traffic, await twin.exports(['md', 'vault', 'lonelog'])])));
    twin.workspace.sit(CAMPAIGN, keeper);
    expect(JSON.stringify(twin.campaign.view().world).includes(MARKER)).toBe(secretive);
  }
  expect(heard[0]).toEqual(heard[1]);
  expect(JSON.stringify(heard)).not.toMatch(/zanzibar|"code":"fault"/);
});

test.each(['fortunes-wheel', 'exalted-fate'])(
  'in %s, what is revealed does not tell how many secrets came before it',
  async (game) => {
    const heard = [];
    for (const before of [[], KINDS]) {
      const twin = await new Twin(game, 'gm', 'wands').withPhones();
      const { campaign } = twin;
      twin.keep('host', before, MARKER);
      vi.setSystemTime(START + 1000);
      const command = (id, each) => campaign.command({ id, expect: campaign.view().revision }, each).view;
      const make = { type: 'make', kind: 'place', name: 'The Vault', secret: true };
      const subject = command('make', { type: 'subject', command: make }).world.secrets.at(-1).id;
      const entry = campaign.editor.addProse('write', 'It was empty.', undefined, true).changed[0].id;
      campaign.editor.conceal(entry, false);
      command('reveal', { type: 'subject', command: { type: 'reveal', subject } });
      await twin.play('write', 2000);
      expect(JSON.stringify(twin.traffic)).toContain(subject);
      expect(readHistory(campaign.host.folder).history.journal.entry(entry)?.text).toBe('It was empty.');
      heard.push(JSON.parse(JSON.stringify(twin.traffic)));
    }
    expect(heard[0]).toEqual(heard[1]);
  },
);

test('a request whose id is used again long afterwards makes a secret with an id of its own', () => {
  const { campaign } = new Twin('fortunes-wheel', 'gm', 'wands');
  const write = (id) => campaign.editor.addProse(id, 'Hush.', undefined, true).changed[0].id;
  const ids = ['again', ...Array.from({ length: 64 }, (_, at) => `between-${at}`), 'again'].map(write);
  expect([new Set(ids).size, readHistory(campaign.host.folder).log.problem]).toEqual([66, null]);
});

test.each(['fortunes-wheel', 'exalted-fate'])(
  'in %s, entering the other seats’ choices tells the laptop nothing of their secrets',
  async (game) => {
    const heard = [];
    for (const [index, unseen] of ['wands', 'swords'].entries()) {
      const twin = new Twin(game, 'gm', unseen);
      const { ana, bo, campaign } = twin;
      const cards = game === 'fortunes-wheel';
      const play = (command) => twin.do({ type: 'game', command }, twin.cardsFrom('major'));
      const brawl = (character) => ({ character, element: 'earth', skill: 'Brawl' });
      if (cards) {
        for (const character of [ana, bo])
          play({ type: 'set-skill', ...brawl(character), name: 'Brawl', points: 2 });
        const command = { type: 'set-real', seat: `player:${ana}`, what: 'hands', real: true };
        twin.do({ type: 'seating', command });
        play({ type: 'begin-conflict', fighters: [{ ...brawl(bo), side: 'foes' }, brawl(ana)] });
      } else {
        const sheet = { name: 'Bo', school: 'spiral', traits: { body: 2, mind: 2, spirit: 2 } };
        play({ type: 'edit-character', character: bo, sheet });
        play({ type: 'use-power', character: bo, power: 'secret', text: `${MARKER} ${index}` });
        play({
          type: 'set-sides',
          fighters: [
            { id: bo, side: 'foes' },
            { id: ana, side: 'party' },
          ],
        });
      }
      twin.keep(`player:${bo}`, index === 0 ? ['note', 'question', 'character'] : [], MARKER);
      vi.setSystemTime(START + 1000);
      await twin.ask('campaign:sit', { seat: `player:${ana}` });
      const naming = (id) => ({ type: 'name-card', card: { id, orientation: 'day' } });
      const calls = cards
        ? [
            {
              type: 'act',
              actor: brawl(bo),
              opposition: { kind: 'character', ...brawl(ana), chooses: true },
            },
            // In one twin Bo has it, beyond the skill's reach.
            naming('wands-4'),
            { type: 'choose-card', card: 'blind' },
            naming('cups-9'),
            { type: 'settle', shrug: 0 },
          ]
        : [{ type: 'roll', ...campaign.view().game['attacks'][bo] }];
      for (const [at, command] of calls.entries()) {
        await twin.ask('campaign:preview', {
          command: { type: 'game', command: cards ? naming('wands-1') : command },
        });
        const move = { id: `call-${at}`, expect: campaign.view().revision };
        twin.traffic.push(
          attempt(() => campaign.command(move, { type: 'game', command }, twin.cardsFrom('major'))),
        );
        await twin.lookAround();
      }
      heard.push(JSON.parse(JSON.stringify([twin.traffic, await twin.exports(['md'])])));
    }
    expect(heard[0]).toEqual(heard[1]);
    expect(JSON.stringify(heard)).toContain(game === 'fortunes-wheel' ? 'draws one card' : 'Called by Bo');
    expect(JSON.stringify(heard)).not.toMatch(/zanzibar|"code":"fault"/);
  },
);
