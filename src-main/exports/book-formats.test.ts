import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { BLOCK, cellsOf, countOf } from '@shared/maps/grid';
import { unzipped } from '@shared/zip.testkit';
import { writeSample } from '../campaign/samples/write-sample';
import { addPicture } from '../saves/pictures';
import { addTiles } from '../saves/tiles';
import { MARKED_NAME, MARKUP, p, play, writeAwkwardCampaign, WRITING } from './campaigns.testkit';
import { epubcheck, exported, filesIn, newFolder, pandoc } from './exports.testkit';

const awkward = await writeAwkwardCampaign(join(newFolder(), 'awkward'));
const sample = join(newFolder(), 'sample');
writeSample('fortunes-wheel', sample);

const OWN = {
  title: 'A <b>Title</b>',
  subtitle: '*Sub* & <i>',
  author: 'Ann <Lee> & Co',
  dedication: 'For [Tam](x)',
};
const BOOK = { detail: 'book', edition: { ...OWN, web: true, sheets: true } };
const read = (path) => readFileSync(path, 'utf8');
const parts = async (path) => unzipped(readFileSync(path));
const flat = (text) => text.replace(/[|\s]+/g, ' ');

test.each(Object.entries({ md: 'gfm', docx: 'docx', epub: 'epub', html: 'html' }))(
  'as a book, %s has every word in order, typed markup as text, and no bookkeeping',
  async (format, reader) => {
    const path = await exported(awkward, format, BOOK);
    const text = flat(pandoc(path, reader, 'plain'));
    const places = WRITING.map((words) => text.indexOf(words));
    expect(WRITING.filter((_, index) => places[index] < 0)).toEqual([]);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    for (const words of [
      MARKUP,
      MARKED_NAME,
      OWN.dedication,
      'Ana “Wren” Holt tries to force the gate',
      '10 against 9.',
    ])
      expect(text).toContain(flat(words));
    for (let lamp = 1; lamp <= 14; lamp++) expect(text).toContain(`Is lamp ${lamp} lit?`);
    expect(text).not.toMatch(/enters the story|New thread|→/);
  },
);

