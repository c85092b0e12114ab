import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { unzipped } from '@shared/zip.testkit';
import { addPicture } from '../saves/pictures';
import {
  AWKWARD_NAMES,
  MARKED_NAME,
  MARKUP,
  play,
  TITLE,
  WREN,
  writeAwkwardCampaign,
  WRITING,
} from './campaigns.testkit';
import { epubcheck, exported, filesIn, newFolder, pandoc } from './exports.testkit';

const campaign = await writeAwkwardCampaign(join(newFolder(), 'awkward'));
const read = (path) => readFileSync(path, 'utf8');
const READERS = { md: 'gfm', docx: 'docx', epub: 'epub', html: 'html' };

/** Markdown's quotes and Word's tables are laid out by pandoc, and may wrap. */
const flat = (text) => text.replace(/[|\s]+/g, ' ');

describe.each(Object.entries(READERS))('pandoc reads %s back', async (format, reader) => {
  const path = await exported(campaign, format);

  test('with every entry in order, in every script', () => {
    const text = pandoc(path, reader);
    const places = WRITING.map((words) => text.indexOf(words));
    expect(WRITING.filter((_, index) => places[index]! < 0)).toEqual([]);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    for (let lamp = 1; lamp <= 14; lamp++) expect(text).toContain(`Is lamp ${lamp} lit?`);
  });

  test('with typed markup still text, and an action told in full', () => {
    const text = flat(pandoc(path, reader));
    const action = [
      `${WREN} tries to force the gate`,
      '2 of Cups, Day',
      'The gate: difficulty 9',
      'Won by 1.',
    ];
    for (const words of [MARKUP, MARKED_NAME, ...AWKWARD_NAMES, ...action])
      expect(text).toContain(flat(words));
  });

  test('with its formatting', () => {
    const html = pandoc(path, reader, 'html');
    expect(html).toContain('<strong>furious</strong> and <em>cold</em>');
    expect(html).toMatch(/<h\d[^>]*>What she carried<\/h\d>/);
    expect(html).toMatch(/a lantern(<\/p>)?\s*<ul>\s*<li>(<p>)?its spare wick/);
    expect(html).toMatch(/<ol start="3"[^>]*>\s*<li>(<p>)?third bell/);
    expect(html).toMatch(/<blockquote>\s*<p>Nobody rows at slack water.<br \/>/);
    expect(html).toContain('<img');
    expect(html).toMatch(
      /The harbour flag[^]{0,200}(<hr \/>|\* \* \*)[^]{0,40}She was <(del|s)>never<\/\2> afraid/,
    );
    expect(html.replace(/<\/?p>/g, '')).toMatch(
      /<th[^>]*>Count<\/th>[^]*?<td[^>]*>Rope<\/td>\s*<td[^>]*>3<\/td>/,
    );
  });

  test('with a sheet, and no hand', () => {
    const text = pandoc(path, reader);
    expect(text).toContain('Rowing');
    expect(text).not.toMatch(/Ace of Coins|8 of Swords|The Chariot/);
  });
});

describe('EPUB', { timeout: 240_000 }, () => {
  test('passes epubcheck', async () => {
    expect(epubcheck(await exported(campaign, 'epub'))).toContain('No errors or warnings detected');
  });

  test('of an empty journal passes too', async () => {
    const empty = await play(join(newFolder(), 'empty'), {}, () => {});
    expect(epubcheck(await exported(empty, 'epub'))).toContain('No errors or warnings detected');
  });

  test('has the player’s own card as a JPEG, upside down at Night', async () => {
    const files = await unzipped(readFileSync(await exported(campaign, 'epub')));
    const [, file] = /src="([^"]+)" alt="The Tower, Night"/.exec(String(files['book/scene1.xhtml']!))!;
    const picture = sharp(files[`book/${file}`]);
    const [red, , blue] = await picture.clone().raw().toBuffer();
    expect((await picture.metadata()).format).toBe('jpeg');
    expect(blue).toBeGreaterThan(red! + 100);
  });
});

