import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLog } from '../saves/read-log';
import { makeLine } from '../saves/records';
import { Computer } from './computer.testkit';

const copy = 'campaign 2.jsonl';
const leave = (a: Computer, log: Buffer | string, name = copy) => writeFileSync(join(a.folder, name), log);
const tile = async (a: Computer) => (await a.ask('library:list')).campaigns.find(({ id }) => id === a.id)!;
const view = ({ main, id }: Computer) => main.workspace.session(id).view();

async function player(computer: Computer, name: string) {
  const scores = { fire: 5, earth: 5, water: 5, air: 5 };
  await computer.play({
    type: 'game',
    command: { type: 'enter-character', name, scores, fortune: 20, player: true },
  });
  return view(computer).notebook.cast.at(-1)!.id;
}

test.each([
  'campaign (Ana’s conflicted copy 2026-03-01).jsonl',
  'campaign.sync-conflict-20260301-210000-ABCDEFG.jsonl',
  'campaign-DESKTOP-7.jsonl',
  'campaign 2.jsonl',
  'campaign.jsonl.conflict1',
])('%s is noticed, and can be imported', async (name) => {
  const [a, b] = await Computer.pair();
  await b.write('Theirs.');
  leave(a, b.log, name);
  expect(await a.ask('versions:list')).toEqual([{ copy: name, settled: false }]);
  expect((await tile(a)).conflicts).toBe(1);
  await a.ask('campaign:open', await a.main.workspace.importArchive(join(a.folder, name)));
  expect(a.main.workspace.opened!.history.journal.all().at(-1)!.text).toBe('Theirs.');
});

test('a copy with nothing that the log lacks is no conflict, whatever its header or line endings', async () => {
  const [a, b] = await Computer.pair('solo', (first) => first.write('Both.'));
  await a.write('Ours.');
  const older = makeLine({ ...readLog(b.folder).header, version: 1 });
  leave(a, String(b.log).replace(/^.*\n/, older));
  leave(a, `${String(a.log).replaceAll('\n', '\r\n')}{"seq":3,"to`, 'campaign 3.jsonl');
  leave(a, 'Not a log.\nAt all.\n', 'campaign 4.jsonl');
  leave(a, '', 'campaign 5.jsonl');
  expect([await a.ask('versions:list'), (await tile(a)).conflicts]).toEqual([[], undefined]);
  await expect(a.ask('versions:branch', { copy: '../campaign.jsonl' })).rejects.toThrow('no longer there');
});

test('a copy that is dealt with stays where it is, and is news again only if it grows', async () => {
  const [a, b] = await Computer.pair();
  await b.write('Theirs.');
  leave(a, b.log);
  await a.ask('versions:settle', { copy });
  expect([(await tile(a)).conflicts, readFileSync(join(a.folder, copy))]).toEqual([undefined, b.log]);
  await b.write('More.');
  leave(a, b.log);
  expect((await tile(a)).conflicts).toBe(1);
});

test('the comparison says where the two part, and tells no secret of either', async () => {
  const [a, b] = await Computer.pair('gm', async (first) => [
    await first.write('Both.'),
    await first.write('Hidden later.'),
  ]);
  await a.ask('journal:conceal', { entry: '2.1', secret: true });
  await a.write('Ours.');
  await b.ask('journal:write', { key: '2.1', text: 'Hidden later, and changed.' });
  await b.write('Hidden.', { secret: true });
  await b.play({ type: 'end-scene' });
  await b.write('Theirs.');
  leave(a, b.log);
  const compared = await a.ask('versions:compare', { copy });
  expect(compared).toMatchObject({
    parting: { session: 1, scene: 1, after: 'Both.' },
    here: { scene: 1, passages: 1, excerpts: ['Ours.'] },
    there: { scene: 2, passages: 1, reworded: 0, excerpts: ['Theirs.'] },
  });
  expect(JSON.stringify(compared)).not.toContain('Hidden');
});

