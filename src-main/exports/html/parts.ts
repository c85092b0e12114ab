import { scenesOf, sessionHeading, standfirst, type Book, type Chapter, type Passage } from '../book';
import { indexOf, type Subject } from '../subjects';
import { chapterHeading } from '../reading/model';
import { PART_NAMES } from '../reading/wording';
import { castHtml, nameIndexHtml, openingHtml, piecesHtml, platesHtml, platesName } from './reading';
import { escape, link, pictureHtml, proseHtml, type HtmlTarget } from './markup';
import { cardsHtml, resultHtml } from './result';
import { sheetHtml } from './sheet';

interface Heading {
  anchor: string;
  name: string;
  /** The scene's number. */
  number?: number;
  under: Heading[];
}

const SHEETS = 'Character sheets';
const INDEX = 'Index of names';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export function titlePage(target: HtmlTarget): string {
  const { edition, begunAt, playedAt } = target.book;
  const { title, subtitle, author, dedication, cover } = edition;
  const emblem =
    'card' in cover
      ? cardsHtml([{ id: cover.card, orientation: 'day' }], target)
      : pictureHtml(cover.picture, '', target);
  const line = (kind: string, words: string): string =>
    words && `<p class="${kind}" dir="auto">${escape(words)}</p>`;
  return (
    `<header class="title-page"><h1 dir="auto">${escape(title)}</h1>${line('subtitle', subtitle)}${line('author', author)}` +
    `<div class="emblem">${emblem}</div>` +
    `<p class="dates">${DAY.formatRange(Math.min(begunAt, playedAt), playedAt)}</p></header>${line('dedication', dedication)}\n`
  );
}

export function headingsOf(book: Book): Heading[] {
  const headings: Heading[] = [];
  const part = (anchor: string, name: string): unknown => headings.push({ anchor, name, under: [] });
  for (const chapter of book.reading) {
    const scenes = chapter.pieces.flatMap((piece) =>
      piece.type === 'scene' && piece.title ? { anchor: piece.anchor, name: piece.title, under: [] } : [],
    );
    headings.push({ anchor: chapter.anchor, name: chapterHeading(chapter), under: scenes });
  }
  if (book.cast.length > 0) part('cast', PART_NAMES.cast);
  if (book.plates.length > 0) part('plates', platesName(book));
  for (const chapter of scenesOf(book)) {
    const { opensSession, session, anchor, scene, title } = chapter;
    if (opensSession)
      headings.push({ anchor: `session${session}`, name: sessionHeading(chapter), under: [] });
    headings.at(-1)?.under.push({
      anchor,
      under: [],
      ...(title ? { name: title, number: scene } : { name: `Scene ${scene}` }),
    });
  }
  const sheets = book.sheets.map(({ anchor, name }) => ({ anchor, name, under: [] }));
  if (sheets.length > 0) headings.push({ anchor: 'sheets', name: SHEETS, under: sheets });
  if (indexOf(book).length > 0) part('index', book.detail === 'book' ? PART_NAMES.index : INDEX);
  return headings;
}

export function contentsList(headings: Heading[], target: HtmlTarget): string {
  const items = headings.map(({ anchor, name, number, under }) => {
    const count = number ? `<span class="number">${number}</span> ` : '';
    const line = link(anchor, `${count}<bdi>${escape(name)}</bdi>`, target);
    return `<li>${line}${contentsList(under, target)}</li>\n`;
  });
  return items.length > 0 ? `<ol>${items.join('')}</ol>` : '';
}

export function chapterHtml(chapter: Chapter, target: HtmlTarget): string {
  const { opensSession, session, anchor, scene, title, passages } = chapter;
  return [
    opensSession ? `<h2 id="session${session}">${escape(sessionHeading(chapter))}</h2>` : '',
    `<section class="scene"><header id="${anchor}">`,
    title && `<p class="label">Scene ${scene}</p>`,
    `<h3 dir="auto">${escape(title) || `Scene ${scene}`}</h3>`,
    standfirst(chapter) && `<p class="standfirst" dir="auto">${escape(standfirst(chapter))}</p>`,
    '</header>\n',
    passages.map((passage) => passageHtml(passage, target)).join(''),
    '</section>\n',
  ].join('');
}

function passageHtml({ anchor, result, body }: Passage, target: HtmlTarget): string {
  const inner = `${result ? resultHtml(result, target) : ''}${proseHtml(body, target)}`;
  return `<div class="${result ? 'played' : 'told'}" id="${anchor}">${inner}</div>`;
}

export function sheetsHtml(target: HtmlTarget): string {
  const { sheets, detail } = target.book;
  const heading = `<h2 id="sheets"${detail === 'sheets' ? ' class="unprinted"' : ''}>${SHEETS}</h2>`;
  const all = sheets.map((sheet) => sheetHtml(sheet, target)).join('');
  return all && `${heading}<div class="sheets">${all}</div>`;
}

/** Fewer names than this would leave a few stranded at the top of a second column. */
const LONG_INDEX = 20;

export function indexHtml(target: HtmlTarget): string {
  if (target.book.detail === 'book') return nameIndexHtml(target);
  const index = indexOf(target.book);
  const long = index.flatMap(({ subjects }) => subjects).length >= LONG_INDEX;
  const groups = index.map(
    ({ heading, subjects }) =>
      `<h3>${heading}</h3>${subjects.map((each) => subjectHtml(each, target)).join('')}`,
  );
  return groups.length > 0
    ? `<h2 id="index">${INDEX}</h2><div class="index${long ? ' long' : ''}">${groups.join('')}</div>`
    : '';
}

function subjectHtml(subject: Subject, target: HtmlTarget): string {
  const { anchor, name, facts, notes, chapters } = subject;
  const scenes = chapters
    .map((each) => link(each.anchor, `${each.session}.${each.scene}`, target))
    .join(', ');
  const where = scenes && `Scenes ${scenes}`;
  return (
    `<div class="subject" id="${anchor}"><p><b><bdi>${escape(name)}</bdi></b>` +
    `${facts && ` <i><bdi>${escape(facts)}</bdi></i>`} <span class="where">${where}</span></p>` +
    `${proseHtml(notes, target)}</div>\n`
  );
}

export function colophon({ detail, chapters }: Book): string {
  const hasCards = chapters.some(({ passages }) => passages.some(({ result }) => result?.cards.length));
  const art = hasCards ? ' The standard card pictures are by Pamela Colman Smith, 1909.' : '';
  return detail === 'sheets' ? '' : `<p class="colophon">Played and written with Wheelhouse.${art}</p>`;
}

/** The whole book as one run of markup. */
export function bookHtml(target: HtmlTarget, onChapter: (chapter: Chapter) => void): string {
  const { book } = target;
  const contents = book.chapters.length > 0 ? contentsList(headingsOf(book), target) : '';
  return [
    book.detail === 'sheets'
      ? `<h1 class="unprinted" dir="auto">${escape(book.title)}</h1>`
      : titlePage(target),
    contents && `<nav class="contents"><h2>Contents</h2>${contents}</nav>`,
    ...scenesOf(book).map((chapter) => {
      onChapter(chapter);
      return chapterHtml(chapter, target);
    }),
    ...book.reading.map((chapter) => openingHtml(chapter) + piecesHtml(chapter.pieces, target, false)),
    castHtml(target),
    platesHtml(target),
    sheetsHtml(target),
    indexHtml(target),
    colophon(book),
  ].join('');
}
