import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { Document, FootnoteReferenceRun, HeadingLevel, Packer, Paragraph, TextRun } from 'docx';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { aboutKey } from '@shared/notebook';
import { mentionsIn } from '@shared/prose';
import { subjectsIn } from '@shared/subjects';
import { exported, filesIn, newFolder } from '../exports/exports.testkit';
import { TestGroup } from './group.testkit';
import { readHistory } from './history';
import { importJournal, previewJournal } from './journal-import';
import { TestJournal } from './revising/journal.testkit';
import { writeSample } from './samples/write-sample';

const chosen = (files, more = {}) => ({
  files: Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  ...{ pictures: [], kinds: {}, kept: {}, id: crypto.randomUUID(), ...more },
});

async function brought(files, more?, table = new TestGroup()) {
  await importJournal(table.campaign, chosen(files, more));
  return table;
}

const told = (table) =>
  table.entries.map((each) =>
    each.kind === 'scene' ? `${each.session}.${each.scene} ${each.text}`.trim() : each.text,
  );
const world = (table) => subjectsIn(table.view.world).map(({ kind, name }) => `${kind} ${name}`);
const refusal = (files) => brought(files).then(String, (error) => error.message);

test.each([
  ['no headings', 'One.\n\nTwo.', ['1.1', 'One.\n\nTwo.']],
  [
    'a title and scenes',
    '# Salt\n\n## Quay\n\nA.\n\n### Later\n\nB.\n\n## Tower\n\nC.',
    ['1.1 Quay', 'A.\n\nLater\n\nB.', '1.2 Tower', 'C.'],
  ],
  [
    'sessions',
    `## Session 1\n### Quay\nA.\n## Session 2: Ebb\n${'The tide. '.repeat(20)}\n### Scene 2: Tower\nC.`,
    ['1.1 Quay', 'A.', '2.1', 'The tide. '.repeat(20).trim(), '2.2 Tower', 'C.'],
  ],
  [
    'a session’s date above its first scene',
    '## Session 1\n*Date: 2026-03-01*\n### S1 *Quay*\nA.\n### S2 *Tower*\nB.',
    ['1.1 Quay', 'Date: 2026-03-01\n\nA.', '1.2 Tower', 'B.'],
  ],
  [
    'words before a heading',
    'Before.\n\n# Quay\nA.\n# Tower\nB.',
    ['1.1', 'Before.', '1.2 Quay', 'A.', '1.3 Tower', 'B.'],
  ],
  [
    'a title page',
    '# Salt\n\nA journal\n\nBy Ana\n\n## Chapter 1\n### Quay\nA.\n### Tower\nB.',
    ['1.1 Quay', 'A journal\n\nBy Ana\n\nA.', '1.2 Tower', 'B.'],
  ],
  ['properties', '---\nmood: grey\ntags: [solo]\n---\nA.', ['1.1', 'mood: grey\n\nA.']],
  [
    'Lonelog',
    '=== Session 1 ===\n\nS1 *Quay*\n? Is [N:Jonah|wary] in?\nd: 5Sw\n-> Yes\n\nS2\n[Clock:Tide 5/6]',
    ['1.1 Quay', '? Is Jonah (wary) in?\nd: 5Sw\n-> Yes', '1.2', 'Tide (5/6)'],
  ],
  [
    'Lonelog as the first release wrote it',
    '=== Session 1 ===\n\nS1 *Quay*\n\n? Bell\nd: M20 (Known), 5Cu (Past)\n\n[Item:Rope] and [Clock:Tide|Clock, open, 5 of 6]',
    ['1.1 Quay', '? Bell\nd: M20 (Known), 5Cu (Past)\n\nRope and Tide (Clock, open, 5 of 6)'],
  ],
  [
    'Lonelog in Markdown',
    '## Session 1\n### S1 *Quay*\n```\n@ Find [L:The Quay]\n```',
    ['1.1 Quay', '@ Find The Quay'],
  ],
])('a file with %s', async (_, text, entries) => {
  expect(told(await brought({ 'journal.md': text }))).toEqual(entries);
});

