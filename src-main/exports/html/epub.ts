import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import {
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { fullChapterName, type Book } from '../book';
import type { Contents, WriterContext } from '../context';
import { fontsFor } from './fonts';
import { escape, picturesAsFiles, type HtmlTarget } from './markup';
import { chapterHtml, colophon, contentsList, headingsOf, indexHtml, sheetsHtml, titlePage } from './parts';
import { BOOK_STYLES } from './styles';

const XML = '<?xml version="1.0" encoding="utf-8"?>\n';
const CONTAINER = `${XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

const TYPES: Record<string, string> = {
  '.xhtml': 'application/xhtml+xml',
  '.css': 'text/css',
  '.jpg': 'image/jpeg',
  '.woff2': 'font/woff2',
  '.txt': 'text/plain',
};

const NAVIGATION = 'contents.xhtml';
const LICENCES = 'font-licences.txt';

export async function epubOf(book: Book, context: WriterContext): Promise<Uint8Array> {
  const pages = pagesOf(book, context);
  const fonts = fontsFor([...pages.values()].join(''), context.assets);
  const files = new Map<string, Contents>([
    ...pages,
    ['book.css', BOOK_STYLES + fonts.map(({ rule, file }) => rule(file)).join('')],
    ...fonts.map(({ file, bytes }) => [file, bytes] as const),
    ...context.pictures.files(),
    [LICENCES, readFileSync(join(context.assets, LICENCES))],
  ]);
  files.set('package.opf', packageOf(book, files));
  // The format wants its own name first in the archive, not compressed and with no extra fields.
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    extendedTimestamp: false,
    dataDescriptor: false,
  });
  await zip.add('mimetype', new TextReader('application/epub+zip'), { level: 0 });
  await zip.add('META-INF/container.xml', new TextReader(CONTAINER));
  for (const [file, contents] of files) {
    if (typeof contents === 'string') await zip.add(`book/${file}`, new TextReader(contents));
    else await zip.add(`book/${file}`, new Uint8ArrayReader(contents), { level: 0 });
  }
  return zip.close();
}

/** In reading order. */
function pagesOf(book: Book, { pictures, onChapter }: WriterContext): Map<string, string> {
  const homes = homesOf(book);
  const target: HtmlTarget = {
    book,
    ...picturesAsFiles(pictures),
    address: (anchor) => `${homes.get(anchor)}.xhtml#${anchor}`,
  };
  const contents =
    contentsList(headingsOf(book), target) ||
    `<ol><li><a href="title.xhtml">${escape(book.title)}</a></li></ol>`;
  const parts: [file: string, title: string, body: string][] = [
    ['title.xhtml', book.title, titlePage(target) + colophon(book)],
    [NAVIGATION, 'Contents', `<nav class="contents" epub:type="toc"><h2>Contents</h2>${contents}</nav>`],
    ...book.chapters.map((chapter): [string, string, string] => {
      onChapter(chapter);
      return [`${chapter.anchor}.xhtml`, fullChapterName(chapter), chapterHtml(chapter, target)];
    }),
    ['sheets.xhtml', book.title, sheetsHtml(target)],
    ['index.xhtml', book.title, indexHtml(target)],
  ];
  return new Map(
    parts.filter(([, , body]) => body).map(([file, title, body]) => [file, pageOf(title, body)]),
  );
}

/** The file that each anchor is in. */
function homesOf({ chapters, sheets, subjects }: Book): Map<string, string> {
  const homes = new Map<string, string>().set('sheets', 'sheets').set('index', 'index');
  for (const { anchor, session, opensSession } of chapters) {
    homes.set(anchor, anchor);
    if (opensSession) homes.set(`session${session}`, anchor);
  }
  for (const { anchor } of sheets) homes.set(anchor, 'sheets');
  for (const { anchor } of subjects.values()) homes.set(anchor, 'index');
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
    const properties = file === NAVIGATION ? ' properties="nav"' : drawn ? ' properties="svg"' : '';
    return `<item id="f${index}" href="${file}" media-type="${TYPES[extname(file)]}"${properties}/>`;
  });
  const spine = [...files.keys()].flatMap((file, index) =>
    file.endsWith('.xhtml') ? `<itemref idref="f${index}"/>` : [],
  );
  // The same part of the same campaign is the same book, so a reader keeps its place in a later export.
  const identity = `${book.begunAt} ${book.detail} ${book.chapters[0]?.number}`;
  return `${XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="en-GB">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">wheelhouse-${createHash('sha256').update(identity).digest('hex').slice(0, 32)}</dc:identifier>
<dc:title>${escape(book.title)}</dc:title>
<dc:description>${book.subtitle}</dc:description>
<dc:language>en-GB</dc:language>
<meta property="dcterms:modified">${new Date(book.playedAt).toISOString().replace(/\.\d+/, '')}</meta>
</metadata>
<manifest>\n${items.join('\n')}\n</manifest>
<spine>\n${spine.join('\n')}\n</spine>
</package>`;
}
