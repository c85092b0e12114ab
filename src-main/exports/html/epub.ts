import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fullChapterName, scenesOf, type Book } from '../book';
import type { Contents, WriterContext } from '../context';
import { chapterHeading, placesIn, type Piece, type ReadingChapter } from '../reading/model';
import { zipped } from '../zip';
import { coverOf } from './cover';
import { escape, picturesAsFiles, type HtmlTarget } from './markup';
import { chapterHtml, colophon, contentsList, headingsOf, indexHtml, sheetsHtml, titlePage } from './parts';
import { castHtml, openingHtml, piecesHtml, platesHtml } from './reading';
import { stylesFor } from './styles';

const XML = '<?xml version="1.0" encoding="utf-8"?>\n';
const CONTAINER = `${XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

const TYPES: Record<string, string> = {
  '.xhtml': 'application/xhtml+xml',
  '.css': 'text/css',
  '.jpg': 'image/jpeg',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain',
};

const NAVIGATION = 'contents.xhtml';
const LICENCES = 'font-licences.txt';
const COVER = 'cover.jpg';
/** Older e-readers stall on a long file, so a chapter with more pieces than this goes on in another. */
const MOST_PIECES = 300;

const FONTS = [
  ['Cinzel_400Regular.ttf', 'Cinzel', 400, 'normal'],
  ['Cinzel_700Bold.ttf', 'Cinzel', 700, 'normal'],
  ['EBGaramond_400Regular.ttf', 'EB Garamond', 400, 'normal'],
  ['EBGaramond_400Regular_Italic.ttf', 'EB Garamond', 400, 'italic'],
  ['EBGaramond_700Bold.ttf', 'EB Garamond', 700, 'normal'],
  ['EBGaramond_700Bold_Italic.ttf', 'EB Garamond', 700, 'italic'],
] as const;

/** The reader chooses the colours of ink and paper, and has no flex layout to count on. */
const FOR_E_READERS = `.cover{margin:0;text-align:center}.cover img{max-width:100%;max-height:100%}
.beside{display:block;overflow:hidden}.beside .cards{float:left}.dedication{page-break-before:always;padding-top:6em}
figcaption,.dates,.colophon,.about{color:inherit}\n`;

export async function epubOf(book: Book, context: WriterContext): Promise<Uint8Array> {
  const { pictures, assets } = context;
  const cover = await coverOf(book, pictures);
  const plates = await pictures.plates(book.plates);
  const pages = pagesOf(book, context, (anchor) => plates.get(anchor)?.file);
  const faces = FONTS.map(
    ([file, family, weight, style]) =>
      `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};src:url("${file}")}\n`,
  );
  const files = new Map<string, Contents>([
    ...pages,
    ['book.css', stylesFor(book.edition.design, FOR_E_READERS) + faces.join('')],
    ...[...FONTS.map(([file]) => file), LICENCES].map(
      (file) => [file, readFileSync(join(assets, file))] as const,
    ),
    [COVER, cover.bytes],
    ...pictures.files(),
  ]);
  files.set('package.opf', packageOf(book, files));
  return zipped(
    new Map([
      ['mimetype', 'application/epub+zip'],
      ['META-INF/container.xml', CONTAINER],
      ...[...files].map(([file, contents]) => [`book/${file}`, contents] as const),
    ]),
  );
}

type Page = [file: string, title: string, body: string];

/** In reading order. */
function pagesOf(
  book: Book,
  { pictures, onChapter }: WriterContext,
  plate: HtmlTarget['plate'],
): Map<string, string> {
  const parts = book.reading.flatMap(partsOf);
  const homes = homesOf(book, parts);
  const target: HtmlTarget = {
    book,
    ...picturesAsFiles(pictures),
    plate,
    address: (anchor) => `${homes.get(anchor)}.xhtml#${anchor}`,
  };
  const contents =
    contentsList(headingsOf(book), target) ||
    `<ol><li><a href="title.xhtml">${escape(book.title)}</a></li></ol>`;
  const pages: Page[] = [
    [
      'cover.xhtml',
      book.title,
      `<div class="cover" epub:type="cover"><img src="${COVER}" alt="The cover"/></div>`,
    ],
    ['title.xhtml', book.title, titlePage(target)],
    [NAVIGATION, 'Contents', `<nav class="contents" epub:type="toc"><h2>Contents</h2>${contents}</nav>`],
    ...scenesOf(book).map((chapter): Page => {
      onChapter(chapter);
      return [`${chapter.anchor}.xhtml`, fullChapterName(chapter), chapterHtml(chapter, target)];
    }),
    ...parts.map(({ file, chapter, pieces }): Page => {
      const opening = file === chapter.anchor ? openingHtml(chapter) : '';
      return [`${file}.xhtml`, chapterHeading(chapter), opening + piecesHtml(pieces, target, true)];
    }),
    ['cast.xhtml', book.title, castHtml(target)],
    ['plates.xhtml', book.title, platesHtml(target)],
    ['sheets.xhtml', book.title, sheetsHtml(target)],
    ['index.xhtml', book.title, indexHtml(target)],
    ['colophon.xhtml', book.title, colophon(book)],
  ];
  return new Map(
    pages.filter(([, , body]) => body).map(([file, title, body]) => [file, pageOf(title, body)]),
  );
}