test('writing comes across once, with its edits, notes, readings and pictures, and replaces none of ours', async () => {
  const [a, b] = await Computer.pair('solo', async (first) => [
    await first.write('One.'),
    await first.write('Two.'),
  ]);
  const { picture } = await b.ask('campaign:add-picture', {
    bytes: new Uint8Array(Buffer.from('RIFF....WEBPVP8 ')),
  });
  const write = (computer: Computer, key: string, text: string) =>
    computer.ask('journal:write', { key, text });
  await write(a, '2.1', 'Two, our way.');
  await write(a, 'note:card:major-0', 'Our note.');
  await a.write('He nods.');
  await write(b, '0.1', 'The ford');
  await write(b, '1.1', 'One, their way.');
  await write(b, '2.1', 'Two, their way.');
  await write(b, 'note:card:major-0', 'Their note.');
  await b.write('Between.', { after: '1.1' });
  await b.write('He nods.');
  await b.play({ type: 'ask', question: 'Is it locked?', kind: 'yes-no' });
  await write(b, (await b.entries()).at(-1)!.id, 'Rusted shut.');
  await b.write([{ type: 'picture', attrs: { picture, alt: 'The gate' } }]);
  leave(a, b.log);
  const reply = await a.ask('versions:bring', { copy });
  const { id, order } = (await a.entries()).find(({ text }) => text === 'Two, their way.')!;
  expect(reply).toEqual({ brought: 8, doubled: [{ id, order }] });
  expect(await a.story()).toEqual([
    'The ford',
    'One, their way.',
    'Between.',
    'Two, our way.',
    'Two, their way.',
    'He nods.',
    'He nods.',
    expect.stringMatching(/Is it locked\?.*\n\nRusted shut\./),
    'The gate',
  ]);
  expect((await a.entries()).at(-1)!.body).toEqual([
    { type: 'picture', attrs: { picture, alt: 'The gate' } },
  ]);
  expect(await a.read('note:card:major-0')).toBe('Our note.\n\nTheir note.');

  await write(a, '1.1', 'One, a third way.');
  await write(a, 'note:card:major-0', 'One note.');
  await a.ask('journal:strike', { entry: (await a.entries()).at(-1)!.id, struck: true });
  await a.open();
  expect(await a.ask('versions:bring', { copy })).toEqual({ brought: 0, doubled: [] });
});

test('passages that went across do not come back', async () => {
  const [a, b] = await Computer.pair();
  await a.write('Ours.');
  await b.write('Theirs.');
  leave(a, b.log);
  await a.ask('versions:bring', { copy });
  leave(b, a.log);
  await b.ask('versions:bring', { copy });
  expect(await b.story()).toEqual(['Theirs.', 'Ours.']);
});

test('secrets come across as secrets, and never to a player who has only the same id', async () => {
  let ana = '';
  const [a, b] = await Computer.pair('gm', async (first) => [
    await first.write('Open.'),
    (ana = await player(first, 'Ana')),
  ]);
  const [bo, cy] = [await player(a, 'Bo'), await player(b, 'Cy')];
  expect(bo).toBe(cy);
  await b.ask('journal:conceal', { entry: '1.1', secret: true });
  await b.ask('journal:write', { key: '1.1', text: 'Now the GM’s.' });
  await b.write([{ type: 'paragraph', content: [{ type: 'mention', attrs: { id: cy, label: 'Cy' } }] }]);
  for (const [id, name] of [
    [ana, 'Ana'],
    [cy, 'Cy'],
  ]) {
    await b.open(`player:${id}`);
    await b.write(`${name}’s secret.`, { secret: true });
    await b.ask('journal:write', { key: `secret:campaign:player:${id}`, text: `${name}’s note.` });
  }
  leave(a, b.log);
  await a.open();
  await a.ask('versions:bring', { copy });
  expect((await a.story()).join()).toMatch(
    /\(secret\) Now the GM’s.*\(secret\) Cy’s secret.*\(secret\) Notes\s+Cy’s note/s,
  );

  const seenBy = async (id: string) => {
    await a.open(`player:${id}`);
    return [...(await a.story()), await a.read(`secret:campaign:player:${id}`)];
  };
  expect(await seenBy(ana)).toEqual(['Cy', '(secret) Ana’s secret.', 'Ana’s note.']);
  expect(await seenBy(bo)).toEqual(['Cy', '']);
  for (const channel of ['list', 'compare', 'branch', 'bring', 'settle'] as const)
    expect(await a.try(`versions:${channel}`, { copy })).toMatchObject({ refusal: { code: 'gm-only' } });
});

