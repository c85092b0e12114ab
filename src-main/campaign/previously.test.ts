import { describe, expect, test, vi, onTestFinished } from 'vitest';
import { mentionsIn } from '@shared/prose';
import { ONLOOKER } from '@shared/seats';
import { testStreams } from '../engine/campaign/table.testkit';
import { opponent, side, traits } from '../engine/exalted-fate/table.testkit';
import { addPicture } from '../saves/pictures';
import { previously } from './previously';
import { dispatch } from './requests/gateway';
import { seatHandlers } from './requests/seat-handlers';
import { TestStory } from './story.testkit';

// Twins must roll the same dice.
vi.mock('./entropy', () => ({ freshStreams: () => testStreams(1) }));

async function partsOf(story: TestStory, session?: number) {
  const recap = await previously(story.campaign, session);
  return Object.fromEntries(recap!.parts.map(({ id, text }) => [id, text]));
}

const describeScene = (story: TestStory, details) =>
  story.campaign.reviser.revise(story.move.id, [
    { type: 'describe', entry: story.campaign.journal.lastScene.id, ...details },
  ]);

test('it tells the last session’s scenes, people, winnings, threads and wounds, straight after End session too', async () => {
  const story = new TestStory();
  expect(await previously(story.campaign)).toBeNull();
  const odile = story.add('Odile', '1Cu 2Cu 3Cu 4Cu');
  story.make('The Sexton', 'person', { about: 'keeps the chapel' });
  story.make('The tide', 'clock', { segments: 4 });
  const goal = story.make('Reach the chapel', 'goal');
  story.campaign.editor.write('0.1', 'Low water');
  story.tell('Odile set out.');
  describeScene(story, { summary: 'She crosses the causeway.', sessionName: 'Nineteen strokes' });
  story.do({ type: 'end-scene' });
  story.tell(`The door was barred. ${'She knocked. '.repeat(40)}`);
  story.tell('It opened. “Go home, Odile. There is nothing here. Go,” said the Sexton.');
  const attempt = { type: 'act', harm: 'none', opposition: { kind: 'difficulty', value: 1 } };
  story.play({
    ...attempt,
    purpose: 'force the door',
    actor: { character: odile, element: 'fire', modifier: 30 },
  });
  story.do({ type: 'notebook', command: { type: 'settle-topic', topic: goal, status: 'achieved' } });
  story.play({ type: 'award', character: odile, award: 'risk' });
  story.do({ type: 'end-session' });

  expect(await previously(story.campaign)).toMatchObject({
    session: 1,
    sessionName: 'Nineteen strokes',
    current: false,
  });
  expect(await partsOf(story)).toMatchObject({
    scenes:
      'Low water: She crosses the causeway.\n' +
      'Scene 2: The door was barred. … “Go home, Odile. There is nothing here. Go,” said the Sexton.',
    people: expect.stringMatching(/^Odile.*\nThe Sexton: keeps the chapel$/),
    won: expect.stringMatching(
      /^Goal achieved: Reach the chapel\nOdile: took a real risk\nOdile tries to force the door, and wins by \d+$/,
    ),
    open: 'The tide: 0 of 4',
  });

  story.tell('A new day.');
  expect(await previously(story.campaign)).toMatchObject({ session: 2, current: true, sessions: [1, 2] });
  expect([(await partsOf(story)).won, (await partsOf(story, 1)).won]).toEqual([
    '',
    expect.stringContaining('Goal'),
  ]);
});

test('in Exalted Fate it tells of a foe taken out and a roll won, and of who is hurt but not of the dead', async () => {
  const story = new TestStory('exalted-fate');
  const [wren, thug] = [story.add('Wren', 'player'), story.add('Thug')];
  story.play({
    type: 'roll',
    purpose: 'Climb',
    actor: { character: wren, trait: 'body' },
    against: { kind: 'target', target: 1 },
  });
  for (const [character, stress] of [
    [wren, 1],
    [thug, 4],
  ])
    story.play({ type: 'correct', character, stress: { body: stress } });
  expect(await partsOf(story)).toMatchObject({
    won: 'Thug was taken out\nWren: Climb, with success',
    hurt: 'Wren: 1 Body stress\nThug: incapacitated',
  });
  story.world({ type: 'set-presence', subject: thug, presence: 'dead' });
  expect((await partsOf(story)).hurt).toBe('Wren: 1 Body stress');
});