describe('the EPUB of a book', { timeout: 240_000 }, async () => {
  const path = await exported(sample, 'epub', BOOK);
  const files = await parts(path);

  test('passes epubcheck', () => expect(epubcheck(path)).toContain('No errors or warnings detected'));

  test('has a cover, an author and TrueType fonts', async () => {
    const listing = String(files['book/package.opf']);
    expect(listing).toContain('<dc:creator>Ann &lt;Lee&gt; &amp; Co</dc:creator>');
    expect(listing).toMatch(/href="cover.jpg"[^>]*properties="cover-image"/);
    expect(listing.match(/font\/\w+/g)).toEqual(Array(6).fill('font/ttf'));
    expect(await sharp(files['book/cover.jpg']).metadata()).toMatchObject({ width: 1200, height: 1800 });
  });

  test('shows no white at the corners of the cover’s card', async () => {
    const corner = sharp(files['book/cover.jpg']).extract({ left: 350, top: 615, width: 15, height: 15 });
    expect(Math.max(...(await corner.raw().toBuffer()))).toBeLessThan(130);
  });

  test('has a pop-up for each mark, and a compass that is a table', () => {
    const chapter = String(files['book/chapter1.xhtml']);
    const marks = [...chapter.matchAll(/epub:type="noteref"[^>]* href="#(\w+)"/g)].map(([, id]) => id);
    expect(marks).toHaveLength(8);
    expect([...chapter.matchAll(/epub:type="footnote" id="(\w+)"/g)].map(([, id]) => id)).toEqual(marks);
    expect(chapter).toContain('<div class="compass"><table');
    expect(String(files['book/book.css'])).not.toMatch(
      /\.(compass|point|wheel|spread)[^{]*{[^}]*(flex|absolute)/,
    );
  });
});

test('Word has real footnotes, and every paragraph has a style that is defined', async () => {
  const path = await exported(sample, 'docx', BOOK);
  expect(pandoc(path, 'docx', 'markdown')).toMatch(
    /and awake\.\[\^3\][^]*\[\^3\]:.*\*Is the door unlocked\?\* 4 of Swords, Night\. \W*No\b/,
  );
  const files = await parts(path);
  const xml = `${files['word/document.xml']}${files['word/footnotes.xml']}`;
  const used = new Set([...xml.matchAll(/<w:(?:p|r|tbl)Style w:val="(\w+)"/g)].map(([, id]) => id));
  expect([...used].filter((id) => !String(files['word/styles.xml']).includes(`w:styleId="${id}"`))).toEqual(
    [],
  );
  expect(String(files['word/document.xml'])).not.toMatch(/<w:p>(?!<w:pPr><w:pStyle)/);
  expect(String(files['docProps/core.xml'])).toContain('<dc:creator>Ann &lt;Lee&gt; &amp; Co<');
});

test('the web page has each note before its paragraph, and every link leads somewhere', async () => {
  const html = read(await exported(sample, 'html', BOOK));
  expect(html).toMatch(
    /Is the door unlocked\?<\/i>.*?No<\/b><\/p><\/aside><p class="story"[^>]*>Barred from inside/,
  );
  expect([...html.matchAll(/href="#(\w+)"/g)].filter(([, id]) => !html.includes(`id="${id}"`))).toEqual([]);
});

test('a vault has a note for each chapter, with footnotes and links', async () => {
  const vault = await exported(sample, 'vault', BOOK);
  const chapter = read(join(vault, 'Chapters/01 Low Water.md'));
  expect(chapter).toContain('[[The Sexton]] has three rules');
  expect(chapter).toMatch(
    /\n\[\^3\]: \*Is the door unlocked\?\* 4 of Swords, Night\. \*\*No\*\* !\[\[swords-4-night\.jpg/,
  );
  expect(read(join(vault, 'Cast/The Sexton.md'))).toContain('## Chapters\n\n- [[01 Low Water|');
  expect(filesIn(vault)).toContain('Pictures/map1.jpg');
});

test('a long list number has room in the web page and in Word', async () => {
  const list = {
    type: 'orderedList',
    attrs: { start: 1847 },
    content: [{ type: 'listItem', content: [p('A bad year.')] }],
  };
  const folder = await play(join(newFolder(), 'years'), {}, (_, { editor }) =>
    editor.addProse('years', [list]),
  );
  expect(read(await exported(folder, 'html'))).toContain('<ol start="1847" style="padding-left:3.2em">');
  const numbering = String((await parts(await exported(folder, 'docx')))['word/numbering.xml']);
  expect(numbering).toMatch(/<w:start w:val="1847"\/>.*w:hanging="660"/);
});

test('a picture is copied byte for byte where the format takes WebP', async () => {
  const folder = join(newFolder(), 'pictured');
  const bytes = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } })
    .webp()
    .toBuffer();
  await play(folder, {}, (_, { editor }) =>
    editor.addProse('seen', [{ type: 'picture', attrs: { picture: addPicture(folder, bytes), alt: '' } }]),
  );
  const beside = dirname(await exported(folder, 'md', { detail: 'book' }));
  expect(readFileSync(join(beside, filesIn(beside)[0]))).toEqual(bytes);
  expect(read(await exported(folder, 'html'))).toContain(
    `data:image/webp;base64,${bytes.toString('base64')}`,
  );
});