test('play is backed up as soon as its file is found to have been replaced', async () => {
  const [a, b] = await Computer.pair();
  await a.write('Ours.');
  writeFileSync(a.file, b.log);
  expect(await a.try('versions:list')).toMatchObject({ refusal: { code: 'changed-on-disk' } });
  await expect(a.write('More.')).rejects.toThrow('another program changed');
  expect(await a.ask('backups:list')).toMatchObject([
    { reason: 'conflict', standing: { seq: 1 } },
    { reason: 'auto' },
  ]);
});

test.each([
  ['a fresh lock from another computer gets a warning', 'ATTIC', 3, 1],
  ['so does one from a clock that is ahead', 'ATTIC', -3, 1],
  ['an old one gets none', 'ATTIC', 48, 0],
  ['nor does one left here by a crash', hostname(), 0, 0],
])('%s', async (_, host, hoursAgo, warnings) => {
  const [a] = await Computer.pair();
  await a.close();
  leave(a, JSON.stringify({ pid: 2 ** 31 - 2, host, at: Date.now() - hoursAgo * 3_600_000 }), 'writer.lock');
  await a.open();
  expect(a.main.news).toEqual(
    Array(warnings).fill({ kind: 'trouble', message: expect.stringContaining('“ATTIC”') }),
  );
  expect(view(a).readOnly).toBeNull();
});

test('when the system shuts down, the backup is made and the lock is gone before anything else can run', async () => {
  const [a] = await Computer.pair();
  await a.write('Last words.');
  a.main.workspace.shutDown();
  expect(a.main.workspace.library.backupsAt(a.id).list()[0]!.standing!.seq).toBe(1);
  expect(existsSync(join(a.folder, 'writer.lock'))).toBe(false);
});

test('revised writing comes across once: breaks, halves, summaries and reworded questions', async () => {
  const [a, b] = await Computer.pair('solo', async (first) => [
    await first.write('One. Two.'),
    await first.play({ type: 'ask', question: 'Is it shut?', kind: 'yes-no' }),
  ]);
  const { journal } = a.main.workspace.opened!.history;
  const asked = journal.all().at(-1)!.id;
  const describe = (summary: string) => ({ type: 'describe' as const, entry: '0.1', summary });
  await a.ask('journal:revise', { id: 'ours', changes: [describe('Our summary.')] });
  await b.ask('journal:revise', {
    id: 'theirs',
    changes: [
      describe('Their summary.'),
      { type: 'split', entry: '1.1', into: 'w-second-half', head: 'One.', tail: 'Two.' },
      { type: 'add-scene', entry: 'w-new-scene', after: '1.1', title: 'Door', date: 'Lammas' },
      { type: 'describe', entry: 'w-second-half', leftOut: true },
      { type: 'describe', entry: asked, title: 'Is it barred?' },
    ],
  });
  leave(a, b.log);
  await a.ask('versions:bring', { copy });
  expect(await a.ask('versions:bring', { copy })).toEqual({ brought: 0, doubled: [] });
  expect(journal.all()).toMatchObject([
    { summary: 'Our summary.' },
    { text: 'Their summary.' },
    { text: 'One.' },
    { kind: 'scene', scene: 2, text: 'Door', date: 'Lammas' },
    { text: 'Two.', leftOut: true },
    { result: { title: ['Is it barred?'] } },
  ]);
});

const storyOf = (count: number) => async (first: Computer) => {
  for (let at = 1; at <= count; at++) await first.write(`P${at}.`);
};
const told = async (a: Computer) => (await a.story()).filter(Boolean).join(' ');

test('what was cut, deleted or moved there is so here, unless it was changed here', async () => {
  const [a, b] = await Computer.pair('solo', storyOf(7));
  await a.ask('journal:write', { key: '4.1', text: 'P4, ours.' });
  await a.write('Ours.');
  await b.ask('journal:write', { key: '1.1', text: '' });
  await b.ask('journal:write', { key: '2.1', text: 'P2. P1.' });
  for (const entry of ['3.1', '4.1']) await b.ask('journal:strike', { entry, struck: true });
  await b.ask('journal:revise', { id: 'up', changes: [{ type: 'move', entry: '7.1', after: '0.1' }] });
  leave(a, b.log);
  expect((await a.ask('versions:compare', { copy })).there).toMatchObject({
    reworded: 1,
    moved: 1,
    removed: 3,
  });
  await a.ask('versions:bring', { copy });
  expect(await told(a)).toBe('P7. P2. P1. P4, ours. P5. P6. Ours.');

  await a.ask('journal:strike', { entry: '3.1', struck: false });
  await a.open();
  expect(await a.ask('versions:bring', { copy })).toEqual({ brought: 0, doubled: [] });
  expect(await told(a)).toBe('P7. P2. P1. P3. P4, ours. P5. P6. Ours.');
});