// Wins are read from results' words, so each kind is played here, and rewording one fails a test.
test('it tells of a contest, a spell and a lesson in Exalted Fate, and not of a foe’s wins', async () => {
  const story = new TestStory('exalted-fate');
  const spells = [{ id: 'net', name: 'Net', cost: 10, targets: 'body' }];
  story.play({
    type: 'create-character',
    sheet: { name: 'Ash', school: 'heptagram', pools: { sorcerer: 1 }, traits: traits(1, 1, 1), spells },
  });
  story.play({ type: 'create-character', sheet: { name: 'Thug', chosen: false, traits: traits(1, 1, 1) } });
  const [ash, thug] = story.view.notebook.cast.map(({ id }) => id);
  story.play({ type: 'correct', character: ash, essence: 20, fate: 0 });
  const roll = (purpose, from, to, more = {}) =>
    story.play(
      { type: 'roll', purpose, actor: side(from, 'mind'), against: opponent(to), ...more },
      { dice: 'spell' in more ? [2, 1, 2] : [3, 2] },
    );
  roll('Bluff', ash, thug);
  roll('Sneer', thug, ash);
  story.play({ type: 'earn-experience', character: ash, text: 'Nets hold.' });
  roll('Bind', ash, thug, { spell: 'net' });
  expect((await partsOf(story)).won).toMatch(
    /^Ash learned: Nets hold\.\nAsh.*Bluff, with success\nAsh.*Net.*, with success$/,
  );
});

test('it tells of a conflict that the party won in Fortunes Wheel', async () => {
  const story = new TestStory();
  const [odile, ogre] = [story.add('Odile', '1Cu 2Cu 3Cu 4Cu'), story.add('Ogre')];
  story.tell('They fight.');
  story.play({
    type: 'begin-conflict',
    fighters: [odile, ogre].map((character) => ({ character, element: 'earth' })),
  });
  story.play({ type: 'correct', figure: { of: 'energy', character: ogre, element: 'earth' }, value: 0 });
  expect((await partsOf(story)).won).toBe('Odile won a conflict');
});

test('a band of foes takes one line, and those of them who are hurt alike take one', async () => {
  const story = new TestStory();
  const [odile, ...guards] = [
    story.add('Odile', '1Cu 2Cu 3Cu 4Cu'),
    ...[1, 2, 3, 4, 5, 6].map((count) => story.add(`Guard ${count}`)),
  ];
  story.tell('They fight.');
  for (const [at, character] of [odile, ...guards.slice(0, 3)].entries())
    story.play({
      type: 'correct',
      figure: { of: 'energy', character, element: 'earth' },
      value: at < 2 ? 1 : 0,
    });
  expect(await partsOf(story)).toMatchObject({
    people: 'Odile\nGuard × 6',
    hurt: 'Odile: Earth 1 of 5\nGuard × 2: Earth 0 of 5\nGuard 1: Earth 1 of 5',
  });
});

test('a part that is reworded stays so after a restart, and can be made again', async () => {
  const story = new TestStory();
  story.tell('It rained.');
  const [{ key }] = (await previously(story.campaign))!.parts;
  story.campaign.editor.write(key, 'Rain: <b>lots</b>');
  story.tell('It stopped.');
  story.reopen();
  expect((await partsOf(story)).scenes).toBe('Rain: <b>lots</b>');
  story.campaign.editor.write(key, '');
  expect((await partsOf(story)).scenes).toBe('Scene 1: It rained. … It stopped.');
});