test('the web page needs no other file, runs nothing, and every link in it leads somewhere', async () => {
  const html = read(await exported(campaign, 'html'));
  expect(html).not.toMatch(/<script|<link|(src="|url\("?)(?!"?data:)/);
  expect(html).toContain('font-family:"EB Garamond"');
  expect(html).toContain('<p dir="auto">שלום עולם</p>');
  const links = [...html.matchAll(/href="#(\w+)"/g)].map(([, anchor]) => anchor);
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((anchor) => !html.includes(`id="${anchor}"`))).toEqual([]);
});

test('Word is told which paragraphs run from the right, and to keep each result on one page', async () => {
  const xml = String((await unzipped(readFileSync(await exported(campaign, 'docx'))))['word/document.xml']!);
  expect(xml).toMatch(/<w:bidi\/><\/w:pPr><w:r><w:rPr><w:rtl\/><\/w:rPr><w:t[^>]*>שלום עולם/);
  const results = xml.split('<w:tbl>').filter((table, at) => at > 0 && !table.includes('Stores'));
  expect(xml.match(/<w:cantSplit\/>/g)).toHaveLength(results.length);
  const bookmarks = xml.match(/<w:bookmarkStart [^>]*>/g)!.map((tag) => /w:id="\d+"/.exec(tag)![0]);
  expect(new Set(bookmarks).size).toBe(3);
});

test('Lonelog keeps a divider, struck words and a table’s cells apart', async () => {
  expect(read(await exported(campaign, 'lonelog'))).toContain(
    '* * *\n\nShe was ~~never~~ afraid.\n\n| Stores | Count |\n| Rope | 3 |',
  );
});

test('a tall picture keeps its width on pages, in pieces that are cut between its lines', async () => {
  const lines = Array.from(
    { length: 50 },
    (_, at) => `<rect x="50" y="${at * 70}" width="300" height="55"/>`,
  );
  const svg = `<svg width="600" height="3500"><rect width="600" height="3500" fill="white"/>${lines.join('')}</svg>`;
  const folder = join(newFolder(), 'scroll');
  await play(folder, {}, async (_, session) => {
    const picture = addPicture(folder, await sharp(Buffer.from(svg)).webp({ lossless: true }).toBuffer());
    session.editor.addProse('scroll', [{ type: 'picture', attrs: { picture, alt: 'The scroll' } }]);
  });
  const epub = await unzipped(readFileSync(await exported(folder, 'epub')));
  let cut = 0;
  for (const [, file] of String(epub['book/scene1.xhtml']).matchAll(/<img src="([^"]+)"/g)) {
    const { width, height } = await sharp(epub[`book/${file}`]).metadata();
    expect([width, height <= width]).toEqual([600, true]);
    cut += height;
    expect(cut === 3500 || cut % 70 >= 55).toBe(true);
  }
  expect(cut).toBe(3500);
  const word = String((await unzipped(readFileSync(await exported(folder, 'docx'))))['word/document.xml']);
  const inches = [...word.matchAll(/<wp:extent cx="(\d+)"/g)].map(([, width]) => Number(width) / 914_400);
  expect(inches.length).toBeGreaterThan(5);
  expect(Math.min(...inches)).toBeGreaterThan(3.5);
});