test('a stretch that moved there takes along what was put into it here, and a move made here stands', async () => {
  const [a, b] = await Computer.pair('solo', storyOf(9));
  const move = (on: Computer, entry: string, after: string) =>
    on.ask('journal:revise', { id: `move-${entry}`, changes: [{ type: 'move', entry, after }] });
  await a.write('Ours.', { after: '1.1' });
  await move(a, '9.1', '5.1');
  await move(b, '1.1', '8.1');
  await move(b, '2.1', '1.1');
  await move(b, '9.1', '3.1');
  leave(a, b.log);
  await a.ask('versions:bring', { copy });
  expect(await told(a)).toBe('P3. P4. P5. P9. P6. P7. P8. P1. Ours. P2.');
  expect(await a.ask('versions:bring', { copy })).toEqual({ brought: 0, doubled: [] });
});

test('bringing writing across is backed up first and is one undo, after which it can come again', async () => {
  const [a, b] = await Computer.pair('gm', storyOf(5));
  const note = 'note:card:major-0';
  await a.write('Ours.');
  await a.ask('journal:write', { key: note, text: 'Our note.' });
  await b.ask('journal:write', { key: note, text: 'Their note.' });
  await b.ask('journal:write', { key: '1.1', text: 'P1, theirs.' });
  await b.ask('journal:strike', { entry: '2.1', struck: true });
  await b.ask('journal:conceal', { entry: '3.1', secret: true });
  await b.write('Theirs.');
  await b.write('Hidden.', { secret: true });
  await b.ask('journal:revise', {
    id: 'theirs',
    changes: [
      { type: 'move', entry: '5.1', after: '0.1' },
      { type: 'add-scene', entry: 'w-new-scene', after: '3.1', title: 'Door', date: 'Lammas' },
      { type: 'describe', entry: '0.1', summary: 'Their summary.' },
    ],
  });
  leave(a, b.log);
  const all = async () => [
    await told(a),
    await a.read(note),
    (await a.ask('journal:outline')).map(({ summary, date }) => [summary, date]),
  ];
  const [before, { seq }] = [await all(), a.main.workspace.opened!.history];
  const { brought } = await a.ask('versions:bring', { copy });
  const after = await all();
  expect(after[0]).toBe('P5. P1, theirs. (secret) P3. Door P4. Ours. Theirs. (secret) Hidden.');
  expect((await a.ask('backups:list'))[0]).toMatchObject({ reason: 'bring', standing: { seq } });

  await a.open();
  expect(view(a).writing.undo).toEqual({ label: 'Bring writing across', latest: true });
  const step = (does: 'undo' | 'redo') => a.ask(`journal:${does}`, { id: crypto.randomUUID() });
  await step('undo');
  expect(await all()).toEqual(before);
  await step('redo');
  expect(await all()).toEqual(after);
  expect(await a.ask('versions:bring', { copy })).toEqual({ brought: 0, doubled: [] });
  await step('undo');
  expect(await a.ask('versions:bring', { copy })).toMatchObject({ brought });
  expect(await all()).toEqual(after);
});

test('without a GM, the undo of bringing leaves the secrets of other seats, and they do not come twice', async () => {
  let [ana, bo] = ['', ''];
  const [a, b] = await Computer.pair('gm-less', async (first) => {
    [ana, bo] = [`player:${await player(first, 'Ana')}`, `player:${await player(first, 'Bo')}`];
  });
  await b.open(bo);
  await b.write('First.');
  await b.write('Bo’s secret.', { secret: true });
  await b.write('Last.');
  leave(a, b.log);
  await a.open(ana);
  await a.ask('versions:bring', { copy });
  await a.ask('journal:undo', { id: 'back' });
  expect(await a.story()).toEqual([]);
  await a.ask('versions:bring', { copy });
  await a.open(bo);
  expect((await a.story()).sort()).toEqual(['(secret) Bo’s secret.', 'First.', 'Last.']);
});