describe.each(['fortunes-wheel', 'exalted-fate'] as const)('twin campaigns of %s', (game) => {
  /** In the one with secrets, the same open words link to them. */
  async function twin(secrets: boolean, guesses: string[] = []) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 0, 1) });
    onTestFinished(() => void vi.useRealTimers());
    const story = new TestStory(game, 'gm');
    const ana = story.add('Ana', '1Cu 2Cu 3Cu 4Cu');
    const maud = story.make('Maud');
    const hidden: string[] = [];
    if (secrets) {
      hidden.push(story.make('Black Maud', 'person', { secret: true, aliases: ['Ana'] }));
      hidden.push(story.make('The zanzibar plot', 'thread', { secret: true }));
      const entry = story.tell('[Black Maud] and Ana hatch [The zanzibar plot].', true);
      story.world({ type: 'dismiss-appearance', subject: ana, entry, dismissed: true, secret: true });
    }
    const open = story.tell(
      secrets
        ? 'Ana sang of [Black Maud] and [a plot→The zanzibar plot].'
        : 'Ana sang of Black Maud and a plot.',
    );
    if (secrets) story.world({ type: 'describe', subject: hidden[0], name: 'Zanzibar Jo' });
    story.do({ type: 'end-scene' });
    if (secrets) story.tell('Maud dies in zanzibar.', true);
    story.do({ type: 'end-session' });

    const handlers = seatHandlers(() => story.campaign);
    const ask = (channel, request = {}) =>
      dispatch(handlers as never, channel, { campaign: 'twin', ...request }, true);
    const gm = {
      entry: story.campaign.journal.entry(open)!,
      scenes: await story.scenes(),
      recap: await previously(story.campaign),
    };
    const heard: unknown[] = [];
    for (const seat of [`player:${ana}`, ONLOOKER]) {
      story.sit(seat);
      for (const channel of ['story:scenes', 'story:previously']) heard.push(await ask(channel));
      heard.push(await ask('journal:page', { limit: 50 }), await ask('journal:versions', { entry: open }));
      heard.push((await ask('journal:read', { key: open }))['value']?.base?.text);
      heard.push(await ask('journal:find', { find: 'Maud', replacement: '', limit: 9 }));
      for (const subject of [ana, maud, ...hidden, ...guesses]) {
        for (const dismissed of [false, true])
          heard.push(await ask('story:appearances', { subject, limit: 9, dismissed }));
        heard.push(await ask('journal:search', { words: '', mention: subject, limit: 9 }));
      }
    }
    return { heard, gm, hidden };
  }

  test('that differ only in secrets show a player the same mentions, appearances, timeline and Previously', async () => {
    const secret = await twin(true);
    const plain = await twin(false, secret.hidden);
    expect(JSON.stringify(secret.heard, null, 1)).toBe(JSON.stringify(plain.heard, null, 1));
    expect(JSON.stringify(secret.heard)).toContain('Ana sang of Black Maud and a plot.');
    expect(JSON.stringify(secret.heard)).not.toMatch(/zanzibar|"fault"|"invalid"/i);
    expect(secret.gm.recap).toEqual(plain.gm.recap);
    expect(mentionsIn(secret.gm.entry.body).map(({ attrs }) => attrs.id)).toEqual(secret.hidden);
    expect(secret.gm.scenes[0]?.subjects).toEqual(expect.arrayContaining(secret.hidden));
  });
});

test('a scene is not summed up by its picture’s name, nor with two ellipses in a row', async () => {
  const story = new TestStory();
  story.tell(`${'On and '.repeat(50)}on. The middle.`);
  story.campaign.editor.addProse('pictured', [
    { type: 'paragraph', content: [{ type: 'text', text: 'The lamp gutters.' }] },
    {
      type: 'picture',
      attrs: {
        picture: addPicture(story.campaign.host.folder, Buffer.from('RIFF____WEBP')),
        alt: 'IMG_2034',
      },
    },
  ]);
  expect((await partsOf(story)).scenes).toMatch(/^Scene 1: On and [^…]*… The lamp gutters\.$/);
});

test('after a reroll, Previously and the roller’s page tell the outcome that stands', async () => {
  const story = new TestStory('exalted-fate');
  story.play({ type: 'create-character', sheet: { name: 'Wren', element: 'air', traits: traits(3, 2, 2) } });
  const wren = story.view.notebook.cast[0].id;
  const dice = (face) => ({ dice: [face, face, face] });
  const actor = side(wren, 'body');
  story.play({ type: 'roll', purpose: 'Climb', actor, against: { kind: 'target', target: 10 } }, dice(4));
  expect((await partsOf(story)).won).toBe('Wren: Climb, with success');
  story.play({ type: 'reroll', character: wren, aspect: { owner: wren, id: 'element' } }, dice(1));
  expect(JSON.stringify(await partsOf(story))).not.toMatch(/success/i);
  const [latest] = (await story.appearances(wren)).appearances;
  expect(latest.words.map(({ text }) => text).join('')).toMatch(/^Wren: Climb · Fail/);
});

test('the page of whoever a roll was against tells the outcome that stands', async () => {
  const story = new TestStory('exalted-fate');
  for (const name of ['Wren', 'Agni'])
    story.play({ type: 'create-character', sheet: { name, element: 'air', traits: traits(3, 2, 2) } });
  const [wren, agni] = story.view.notebook.cast.map(({ id }) => id);
  const told = async () =>
    (await story.appearances(agni)).appearances[0].words.map(({ text }) => text).join('');
  const against = { kind: 'opponent', ...side(agni, 'body') };
  story.play(
    { type: 'roll', purpose: 'Race', actor: side(wren, 'body'), against },
    { dice: [3, 3, 3, 2, 3, 3] },
  );
  expect(await told()).toMatch(/^Wren: Race · Wren wins/);
  story.play(
    { type: 'reroll', character: agni, aspect: { owner: agni, id: 'element' } },
    { dice: [4, 4, 4] },
  );
  expect(await told()).toMatch(/^Wren: Race · Agni wins/);
});