test('words that are brought in count in all, and on no day until they are revised', async () => {
  const saved = await brought({ 'a.md': 'One two three.' }, {}, new TestJournal());
  expect(saved.counts).toMatchObject({ total: 3, today: 0, days: [] });
  saved.type(saved.entries.at(-1).id, 'One two three four.');
  expect(saved.counts).toMatchObject({ total: 4, today: 1 });
  saved.unwrite();
  saved.unwrite();
  expect(saved.counts).toMatchObject({ total: 0, today: 0 });
});

test('a file reads the same however it was saved', async () => {
  const text =
    '# Quay\n\n“Café’s shut,” said Zoë, and the tide came in over the causeway.\n\n# Tower\n\nShe climbed.\n';
  const windows = text.replaceAll('\n', '\r\n');
  const clean = told(await brought({ 'a.md': text }));
  for (const bytes of [`\ufeff${windows}`, iconv.encode(windows, 'utf16'), iconv.encode(windows, 'cp1252')])
    expect(told(await brought({ 'a.md': bytes }))).toEqual(clean);
});

const VAULT = {
  'Salt/Session 10.md': 'Later, at [[The Quay]]. See [[Session 2]].',
  'Salt/Session 2.md': '[[Margarethe Voss|Mags]] met [[Tam]].\n\n![[quay.png|The quay]]\n\n![[lost.png]]',
  'Salt/NPCs/Margarethe Voss.md': '---\naliases:\n  - Voss\n---\n# Margarethe Voss\nA pilot.',
  'Salt/The Quay.md': '---\ntype: location\n---\nWet.',
};

test('a vault’s notes are scenes in order and subjects, its links keep their words, and two undos take it back', async () => {
  const table = new TestGroup();
  const files = chosen(VAULT, { pictures: ['Salt/Files/quay.png'] });
  const { pictures, notes } = await previewJournal(table.campaign, files);
  expect([pictures.map(({ path }) => path), notes]).toEqual([
    files.pictures,
    [expect.stringContaining('lost.png')],
  ]);
  const picture = `${'a'.repeat(32)}.webp`;
  await importJournal(table.campaign, { ...files, kept: { [pictures[0].standIn]: picture } });
  table.reopen();
  expect(told(table)).toEqual([
    '1.1',
    'Mags met Tam.\n\nThe quay\n\nlost.png',
    '2.1',
    'Later, at The Quay. See Session 2.',
  ]);
  expect(world(table)).toEqual(['person Margarethe Voss', 'person Tam', 'place The Quay']);
  const [voss, tam] = table.view.world.cast;
  expect(voss).toMatchObject({ aliases: ['Voss'], presence: 'elsewhere' });
  expect(table.campaign.journal.storedAt(aboutKey(voss.id))).toBe('A pilot.');
  expect(mentionsIn(table.entries[1].body).map(({ attrs }) => attrs.id)).toEqual([voss.id, tam.id]);
  expect(table.entries[1].body[1].attrs.picture).toBe(picture);
  table.campaign.reviser.undoOrRedo('undo', 'undo');
  table.undo();
  expect([told(table), world(table)]).toEqual([['1.1'], []]);
});

test('those who are known are reused, and the player’s choices lose no words', async () => {
  const table = new TestGroup('exalted-fate');
  table.add('Margarethe Voss');
  await brought(VAULT, { kinds: { tam: 'item', 'the quay': null } }, table);
  expect(world(table)).toEqual(['person Margarethe Voss', 'item Tam']);
  expect(told(table).slice(-4)).toEqual(['3.2 The Quay', 'Wet.', '3.3 Notes on Margarethe Voss', 'A pilot.']);
});

test('behind the screen it is all secret', async () => {
  const table = new TestGroup('fortunes-wheel', 'gm').screen();
  await brought({ 'a.md': '# Ambush\n[[Maud]] waits.\n# Flight\nShe runs.' }, {}, table);
  expect(told(table)).toEqual(['1.1', 'Ambush\n\nMaud waits.', 'Flight\n\nShe runs.']);
  expect(JSON.stringify([table.sit('onlooker').view, table.entries])).not.toMatch(/Ambush|Maud|Flight/);
});

