import { PDFArray, PDFDict, PDFDocument, PDFName } from 'pdf-lib';
import { PAPERS, type Paper } from '@shared/exports';
import type { Book } from '../book';
import { PAGE, type Contents, type WriterContext } from '../context';
import { indexOf } from '../subjects';
import { picturesAsFiles, type HtmlTarget } from './markup';
import { bookHtml } from './parts';
import printStyles from './styles/print.css?raw';
import { embeddedFonts, pageOf } from './web-page';

const TYPE_POINTS: Record<Paper, number> = { a4: 11.5, letter: 11.5, a5: 10, '6x9': 10.5 };

/**
 * Chromium cannot put the page that a link leads to into the text. So the book is printed once to learn where
 * everything falls, and again with the numbers in. They move nothing: the contents keep room for them, and
 * the index comes last.
 */
export async function pdfOf(book: Book, context: WriterContext): Promise<Uint8Array> {
  const print = (pages: Map<string, number>, more = ''): Promise<Uint8Array> => {
    const target: HtmlTarget = {
      book,
      pages,
      ...picturesAsFiles(context.pictures),
      address: (anchor) => `#${anchor}`,
    };
    const body = bookHtml(target, context.onChapter) + more;
    const styles = printStyles + pageStyles(book, context.paper) + embeddedFonts(body, context.assets);
    return context.print(
      new Map<string, Contents>([[PAGE, pageOf(book, 'file:', styles, body)], ...context.pictures.files()]),
    );
  };
  // A PDF records the place of an anchor only if something links to it.
  const named = new Set(
    indexOf(book).flatMap(({ subjects }) => subjects.flatMap(({ passages }) => passages)),
  );
  const proof = await print(new Map(), [...named].map((anchor) => `<a href="#${anchor}"></a>`).join(''));
  return book.chapters.length === 0 ? proof : print(await pagesIn(proof));
}

async function pagesIn(pdf: Uint8Array): Promise<Map<string, number>> {
  const document = await PDFDocument.load(pdf, { parseSpeed: Infinity });
  const numbers = new Map<unknown, number>(document.getPages().map(({ ref }, index) => [ref, index + 1]));
  const places = document.catalog.lookupMaybe(PDFName.of('Dests'), PDFDict);
  return new Map(
    places?.keys().map((name) => [name.decodeText(), numbers.get(places.lookup(name, PDFArray).get(0)) ?? 0]),
  );
}

function pageStyles({ title, detail, sheets }: Book, paper: Paper): string {
  const { width, height, margin } = PAPERS[paper];
  const forPlay = detail === 'sheets';
  const side = forPlay ? margin * 0.65 : margin;
  const top = Math.min(side + 3, 27);
  const cover = '@page :first { @top-center { content: none } @bottom-center { content: none } }';
  // Loose pages are handed round, so one that a sheet runs on to must say whose it is.
  const owners = sheets
    .filter(({ player }) => player)
    .map(
      ({ anchor, name }) =>
        `#${anchor} { page: ${anchor} } @page ${anchor} { ${runningHead(`${title} · ${name}`)} }`,
    );
  return `
    html { font-size: ${TYPE_POINTS[paper]}pt }
    .title-page { height: ${height - 2 * margin - 12}mm }
    .sheet:has(> .spare) { min-height: ${height - 2 * top - 1}mm }
    figure img { max-height: ${height * 0.55}mm }
    @page { size: ${width}mm ${height}mm; margin: ${top}mm ${side}mm; ${runningHead(title)} }
    ${forPlay ? owners.join('') : cover}`;
}

/** Every character is escaped, so that no name can end the string or the style sheet. */
function runningHead(text: string): string {
  const escaped = [...text].map((letter) => `\\${letter.codePointAt(0)?.toString(16)} `).join('');
  return `@top-center { content: "${escaped}" }`;
}
