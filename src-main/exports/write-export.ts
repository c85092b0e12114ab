import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ExportChoices, Format, Progress } from '@shared/exports';
import { counted } from '@shared/words';
import { onDisk } from '../saves/disk';
import { makeBook, type Book } from './book';
import { PictureCache } from './picture-cache';
import { lonelogOf } from './lonelog/lonelog';
import { linksJpeg, writeMarkdown } from './markdown/markdown';
import { writeVault } from './markdown/vault';
import type { Contents, Files, WriterContext } from './context';
import type { Exportable } from './source';

export interface Job {
  /** The campaign's folder. It is only read, so play can go on in it. */
  campaign: string;
  /** The open campaign's log, as it is on screen. Without it, the one in the folder is read. */
  log?: Uint8Array;
  seat: string;
  choices: ExportChoices;
  assets: string;
  path: string;
}

interface Callbacks {
  read(): { history: Exportable; log: { problem: string | null } };
  report(progress: Progress): void;
}

export interface Written {
  warnings: string[];
  /** Why not all of the campaign could be read. */
  damage: string | null;
}

type Writer = (book: Book, context: WriterContext) => Files | Promise<Files>;

function oneFile(write: (book: Book, context: WriterContext) => Contents | Promise<Contents>): Writer {
  return async (book, context) => new Map([[context.name, await write(book, context)]]);
}

/** The large libraries load only for the format that needs them. */
const WRITERS: Record<Format, Writer> = {
  md: writeMarkdown,
  vault: writeVault,
  lonelog: oneFile((book, { onChapter, markdown }) => lonelogOf(book, onChapter, markdown)),
  html: oneFile(async (book, context) => (await import('./html/web-page')).webPageOf(book, context)),
  epub: oneFile(async (book, context) => (await import('./html/epub')).epubOf(book, context)),
  pdf: async (book, context) => (await import('./pdf/pdf')).pdfOf(book, context),
  docx: oneFile(async (book, context) => (await import('./docx/docx')).docxOf(book, context)),
};

/** Browsers and Markdown editors show WebP, so for them the player's pictures are only copied. */
const CONVERTED = {
  md: 'none',
  lonelog: 'none',
  vault: 'cards',
  html: 'cards',
  epub: 'all',
  pdf: 'all',
  docx: 'all',
} as const;

/** Writes the whole export into `staging`, and nothing anywhere else. */
export async function writeExport(job: Job, staging: string, callbacks: Callbacks): Promise<Written> {
  const { choices, assets, path } = job;
  let reported = 0;
  const report = (doing: string, done: number): void => {
    if (done < reported + 0.01) return;
    reported = done;
    callbacks.report({ doing, done });
  };

  report('Reading the journal', 0.05);
  const { history, log } = callbacks.read();
  const book = makeBook(history, choices, job.seat);
  const converted = choices.format === 'md' && linksJpeg(book) ? 'all' : CONVERTED[choices.format];
  const pictures = await PictureCache.open(job, book, converted);
  const [first = 0, last = 0] = [book.chapters[0]?.number, book.chapters.at(-1)?.number];
  const files = await WRITERS[choices.format](book, {
    name: basename(path),
    markdown: choices.markdown,
    paper: choices.paper,
    assets,
    pictures,
    onChapter: ({ number }) =>
      report('Setting the scenes', 0.25 + (0.6 * (number - first)) / (last - first + 1)),
    onVolume: (index, count) =>
      report(
        count > 1 ? `Laying out volume ${index + 1} of ${count}` : 'Laying out the pages',
        0.3 + (0.6 * index) / count,
      ),
  });
  report('Saving', 0.95);
  onDisk(`write ${path}`, () => writeAll(staging, files));
  const lost = `${counted(pictures.missing, 'picture')} could not be read, and had to be left out.`;
  const [, ...beside] = choices.format === 'pdf' ? files.keys() : [];
  const warnings = [pictures.missing > 0 && lost, beside.length > 0 && `Beside it: ${beside.join(', ')}.`];
  return { warnings: warnings.filter((each) => each !== false), damage: log.problem };
}

function writeAll(folder: string, files: Files): void {
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // A lone file may replace an earlier one, so it must be on the disk before it takes that name.
    writeFileSync(join(folder, path), contents, { flush: !path.includes('/') });
  }
}
