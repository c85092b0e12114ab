import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DESIGN_IDS } from '@shared/edition';
import { USUAL_CHOICES } from '@shared/exports';
import { needs } from '../../../scripts/needs.testkit';
import { readHistory } from '../../campaign/history';
import { writeSample } from '../../campaign/samples/write-sample';
import { addPicture } from '../../saves/pictures';
import { makeBook } from '../book';
import { p, play, text, writeAwkwardCampaign, WRITING } from '../campaigns.testkit';
import { assets, exported, newFolder, pandoc } from '../exports.testkit';
import { pagePictures } from './page-pictures';
import { boxesOf, pagesOf, poppler } from './pdf.testkit';
import { recapPdf } from './recap';
import { writeSeeded } from './seeded.testkit';
import { geometryOf } from './setup';
import { volumesOf } from './volumes';

const BOOK = { detail: 'book', paper: '6x9' };
const squeezed = (words: string) => words.toLowerCase().replaceAll(' ', '');
const load = (pdf: string) => PDFDocument.load(readFileSync(pdf));

function sample(game = 'fortunes-wheel') {
  const folder = join(newFolder(), game);
  writeSample(game, folder);
  return folder;
}

const telling = (...prose) =>
  play(join(newFolder(), 'told'), {}, (_story, campaign) => campaign.editor.addProse('told', prose));

test.each(DESIGN_IDS)(
  'in %s, a book has the author’s own, every part, true page numbers and no blank page',
  async (design) => {
    const edition = {
      design,
      title: 'Low Water',
      author: 'Ann Dell',
      dedication: 'For Tam',
      web: true,
      sheets: true,
    };
    const pdf = await exported(sample(), 'pdf', { ...BOOK, edition });
    const pages = pagesOf(pdf).map(squeezed);
    const pageOf = (words: string, from = 5) =>
      pages.findIndex((page, at) => at >= from && page.includes(squeezed(words))) + 1;
    expect(pages[0]).toMatch(/^lowwater.*anndell$/);
    expect(pages[3]).toBe('fortam');
    expect(pages).not.toContain('');
    for (const part of [
      'What hangs in the tower',
      'The cast',
      'Maps',
      'The web',
      'Character sheets',
      'Index of names',
    ])
      expect(pages[4]).toContain(squeezed(`${part} ${pageOf(part)}`));
    expect(pages.at(-1)).toMatch(
      new RegExp(`sexton,the\\(oldpell,mrpell\\)${pageOf('three rules for her')}`),
    );
    // Two wide maps share a page.
    expect(pageOf('The Web')).toBe(pageOf('Maps') + 1);
    expect(pages.at(-1)).toContain('oldpell,seesexton,the');
    expect(pages.join('')).not.toContain('entersthestory');

    const document = await load(pdf);
    expect([document.getTitle(), document.getAuthor()]).toEqual(['Low Water', 'Ann Dell']);
    expect(document.getPage(0).getSize()).toEqual({ width: 432, height: 648 });
    const rows = (program: string, ...flags: string[]) =>
      poppler(program, ...flags, pdf)
        .trim()
        .split('\n')
        .slice(2);
    for (const font of rows('pdffonts')) expect(font).toMatch(/\+(EBGaramond|Cinzel).* yes +yes +yes /);
    const isGrey = rows('pdfimages', '-list').map((row) => / (gray|icc) +1 /.test(row));
    expect(new Set(isGrey)).toEqual(new Set([design === 'plain']));
  },
);

test('a running head is on every page of a chapter but its first', async () => {
  const pdf = await exported(await writeSeeded(join(newFolder(), 'seeded'), 1, 70, 100), 'pdf', BOOK);
  const { top } = geometryOf('6x9', 'book');
  let chapter = '';
  const kinds = boxesOf(pdf).map((boxes, index) => {
    const said = (chosen) => squeezed(chosen.map((box) => box.text).join(''));
    const head = said(boxes.filter(({ bottom }) => bottom < top - 10));
    const opens = /chapter(one|two|three|four|five|six)|thecast|indexofnames/.exec(
      said(boxes.filter((box) => box.top > top)),
    );
    if (index < 4) return 'front';
    chapter = opens?.[0] ?? chapter;
    expect(head).toBe(opens ? '' : index % 2 ? 'thelongwatch' : chapter);
    return opens ? 'opening' : 'headed';
  });
  expect(new Set(kinds).size).toBe(3);
});