interface Part {
  file: string;
  chapter: ReadingChapter;
  pieces: Piece[];
}

/** Cut where a scene begins, if one does in time. */
function partsOf(chapter: ReadingChapter): Part[] {
  const parts: Part[] = [{ file: chapter.anchor, chapter, pieces: [] }];
  for (const piece of chapter.pieces) {
    const { length } = (parts.at(-1) as Part).pieces;
    if (length >= (piece.type === 'scene' ? MOST_PIECES / 2 : MOST_PIECES))
      parts.push({ file: `${chapter.anchor}-${parts.length + 1}`, chapter, pieces: [] });
    parts.at(-1)?.pieces.push(piece);
  }
  return parts;
}

/** The file that each anchor is in. */
function homesOf(book: Book, parts: Part[]): Map<string, string> {
  const homes = new Map(['cast', 'plates', 'sheets', 'index'].map((part) => [part, part]));
  for (const { anchor, session, opensSession } of scenesOf(book)) {
    homes.set(anchor, anchor);
    if (opensSession) homes.set(`session${session}`, anchor);
  }
  for (const { file, pieces } of parts) {
    homes.set(file, file);
    for (const piece of pieces)
      for (const { anchor } of piece.type === 'scene' ? [piece] : placesIn(piece)) homes.set(anchor, file);
  }
  for (const { anchor } of book.sheets) homes.set(anchor, 'sheets');
  for (const { anchor } of book.subjects.values()) homes.set(anchor, 'index');
  return homes;
}

function pageOf(title: string, body: string): string {
  return `${XML}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="en-GB" xml:lang="en-GB">
<head><title>${escape(title)}</title><link rel="stylesheet" type="text/css" href="book.css"/></head>
<body class="book">${body}</body>
</html>`;
}

function packageOf(book: Book, files: Map<string, Contents>): string {
  const items = [...files].map(([file, contents], index) => {
    const drawn = typeof contents === 'string' && contents.includes('<svg ');
    const property = { [NAVIGATION]: 'nav', [COVER]: 'cover-image' }[file] ?? (drawn && 'svg');
    const properties = property ? ` properties="${property}"` : '';
    return `<item id="f${index}" href="${file}" media-type="${TYPES[extname(file)]}"${properties}/>`;
  });
  const spine = [...files.keys()].flatMap((file, index) =>
    file.endsWith('.xhtml') ? `<itemref idref="f${index}"/>` : [],
  );
  const { author } = book.edition;
  // The same part of the same campaign is the same book, so a reader keeps its place in a later export.
  const identity = `${book.begunAt} ${book.detail} ${book.chapters[0]?.number}`;
  return `${XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="en-GB">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">wheelhouse-${createHash('sha256').update(identity).digest('hex').slice(0, 32)}</dc:identifier>
<dc:title>${escape(book.title)}</dc:title>
${author && `<dc:creator>${escape(author)}</dc:creator>`}
<dc:description>${escape(book.subtitle)}</dc:description>
<meta name="cover" content="f${[...files.keys()].indexOf(COVER)}"/>
<dc:language>en-GB</dc:language>
<meta property="dcterms:modified">${new Date(book.playedAt).toISOString().replace(/\.\d+/, '')}</meta>
</metadata>
<manifest>\n${items.join('\n')}\n</manifest>
<spine>\n${spine.join('\n')}\n</spine>
</package>`;
}