test('a Word document keeps its headings, emphasis and footnotes', async () => {
  const children = [
    new Paragraph({ text: 'Salt', heading: HeadingLevel.TITLE }),
    new Paragraph({ text: 'Quay', heading: HeadingLevel.HEADING_1 }),
    new Paragraph({ children: [new TextRun({ text: 'Gone.', strike: true }), new FootnoteReferenceRun(1)] }),
  ];
  const footnotes = { 1: { children: [new Paragraph('Twice.')] } };
  const table = await brought({
    'a.docx': await Packer.toBuffer(new Document({ footnotes, sections: [{ children }] })),
  });
  expect(told(table)).toEqual(['1.1 Quay', 'Gone.[1]\n\nTwice.']);
  expect(table.entries[1].body[0].content[0].marks).toEqual([{ type: 'strike' }]);
});

test.each([
  ['vault', {}],
  ['lonelog', {}],
  ['lonelog', { markdown: true }],
])('our own %s %j comes back with all its words', async (format, choices) => {
  const sample = join(newFolder(), 'sample');
  writeSample('fortunes-wheel', sample);
  const path = await exported(sample, format, choices);
  const names = format === 'vault' ? filesIn(path).filter((name) => name.endsWith('.md')) : [''];
  const table = await brought(
    Object.fromEntries(
      names.map((name) => [name ? `Salt/${name}` : 'salt.txt', fs.readFileSync(join(path, name))]),
    ),
  );
  const { history } = readHistory(sample);
  const before = history.journalFor(history.seat('host')).all();
  const flat = (text) => text.replace(/\s+/g, ' ');
  const after = flat(table.entries.map(({ text }) => text).join(' '));
  const paragraphs = before.flatMap(({ text }) => text.split('\n')).filter(Boolean);
  expect(paragraphs.length).toBeGreaterThan(20);
  expect(paragraphs.filter((paragraph) => !after.includes(flat(paragraph)))).toEqual([]);
  const places = (entries) =>
    entries.filter(({ kind, text }) => kind === 'scene' && text).map(({ session, text }) => [session, text]);
  expect(places(table.entries)).toEqual(expect.arrayContaining(places(before)));
  expect(world(table)).toContain('person The Sexton');
});

test('what cannot be read is refused by name', async () => {
  expect(await refusal({ 'a.docx': 'no zip' })).toMatch(/^a.docx is damaged/);
  expect(await refusal({ 'a.md': '%PDF-1.7' })).toMatch(/^a.md is not text/);
  expect(await refusal({ 'a.pdf': 'words' })).toMatch(/^a.pdf is not Markdown/);
  expect(await refusal({ 'a.md': '\n' })).toBe('There is no writing in it to bring.');
  expect(await refusal({ 'a.md': Buffer.alloc(10_000_001) })).toMatch(/over 10 MB of text/);
  const links = Array.from({ length: 501 }, (_, at) => `[[Guard ${at}]]`).join(' ');
  expect(await refusal({ 'a.md': links })).toMatch(/over 500 new names/);
});

test('a failed import changes nothing, whether the writing or the disk is at fault', async () => {
  const table = new TestGroup();
  const before = [table.log, table.view];
  await expect(brought({ 'a.md': `[[Tam]]\n\n${'word '.repeat(41_000)}` }, {}, table)).rejects.toThrow(
    /at most/,
  );
  const flush = vi.spyOn(fs, 'fdatasyncSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  onTestFinished(() => (flush.mockRestore(), syncBuiltinESMExports()));
  await expect(brought(VAULT, {}, table)).rejects.toThrow(/full/);
  expect([table.log, table.view]).toEqual(before);
});

test.each([
  'system: D&D 5e\ntype: location',
  'rating: 4*5\ntype: location',
  'date created: 2026-03-01\ntype: location',
  'région: Nord\n\ntype: location',
])('the properties %j are read', async (properties) => {
  const table = await brought({ 'Salt/1.md': 'Rain.', 'Salt/Quay.md': `---\n${properties}\n---\nWet.` });
  expect(world(table)).toEqual(['place Quay']);
});

test.each(['mood: *grim*', 'with: &Odile aboard'])('%j is kept as words, and is no YAML', async (line) => {
  const table = await brought({ 'a.md': `---\n${line}\n---\nA.` });
  expect(told(table)).toEqual(['1.1', `${line}\n\nA.`]);
});

test('someone may be called Constructor', async () => {
  expect(world(await brought({ 'a.md': 'She meets the [[Constructor]].' }))).toEqual(['person Constructor']);
});