test('every script and every kind of writing survives in a book', async () => {
  needs('CJK, emoji, Hebrew and Arabic fonts');
  const pdf = await exported(await writeAwkwardCampaign(join(newFolder(), 'awkward')), 'pdf', BOOK);
  const all = squeezed(
    poppler('pdftotext', '-enc', 'UTF-8', pdf, '-')
      .normalize('NFKC')
      .replace(/[\n\p{Cf}]/gu, ''),
  );
  expect(WRITING.filter((words) => !all.includes(squeezed(words)))).toEqual([]);
});

test('a map’s only pin is printed', async () => {
  const folder = await play(join(newFolder(), 'pinned'), {}, (story, { history }) => {
    story.write('They land.');
    story.do({ type: 'map', command: { type: 'add-map', name: 'The Sound' } });
    const map = history.timeline.state.atlas.maps[0].id;
    story.do({ type: 'map', command: { type: 'add-pin', map, label: 'Rock', x: 900, y: 900 } });
  });
  const pdf = await exported(folder, 'pdf', BOOK);
  const last = String(pagesOf(pdf).length);
  // The pin's red, which nothing else on that page has.
  expect(poppler('pdftocairo', '-svg', '-f', last, '-l', last, pdf, '-')).toMatch(
    /stroke\W+rgb\(61\.\d+%, ?19\./,
  );
});

test('Typst’s own markup stays text, and no template can reach a package or run a string', async () => {
  const typed = ['#panic(1) #import x: *', '$x^2$ = @label <a> *b* _c_ \\u0008 // no /* comment */ ~'];
  const pdf = await exported(await telling(...typed.map((each) => p(each))), 'pdf', {
    ...BOOK,
    edition: { title: '#panic(2)' },
  });
  for (const words of [...typed, '#panic(2)'])
    expect(squeezed(pagesOf(pdf).join(''))).toContain(squeezed(words));
  const folder = join(import.meta.dirname, 'templates');
  for (const name of readdirSync(folder))
    expect(readFileSync(join(folder, name), 'utf8')).not.toMatch(
      /"@|\b(eval|plugin|include)\b|import (?!"[\w-]+\.typ")/,
    );
});

test('a drop capital loses no word, and long numbers and long words stay on the page', async () => {
  const opening = Array.from({ length: 60 }, (_, at) => `w${at}`).join(' ');
  const list = {
    type: 'orderedList',
    attrs: { start: 1847 },
    content: [{ type: 'listItem', content: [p('The flood')] }],
  };
  const campaign = await telling(
    p('"The ', text('very first', 'italic'), ` ${opening}."`),
    list,
    p('x9'.repeat(150)),
  );
  const pdf = await exported(campaign, 'pdf', BOOK);
  expect(pagesOf(pdf)[4]).toMatch(new RegExp(`“ ?T ?he very first ${opening}\\.” 1847\\. The flood`));
  const { inner, text: across } = geometryOf('6x9', 'book');
  const boxes = boxesOf(pdf)[4].filter((box) => box.text !== '5');
  expect(boxes.filter(({ left, right }) => left < inner - 1 || right > inner + across + 4)).toEqual([]);
  expect(
    Math.max(...boxes.filter((box) => box.text.endsWith('T')).map(({ top, bottom }) => bottom - top)),
  ).toBeGreaterThan(40);
});

test('lists nested to the limit, and empty headings, items and cells, are all set', async () => {
  const list = (...content) => ({ type: 'bulletList', content: [{ type: 'listItem', content }] });
  const nested = (depth: number) => (depth === 0 ? p('deepest') : list(nested(depth - 1)));
  const cell = { type: 'tableCell', content: [{ type: 'paragraph' }] };
  const table = { type: 'table', content: [{ type: 'tableRow', content: [cell, cell] }] };
  const campaign = await telling(
    nested(12),
    list(),
    table,
    { type: 'heading', attrs: { level: 1 } },
    p('after'),
  );
  for (const detail of ['book', 'story'])
    expect(pagesOf(await exported(campaign, 'pdf', { detail })).at(-1)).toMatch(/deepest (• )?after/);
});

test('a campaign with nothing in it is still a PDF, in every detail', async () => {
  const campaign = await play(join(newFolder(), 'empty'), {}, () => {});
  for (const detail of ['book', 'story', 'results', 'everything'])
    expect((await load(await exported(campaign, 'pdf', { detail }))).getTitle()).toBe('A test');
});

test('a printer’s cover wraps round, with bleed and a spine as thick as the pages', async () => {
  const paragraphs = Array.from({ length: 250 }, () => p('The tide turns over in its sleep. '.repeat(20)));
  const campaign = await play(join(newFolder(), 'thick'), {}, (_story, session) => {
    for (let at = 0; at < 250; at += 25) session.editor.addProse(`told-${at}`, paragraphs.slice(at, at + 25));
  });
  const pdf = await exported(campaign, 'pdf', {
    ...BOOK,
    edition: { printersCover: true, author: 'Ann Dell' },
  });
  const cover = join(dirname(pdf), 'book cover.pdf');
  const pages = (await load(pdf)).getPageCount();
  expect(pages).toBeGreaterThan(80);
  const [sheet, ...more] = (await load(cover)).getPages();
  expect(more).toEqual([]);
  expect(sheet.getHeight() / 72).toBeCloseTo(9.25, 3);
  expect(sheet.getWidth() / 72).toBeCloseTo(12.25 + (pages + (pages % 2)) * 0.002252, 3);
  expect(squeezed(pagesOf(cover)[0]).match(/atest/g)).toHaveLength(3);
  expect(poppler('pdfimages', '-list', '-l', '1', pdf)).not.toContain('jpeg');
});

test('volumes are even, part between chapters where they can, and lose nothing', () => {
  const page = geometryOf('6x9', 'book');
  const chapter = (anchor, paragraphs) => ({
    anchor,
    title: anchor,
    pieces: Array.from({ length: paragraphs }, (_, at) => ({
      kind: 'paragraph',
      runs: [`${anchor} ${at} `.padEnd(380, 'x')],
    })),
  });
  const shape = (chapters) => {
    const volumes = volumesOf(chapters, page, 100);
    expect(volumes.flat().flatMap(({ pieces }) => pieces)).toEqual(chapters.flatMap(({ pieces }) => pieces));
    return volumes.map((volume) => volume.map(({ title }) => title).join(' + '));
  };
  expect(shape([...'ab'].map((name) => chapter(name, 100)))).toEqual(['a + b']);
  expect(shape([...'abcdef'].map((name) => chapter(name, 100)))).toEqual(['a + b + c', 'd + e + f']);
  expect(shape([chapter('a', 1200)])).toEqual(['a', 'a, continued', 'a, continued']);
});

test('the preview’s pictures are the first pages', async () => {
  const campaign = sample();
  const book = makeBook(readHistory(campaign).history, { ...USUAL_CHOICES, ...BOOK }, 'host', 40);
  const { width, pages } = await pagePictures({ book, paper: '6x9', assets, campaign, most: 6, height: 300 });
  expect([width, pages.length]).toEqual([200, 6]);
  const greens = await Promise.all(pages.map(async (page) => (await sharp(page).stats()).channels[1]));
  expect(greens.map(({ mean }) => mean < 100)).toEqual([true, false, false, false, false, false]);
  for (const { min } of greens) expect(min).toBeLessThan(220);
});

test('an opening of the preview is drawn alone, and never from where the story was cut', async () => {
  const campaign = sample();
  const { history } = readHistory(campaign);
  const drawn = (entries, from, most) => {
    const book = makeBook(history, { ...USUAL_CHOICES, ...BOOK }, 'host', entries);
    return pagePictures({ book, paper: '6x9', assets, campaign, from, most, height: 300 });
  };
  const means = ({ pages }) =>
    Promise.all(pages.map(async (page) => (await sharp(page).stats()).channels[1].mean));
  const [, , , , , ...expected] = await means(await drawn(999, 0, 7));
  expect(await means(await drawn(999, 5, 2))).toEqual(expected.map((mean) => expect.closeTo(mean, 0)));
  const { all } = await drawn(8, 0, 1);
  expect((await drawn(8, all - 2, 2)).pages).toEqual([]);
});

test('a chapter’s last page has at least five lines, however long the chapter is', async () => {
  const campaign = await play(join(newFolder(), 'ends'), {}, (story, { editor }) => {
    for (let lines = 17; lines < 29; lines++) {
      editor.addProse(
        `ends${lines}`,
        Array.from({ length: lines }, () => p('Tolled again.')),
      );
      story.do({ type: 'end-session' });
    }
  });
  const pdf = await exported(campaign, 'pdf', BOOK);
  const counts = pagesOf(pdf)
    .map((page) => page.split('Tolled').length - 1)
    .filter(Boolean);
  expect(Math.min(...counts)).toBe(5);
  const starts = boxesOf(pdf).map((page) => page.filter(({ text }) => text === 'Tolled').slice(1));
  for (const words of starts.filter((page) => page.length > 0))
    expect(new Set(words.map(({ left }) => Math.round(left))).size).toBe(1);
});

test.each([
  ['a line of prose', (story) => story.write('Tolled.')],
  ['a question', (story) => story.do({ type: 'ask', question: 'Tolled?', kind: 'yes-no' }, { cards: 'M1' })],
])('%s after a chapter’s last spread is never alone on a page', async (_name, close) => {
  const campaign = await play(join(newFolder(), 'ends'), {}, (story, { editor }) => {
    for (let lines = 6; lines < 14; lines++) {
      editor.addProse(
        `ends${lines}`,
        Array.from({ length: lines }, () => p('Rain.')),
      );
      story.do({ type: 'spread', subject: 'The quay', kind: 'place' }, { cards: 'M18 5Per KnCu 3Wa' });
      close(story);
      story.do({ type: 'end-session' });
    }
  });
  const ends = pagesOf(await exported(campaign, 'pdf', BOOK)).filter((page) => page.includes('Tolled'));
  expect(ends.map((page) => page.includes('The quay'))).toEqual(Array(8).fill(true));
});

test('the contents of 26 chapters keep to one page', async () => {
  const campaign = await play(join(newFolder(), 'many'), {}, (story) => {
    for (let chapter = 1; chapter <= 26; chapter++) {
      story.write('Rain.');
      story.do({ type: 'end-session' });
    }
  });
  expect(squeezed(pagesOf(await exported(campaign, 'pdf', BOOK))[3])).toMatch(/^contents.*twenty-six30$/);
});

test('a card is in the PDF once, byte for byte, however often it is drawn', async () => {
  const campaign = await play(join(newFolder(), 'again'), {}, (story) => {
    for (let scene = 1; scene <= 3; scene++) {
      story.do({ type: 'ask', question: 'Again?', kind: 'yes-no' }, { cards: 'M1' });
      story.do({ type: 'end-session' });
    }
  });
  const pdf = readFileSync(await exported(campaign, 'pdf', BOOK), 'latin1');
  expect(pdf.split(readFileSync(join(assets, 'major-1-day.jpg'), 'latin1')).length - 1).toBe(1);
});

test('a table gives its width to the column that needs it', async () => {
  const cell = (words) => ({ type: 'tableCell', content: [p(words)] });
  const row = { type: 'tableRow', content: ['1', 'Gannet', 'Went down off the bar at dusk'].map(cell) };
  const pdf = await exported(await telling({ type: 'table', content: [row] }), 'pdf', BOOK);
  const topOf = (word) =>
    boxesOf(pdf)
      .flat()
      .find(({ text }) => text === word).top;
  expect(topOf('dusk')).toBe(topOf('Went'));
});

test('no format prints a camera’s file name as a caption', async () => {
  const folder = join(newFolder(), 'old');
  const bytes = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
    .webp()
    .toBuffer();
  await play(folder, {}, (_story, { editor }) => {
    const picture = addPicture(folder, bytes);
    editor.addProse(
      'old',
      ['IMG_2034', 'Harrowmere'].map((alt) => ({ type: 'picture', attrs: { picture, alt } })),
    );
  });
  const texts = [
    pagesOf(await exported(folder, 'pdf', BOOK)).join(' '),
    pandoc(await exported(folder, 'docx', BOOK), 'docx'),
  ];
  for (const format of ['html', 'md', 'lonelog'])
    texts.push(readFileSync(await exported(folder, format, BOOK), 'utf8'));
  for (const text of texts) expect(text.match(/Harrowmere|IMG\\?_2034/)?.[0]).toBe('Harrowmere');
});

test('Previously fits its full lists on one page of the smallest paper', () => {
  const list = (id: string, count: number, words: string) => ({ id, text: `${words}\n`.repeat(count) });
  const parts = [
    list('scenes', 6, `Low water: ${'The tide goes out. '.repeat(8)}`),
    ...['people', 'won', 'open', 'hurt'].map((id) => list(id, 8, `Something ${id}`)),
  ];
  const { pdf } = recapPdf({ campaign: 'The Salt Bell', session: 1, parts }, 'a5', assets);
  const file = join(newFolder(), 'previously.pdf');
  writeFileSync(file, pdf);
  expect(pagesOf(file).map((page) => page.match(/Something/g).length)).toEqual([32]);
});

test('Previously shrinks to one page, and what was typed stays text', () => {
  const parts = [{ id: 'scenes', text: `Rain: <b>lots</b> #panic()\n${'A dry bed. '.repeat(700)}` }];
  const { pdf, pages } = recapPdf({ campaign: 'The Salt Bell', session: 1, parts }, 'a4', assets);
  const file = join(newFolder(), 'previously.pdf');
  writeFileSync(file, pdf);
  expect(pages).toBe(1);
  expect(pagesOf(file)).toEqual([expect.stringContaining('Rain: <b>lots</b> #panic()')]);
});
