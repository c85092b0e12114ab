import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ExportChoices, Format, Progress } from '@shared/exports';
import { counted } from '@shared/words';
import { onDisk } from '../saves/disk';
import { readHistory } from '../campaign/history';
import { makeBook, type Book } from './book';
import { Gallery } from './gallery';
import { lonelogOf } from './lonelog';
import { writeMarkdown } from './markdown/markdown';
import { writeVault } from './markdown/vault';
import { PRINTED, type Contents, type Files, type Press } from './press';

export interface Job {
  /** The campaign's folder. It is only read, so play can go on in it. */
  campaign: string;
  seat: string;
  choices: ExportChoices;
  assets: string;
  path: string;
}

/** Where the export is put together, and where a PDF's pages are printed. */
export interface Workshop {
  staging: string;
  printing: string;
}

interface Host {
  report(progress: Progress): void;
  /** Prints the page that is in the workshop's `printing` folder. */
  print(): Promise<void>;
}

export interface Written {
  warnings: string[];
  /** Why not all of the campaign could be read. */
  damage: string | null;
}

type Writer = (book: Book, press: Press) => Files | Promise<Files>;

function oneFile(write: (book: Book, press: Press) => Contents | Promise<Contents>): Writer {
  return async (book, press) => new Map([[press.name, await write(book, press)]]);
}

/** The large libraries load only for the format that needs them. */
const WRITERS: Record<Format, Writer> = {
  md: writeMarkdown,
  vault: writeVault,
  lonelog: oneFile((book, { reached }) => lonelogOf(book, reached)),
  html: oneFile(async (book, press) => (await import('./html/web-page')).webPageOf(book, press)),
  epub: oneFile(async (book, press) => (await import('./html/epub')).epubOf(book, press)),
  pdf: oneFile(async (book, press) => (await import('./html/pdf')).pdfOf(book, press)),
  docx: oneFile(async (book, press) => (await import('./docx/docx')).docxOf(book, press)),
};

/** Writes the whole export into the workshop, and nothing anywhere else. */
export async function writeExport(job: Job, workshop: Workshop, host: Host): Promise<Written> {
  const { choices, assets, path } = job;
  let reached = 0;
  const report = (doing: string, done: number): void => {
    if (done < reached + 0.01) return;
    reached = done;
    host.report({ doing, done });
  };
  const save = (folder: string, files: Files): void => onDisk(`write ${path}`, () => writeAll(folder, files));

  report('Reading the journal', 0.05);
  const { history, log } = readHistory(job.campaign);
  const book = makeBook(history, choices, job.seat);
  const gallery = await Gallery.open(job, book.art);
  const [first = 0, last = 0] = [book.chapters[0]?.number, book.chapters.at(-1)?.number];
  const share = choices.format === 'pdf' ? 0.1 : 0.6;
  const files = await WRITERS[choices.format](book, {
    name: basename(path),
    paper: choices.paper,
    assets,
    gallery,
    reached: ({ number }) =>
      report('Setting the scenes', 0.25 + (share * (number - first)) / (last - first + 1)),
    async print(pages) {
      if (reached < 0.4) report('Laying out the pages', 0.4);
      else report('Numbering the pages', 0.7);
      save(workshop.printing, pages);
      await host.print();
      return readFileSync(join(workshop.printing, PRINTED));
    },
  });
  report('Saving', 0.95);
  save(workshop.staging, files);
  const lost = `${counted(gallery.missing, 'picture')} could not be read, and had to be left out.`;
  return { warnings: gallery.missing > 0 ? [lost] : [], damage: log.problem };
}

function writeAll(folder: string, files: Files): void {
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // A lone file may replace an earlier one, so it must be on the disk before it takes that name.
    writeFileSync(join(folder, path), contents, { flush: !path.includes('/') });
  }
}
