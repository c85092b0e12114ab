import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ExportChoices, Format, Progress } from '@shared/exports';
import { counted } from '@shared/words';
import { onDisk } from '../saves/disk';
import { makeBook, type Book } from './book';
import { PictureCache } from './picture-cache';
import { lonelogOf } from './lonelog/lonelog';
import { writeMarkdown } from './markdown/markdown';
import { writeVault } from './markdown/vault';
import { PRINTED, type Contents, type Files, type WriterContext } from './context';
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

/** Where the export is put together, and where a PDF's pages are printed. */
export interface WorkFolders {
  staging: string;
  printing: string;
}

interface Callbacks {
  read(): { history: Exportable; log: { problem: string | null } };
  report(progress: Progress): void;
  /** Prints the page that is in the `printing` folder. */
  print(): Promise<void>;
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
  pdf: oneFile(async (book, context) => (await import('./html/pdf')).pdfOf(book, context)),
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

/** Writes the whole export into the work folders, and nothing anywhere else. */
export async function writeExport(job: Job, folders: WorkFolders, callbacks: Callbacks): Promise<Written> {
  const { choices, assets, path } = job;
  let reported = 0;
  const report = (doing: string, done: number): void => {
    if (done < reported + 0.01) return;
    reported = done;
    callbacks.report({ doing, done });
  };
  const save = (folder: string, files: Files): void => onDisk(`write ${path}`, () => writeAll(folder, files));

  report('Reading the journal', 0.05);
  const { history, log } = callbacks.read();
  const book = makeBook(history, choices, job.seat);
  const pictures = await PictureCache.open(job, book, CONVERTED[choices.format]);
  const [first = 0, last = 0] = [book.chapters[0]?.number, book.chapters.at(-1)?.number];
  const share = choices.format === 'pdf' ? 0.1 : 0.6;
  const files = await WRITERS[choices.format](book, {
    name: basename(path),
    markdown: choices.markdown,
    paper: choices.paper,
    assets,
    pictures,
    onChapter: ({ number }) =>
      report('Setting the scenes', 0.25 + (share * (number - first)) / (last - first + 1)),
    async print(pages) {
      if (reported < 0.4) report('Laying out the pages', 0.4);
      else report('Numbering the pages', 0.7);
      save(folders.printing, pages);
      await callbacks.print();
      return readFileSync(join(folders.printing, PRINTED));
    },
  });
  report('Saving', 0.95);
  save(folders.staging, files);
  const lost = `${counted(pictures.missing, 'picture')} could not be read, and had to be left out.`;
  return { warnings: pictures.missing > 0 ? [lost] : [], damage: log.problem };
}

function writeAll(folder: string, files: Files): void {
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // A lone file may replace an earlier one, so it must be on the disk before it takes that name.
    writeFileSync(join(folder, path), contents, { flush: !path.includes('/') });
  }
}
