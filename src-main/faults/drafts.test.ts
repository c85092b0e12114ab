import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asProse } from '@shared/prose';
import { Computer } from './computer.testkit';

/** B's log takes the place of A's, and A opens it again. */
async function swap(a: Computer, b: Computer) {
  writeFileSync(a.file, b.log);
  await a.writer.flush();
  await a.open();
}

const introduce = (computer: Computer, name: string) =>
  computer.play({ type: 'notebook', command: { type: 'add-topic', kind: 'place', name } });
const lastTopic = ({ main, id }: Computer) => main.workspace.session(id).view().notebook.topics.at(-1)!.id;

test('a draft that outlives its window replaces the words that it was made from', async () => {
  const [a] = await Computer.pair();
  const passage = await a.write('Rain.');
  await a.type(passage, asProse('Snow.'));
  await a.writer.flush();
  await a.type(passage, asProse('Hail.'));
  await a.open();
  expect(await a.story()).toEqual(['Hail.']);
});

test('a draft never replaces another passage with the same id, and stays as secret as it was', async () => {
  const [a, b] = await Computer.pair('gm');
  const passage = await a.write('Ours.');
  expect(await b.write('Theirs.')).toBe(passage);
  await a.use().writer.conceal(passage, true);
  await a.type(passage, asProse('Ours, edited.'));
  await swap(a, b);
  await a.open();
  expect(await a.story()).toEqual(['Theirs.', '(secret) Ours, edited.']);
});

test('a reading does not go under another card, nor a title on another scene', async () => {
  const [a, b] = await Computer.pair();
  for (const computer of [a, b]) for (const type of ['draw', 'end-scene']) await computer.play({ type });
  const [, result, scene] = await a.entries();
  await a.type(result!.id, asProse('An omen.'));
  await a.type(scene!.id, 'The ford');
  await swap(a, b);
  expect((await a.entries()).slice(1).map(({ kind, text }) => [kind, text])).toEqual([
    ['result', ''],
    ['scene', ''],
    ['prose', 'An omen.'],
    ['prose', 'The ford'],
  ]);
});

test('a passage edited on both computers is kept both ways, side by side', async () => {
  const [a, b] = await Computer.pair('solo', async (first) => [
    await first.write('Rain.'),
    await first.write('End.'),
  ]);
  await b.ask('journal:write', { key: '1.1', text: 'Snow.' });
  await a.type('1.1', asProse('Hail.'));
  await swap(a, b);
  expect(await a.story()).toEqual(['Snow.', 'Hail.', 'End.']);
});

test('a note is added to, unless its id now names something else, and a mention keeps its words', async () => {
  const [a, b] = await Computer.pair();
  await introduce(a, 'The Mill');
  await introduce(b, 'The Ford');
  const place = lastTopic(a);
  const passage = await a.write('At ');
  for (const key of ['note:card:major-0', `note:${place}:about`]) {
    await b.ask('journal:write', { key, text: 'Theirs.' });
    await a.type(key, `Ours, on a ${key.includes('card') ? 'card' : 'mill'}.`);
  }
  await a.type(passage, [
    { type: 'paragraph', content: [{ type: 'mention', attrs: { id: place, label: 'The Mill' } }] },
  ]);
  await swap(a, b);
  expect(await a.read('note:card:major-0')).toBe('Theirs.\n\nOurs, on a card.');
  expect(await a.read(`note:${place}:about`)).toBe('Theirs.');
  expect(await a.story()).toEqual(['Ours, on a mill.', 'The Mill']);
});

test('a passage begun after a secret stays secret when a restore takes that entry away', async () => {
  const [a] = await Computer.pair('gm');
  a.writer.draftAfter(await a.write('The miller did it.', { secret: true }), asProse('With a rope.'));
  await a.writer.settle();
  await a.close();
  await a.ask('backups:restore', { backup: (await a.ask('backups:list')).at(-1)!.id });
  await a.open();
  expect([await a.story(), a.drafts.keys()]).toEqual([['(secret) With a rope.'], []]);
});

test.each([
  ['adds to the passage', 'solo', 'Rain. And wind.', ['Rain. And wind.']],
  ['would replace it', 'solo', 'Snow.', ['Rain.', 'Snow.']],
  ['would replace it, and may have been a secret', 'gm', 'Snow.', ['Rain.', '(secret) Snow.']],
] as const)('a draft of the first release, with no base, that %s', async (_, style, text, story) => {
  const [a] = await Computer.pair(style);
  a.drafts.set(`edit:${await a.write('Rain.')}`, { text: asProse(text) });
  await a.open();
  expect(await a.story()).toEqual(story);
});

test('a caller that names no base replaces the text, as it always has', async () => {
  const [a] = await Computer.pair();
  await a.ask('journal:write', { key: await a.write('Rain.'), text: 'Snow.' });
  expect(await a.story()).toEqual(['Snow.']);
});

test('a draft too long to save is owned up to, and is offered back if its passage goes', async () => {
  const [a, b] = await Computer.pair();
  const long = 'word '.repeat(40_001);
  await a.type(await a.write('Rain.'), asProse(long));
  await a.writer.flush();
  expect(a.writer.leftOut).toContain('at most 200,000 characters');
  await swap(a, b);
  expect([a.drafts.stranded === long, a.writer.leftOut]).toEqual([true, null]);
});