test('a book’s map keeps its fog and its secret pins, even with the GM’s secrets put in', async () => {
  const folder = join(newFolder(), 'fogged');
  const size = { width: 400, height: 200 };
  const tile = await sharp({ create: { width: 40, height: 40, channels: 3, background: '#00f' } })
    .webp()
    .toBuffer();
  await play(folder, { style: 'gm' }, (story, session) => {
    const files = Array.from({ length: countOf(size, BLOCK) }, (_, block) =>
      addTiles(
        folder,
        cellsOf(size, block, BLOCK).map(() => tile),
      ),
    );
    story.write('They land.');
    story.do({
      type: 'map',
      command: {
        type: 'add-map',
        name: 'Isle',
        fogged: true,
        picture: { ...size, levels: [{ pixels: 40, files }] },
      },
    });
    const map = session.history.timeline.state.atlas.maps[0].id;
    for (const command of [
      { type: 'set-fog', covered: false, cells: [0, 4] },
      { type: 'add-pin', x: 50, y: 50, label: 'Landing' },
      { type: 'add-pin', x: 50, y: 150, label: 'Cache', secret: true },
      { type: 'add-pin', x: 350, y: 50, label: 'Lair' },
    ])
      story.do({ type: 'map', command: { ...command, map } });
  });
  const files = await parts(await exported(folder, 'epub', { ...BOOK, secrets: true }));
  expect(String(files['book/plates.xhtml'])).toContain('alt="Isle: Landing"');
  const redAt = async (left) =>
    (
      await sharp(files['book/map1.jpg']).extract({ left, top: 900, width: 1, height: 1 }).raw().toBuffer()
    )[0];
  expect(await redAt(200)).toBeLessThan(30);
  expect(await redAt(1800)).toBeGreaterThan(180);
});

describe('Lonelog', () => {
  const NOTATION = [
    '=> [Thread:Who rings the drowned bell?|Open]',
    '=> [Clock:The tide 0/6]',
    '=> [Clock:The tide 5/6]',
    '[#Clock:The tide] will want it back',
    'd: Known=M20, Future=6Sw, Hidden=PgCur, Past=5Cu',
    'tbl: On the tideline d6=4 -> An oar with a name burnt into the blade',
    '[N:The Sexton|keeps the chapel|alias:Old Pell,Mr Pell]',
    '@(The Ringer) tries to drag her to the edge',
    '[L:The Chapel|on Gannet Rock]',
  ];

  test('has clocks, threads, cards and tables as its specification writes them', async () => {
    const log = read(await exported(sample, 'lonelog'));
    expect(NOTATION.filter((line) => !log.includes(line))).toEqual([]);
  });

  test('in Markdown has front matter, headings, and its notation in fences', async () => {
    const log = read(await exported(sample, 'lonelog', { markdown: true }));
    expect(NOTATION.filter((line) => !log.includes(line))).toEqual([]);
    expect(log).toMatch(
      /^---\ntitle: "The Salt Bell"\nruleset: "Fortunes Wheel"\n[^]*?\n---\n\n# The Salt Bell\n\n## Session 1\b.*\n[^#]*### S1 \*The night/,
    );
    expect(log.replace(/```lonelog\n[^]*?\n```/g, '')).not.toMatch(/^(@|\?|d:|->|=>) /m);
    const text = pandoc(await exported(awkward, 'lonelog', { markdown: true }), 'gfm+yaml_metadata_block');
    for (const words of [...WRITING, MARKUP]) expect(text).toContain(words);
  });

  test('gives a thread only its state, and an item its count, as the Obsidian plugin reads them', async () => {
    const folder = await play(join(newFolder(), 'tags'), {}, (story) => {
      for (const [kind, name] of [
        ['thread', 'Who rang?'],
        ['item', 'The lamp'],
      ]) {
        story.notebook({ type: 'add-topic', kind, name });
        story.do({
          type: 'subject',
          command: { type: 'describe', subject: story.idOf(name), aliases: [`${kind} two`] },
        });
      }
    });
    const log = read(await exported(folder, 'lonelog'));
    expect(log).toContain('[Thread:Who rang?|Open] (note: also called thread two)');
    expect(log).toContain('[Inv:The lamp|1|alias:item two]');
  });

  test('as a book keeps its clocks and leaves out other bookkeeping', async () => {
    const log = read(await exported(sample, 'lonelog', { detail: 'book' }));
    expect(log).toContain('=> [Clock:The tide 2/6]');
    expect(log).not.toMatch(/enters the story|New tie/);
  });
});
