import { parse } from 'node:path';
import type { Book } from '../book';
import type { Files, WriterContext } from '../context';
import { castPart, indexPart, sheetsOf, sheetsPart, type SetSheet } from './back-matter';
import { chaptersOf } from './chapters';
import { frontOf } from './front-matter';
import { Images, type Output } from './images';
import type { Chapter, Front, Part } from './input';
import { marksIn, withNumberedNotes } from './margins';
import { plateParts } from './plates';
import { geometryOf, POINTS_PER_MM, setupOf, type Setup } from './setup';
import { Typesetter } from './typesetter';
import { volumesOf } from './volumes';

/** A book is to be bound. The other details are split only where memory would run short. */
const MOST_PAGES = { bound: 600, unbound: 1_200 };
/** In millimetres: one page of 50 lb white paper, and an eighth of an inch. */
const [PAGE_THICKNESS, BLEED] = [0.0572, 3.175];
/** Printers letter no spine thinner than this. */
const LEAST_LETTERED = 80;

interface Volume {
  front: Front | null;
  chapters: Chapter[];
  parts: Part[];
  /** Sheets alone, in groups that each begin a page. */
  loose: SetSheet[][];
}

interface Prepared {
  typesetter: Typesetter;
  setup: Setup;
  volumes: Volume[];
}

type Materials = Pick<WriterContext, 'paper' | 'assets' | 'pictures'>;

export async function prepare(
  book: Book,
  { paper, assets, pictures }: Materials,
  output: Output = 'pdf',
): Promise<Prepared> {
  const setup = setupOf(book.edition, geometryOf(paper, book.detail));
  const images = new Images(pictures, setup.look.grey, output);
  const stories = volumesOf(
    chaptersOf(book, images),
    setup.page,
    MOST_PAGES[book.detail === 'book' ? 'bound' : 'unbound'],
  );
  const plates = await plateParts(book.plates, images);
  const volumes = stories.map((chapters, index): Volume => {
    if (book.detail === 'sheets')
      return { front: null, chapters, parts: [], loose: looseSheets(sheetsOf(book, images)) };
    const last = index === stories.length - 1;
    const parts = [
      ...(last ? [...castPart(book, images), ...plates, ...sheetsPart(book, images)] : []),
      ...indexPart(book, marksIn(chapters), last, images),
    ];
    const name = stories.length > 1 ? `Volume ${index + 1} of ${stories.length}` : '';
    return { front: frontOf(book, name, chapters, parts, images), chapters, parts, loose: [] };
  });
  const typesetter = new Typesetter(assets);
  for (const [name, bytes] of await images.files()) typesetter.add(name, bytes);
  return { typesetter, setup, volumes };
}

/** A player's character has pages to themselves, and the rest share. */
function looseSheets(sheets: SetSheet[]): SetSheet[][] {
  const others = sheets.filter(({ player }) => !player);
  return [
    ...sheets.filter(({ player }) => player).map((sheet) => [sheet]),
    ...(others.length > 0 ? [others] : []),
  ];
}

/** Lays the volume out until every note has room. Each round moves some into the text for good, so it ends. */
export function layOut({ typesetter, setup }: Prepared, volume: Volume): void {
  const crowded = new Set<number>();
  for (let before = -1; before < crowded.size;) {
    before = crowded.size;
    typesetter.load('book', setup, { ...volume, chapters: withNumberedNotes(volume.chapters, crowded) });
    for (const number of typesetter.reported('crowded')) crowded.add(number);
  }
}

/** The first volume has the name that was asked for. The others, and any covers, go beside it. */
export async function pdfOf(book: Book, context: WriterContext): Promise<Files> {
  const prepared = await prepare(book, context);
  const { typesetter, setup, volumes } = prepared;
  const { name: stem, ext } = parse(context.name);
  const files: Files = new Map();
  try {
    for (const [index, volume] of volumes.entries()) {
      context.onVolume(index, volumes.length);
      const name = index === 0 ? stem : `${stem} volume ${index + 1}`;
      if (index > 0) typesetter.forget();
      layOut(prepared, volume);
      files.set(name + ext, typesetter.pdf());
      if (!book.edition.printersCover || !volume.front) continue;
      // Paper has two sides, so an odd count is bound as one more.
      const pages = 2 * Math.ceil((typesetter.reported('folio').at(-1) ?? 0) / 2);
      typesetter.load('wrap-round', setup, {
        front: volume.front,
        spine: pages * PAGE_THICKNESS * POINTS_PER_MM,
        bleed: BLEED * POINTS_PER_MM,
        lettered: pages >= LEAST_LETTERED,
      });
      files.set(`${name} cover${ext}`, typesetter.pdf());
    }
  } finally {
    typesetter.forget();
  }
  return files;
}
