import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Progress } from '@shared/exports';
import { refuse, Refused, type Refusal } from '@shared/outcome';
import { onDisk, removeLater } from '../saves/disk';
import { checkDestination, deliver } from './deliver';
import type { Job, WorkFolders, Written } from './write-export';

/** What the worker says. The answer to `print` is any message, sent when the PDF is there. */
export type Report = { progress: Progress } | { print: true } | { written: Written } | { refusal: Refusal };

/** Turns the page in a folder into a PDF beside it. */
type Printer = (folder: string, signal: AbortSignal) => Promise<void>;

interface RunOptions {
  /** The player has agreed to lose what is at the path. */
  replace: boolean;
  signal: AbortSignal;
  printer: Printer;
  report?(progress: Progress): void;
}

/** The card pictures and fonts that the build puts beside the window's own. */
export const BUILT_ASSETS = join(import.meta.dirname, '..', 'renderer', 'book');

/** Exports on another thread, whole or not at all. Gives null if it was cancelled. */
export async function runExport(job: Job, options: RunOptions): Promise<Written | null> {
  checkDestination(job, options.replace);
  const temporary: string[] = [];
  const makeFolder = (parent: string, prefix: string): string => {
    const folder = onDisk(`write ${job.path}`, () => mkdtempSync(join(parent, prefix)));
    temporary.push(folder);
    return folder;
  };
  try {
    // Beside the destination, because only on one disk is a move a single step.
    const spare = makeFolder(dirname(job.path), '.wheelhouse-');
    const printing = job.choices.format === 'pdf' ? makeFolder(tmpdir(), 'wheelhouse-print-') : spare;
    const staging = join(spare, 'export');
    const written = await inWorker(job, { staging, printing }, options);
    if (!written || options.signal.aborted) return null;
    checkDestination(job, options.replace);
    deliver(staging, job.path, spare);
    return written;
  } finally {
    // Scraps that another program will not let go of must not hide how the export went.
    for (const folder of temporary) await removeLater(folder).catch(() => undefined);
  }
}

async function inWorker(job: Job, folders: WorkFolders, options: RunOptions): Promise<Written | null> {
  const { signal, printer, report } = options;
  if (signal.aborted) return null;
  const worker = new Worker(join(import.meta.dirname, 'export-worker.js'), { workerData: { job, folders } });
  let printing: Promise<unknown> = Promise.resolve();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve(null));
      worker.on('error', reject);
      worker.on('message', (message: Report) => {
        if ('progress' in message) report?.(message.progress);
        else if ('written' in message) resolve(message.written);
        else if ('refusal' in message) reject(new Refused(message.refusal.code, message.refusal.message));
        else printing = printer(folders.printing, signal).then(() => worker.postMessage(null), reject);
      });
    });
  } catch (error) {
    if (!/out of memory|invalid string length/i.test(String(error))) throw error;
    return refuse('too-long', 'That is too much for one export. Choose a shorter range of scenes.');
  } finally {
    await Promise.all([worker.terminate(), printing]);
  }
}