describe('Markdown', () => {
  test('has the player’s pictures beside it, and no folder when there are none', async () => {
    const path = await exported(campaign, 'md');
    const [, address] = /!\[The harbour flag\]\((.+)\)/.exec(read(path))!;
    expect(filesIn(dirname(path))).toEqual([decodeURIComponent(address!), 'book.md']);
    expect(
      filesIn(dirname(await exported(campaign, 'md', { from: { session: 2 }, detail: 'story' }))),
    ).toEqual(['book.md']);
  });

  test('gives the words of a lost picture in its place', async () => {
    const copy = await writeAwkwardCampaign(join(newFolder(), 'lost'));
    rmSync(join(copy, 'pictures'), { recursive: true });
    expect(read(await exported(copy, 'md'))).toContain('\n\nThe harbour flag\n\n');
  });

  test('holds only the range and detail that were chosen', async () => {
    const text = async (choices) => read(await exported(campaign, 'md', choices));
    const middle = await text({ from: { session: 1, scene: 2 }, to: { session: 1 } });
    expect(middle.match(/^### Scene.*/gm)).toEqual(['### Scene 2: NUL']);
    expect(middle).not.toMatch(/ferry was late|Watch 1|Who rang/);

    const story = await text({ detail: 'story' });
    expect(story).toContain('So the gate is shut.');
    expect(story).not.toMatch(/The Tower|Is lamp|Rowing|## Cast/);

    const results = await text({ detail: 'results' });
    expect(results).toContain('> **Is lamp 1 lit?**');
    expect(results).not.toMatch(/Rowing|Who rang/);

    const sheets = await text({ detail: 'sheets' });
    expect(sheets).toContain('- Rowing: Earth 3');
    expect(sheets).not.toContain('Session');
  });

  test.each([
    [{ from: { session: 3 } }, 'This journal has no session 3. It ends at session 2, scene 1.'],
    [{ from: { session: 2 }, to: { session: 1 } }, 'The first scene to export comes after the last.'],
  ])('refuses the range %j', async (range, message) => {
    await expect(exported(campaign, 'md', range)).rejects.toThrow(message);
  });
});

describe('a vault', async () => {
  const vault = await exported(campaign, 'vault');
  const files = filesIn(vault);
  const notes = files.filter((file) => file.endsWith('.md'));
  const names = files.map((file) => basename(file));

  test('has file names that Windows accepts, distinct even ignoring case', () => {
    expect(notes).toHaveLength(1 + 3 + 2 + AWKWARD_NAMES.length + 1);
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(files.length);
    expect(names.filter((name) => /[<>:"\\|?*#^[\]]|^(nul|con|aux|prn)\.|[. ]\.md$/i.test(name))).toEqual([]);
  });

  test('shows names as they were typed, and holds every entry', () => {
    const text = notes.map((note) => pandoc(join(vault, note), 'gfm+yaml_metadata_block')).join('');
    for (const name of [TITLE, WREN, MARKED_NAME, ...AWKWARD_NAMES])
      expect(`\n${text}`).toContain(`\n${name}\n`);
    for (const words of [...WRITING, MARKUP]) expect(text).toContain(words);
  });

  test('has no link or picture that leads nowhere', () => {
    const text = notes.map((note) => read(join(vault, note)).replace(/^---\n.*?\n---/s, '')).join('');
    const targets = [
      // An escaped exclamation mark is the player's own, and makes no embed.
      ...[...text.matchAll(/((?<!\\)!)?\[\[([^|\]]+)/g)].map(([, embed, name]) =>
        embed ? name : `${name}.md`,
      ),
      ...[...text.matchAll(/(?<!\\)\]\(([^)]+)\)/g)].map(([, address]) => decodeURIComponent(address!)),
    ];
    expect(targets.filter((target) => !names.includes(target!))).toEqual([]);
    expect(names.filter((name) => !targets.includes(name))).toEqual([]);
    expect(text).toContain(`Look\\![[Ana Wren Holt|${WREN}]]`);
  });
});

test('Lonelog writes each result in its notation, and nothing else in it', async () => {
  const log = read(await exported(campaign, 'lonelog'));
  expect(log).toMatch(/\nd: draw=M16r -> No\.\n-> The Tower, Night \(.*\)\n=> So the gate is shut\.\n/);
  expect(log).toContain(`? ${MARKUP}\n`);
  expect(log).toContain('S2 *NUL*');
  expect(log).toContain('d: Known=M18, The place=5Per, Secrets=KnCu, History=3Wa');
  expect(log).toContain(
    `@(${WREN}) tries to force the gate\nd: ${WREN}=2Cu\nd: Earth 8 + 2 of Cups = 10 against The gate: difficulty 9 -> Won by 1.`,
  );
  expect(log).toContain(`[PC:${WREN}] sleeps`);
  expect(log).toContain('\\? not a question -\\> [N\\:Nobody]');
  for (const words of WRITING) expect(log).toContain(words);
});

test.each([
  [3, 'index'],
  [20, 'index long'],
])('an index of %i names is set as “%s”, and only a long one takes two columns', async (count, kind) => {
  const folder = await play(join(newFolder(), 'places'), {}, (story) => {
    for (let place = 1; place <= count; place++)
      story.notebook({ type: 'add-topic', kind: 'place', name: `Isle ${place}` });
  });
  expect(read(await exported(folder, 'html'))).toContain(`<div class="${kind}">`);
});
