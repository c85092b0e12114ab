import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Paper } from '@shared/exports';
import type { Recap } from '@shared/previously';
import type { PagePictures, PagesWanted } from './page-pictures';
import type { SetRecap } from './recap';

// Typst holds its thread while it works, so main asks for these small jobs here.

export type Task = PagesWanted | { recap: Recap; paper: Paper; assets: string };

/** Pages of a book as pictures, for a preview. */
export function previewPages(wanted: PagesWanted): Promise<PagePictures> {
  return inWorker(wanted) as Promise<PagePictures>;
}

/** Null if it is cancelled. */
export function setRecap(
  recap: Recap,
  paper: Paper,
  assets: string,
  signal: AbortSignal,
): Promise<SetRecap | null> {
  return inWorker({ recap, paper, assets }, signal);
}

async function inWorker<Made>(task: Task, signal?: AbortSignal): Promise<Made | null> {
  const worker = new Worker(join(import.meta.dirname, 'pdf-worker.js'), { workerData: task });
  // One that was given up on may still fail, with nobody waiting to hear.
  worker.on('error', () => undefined);
  try {
    const [made] = (await once(worker, 'message', { signal })) as [Made];
    return made;
  } catch (error) {
    if (signal?.aborted) return null;
    throw error;
  } finally {
    // It is left to finish: it writes nothing, and ending a thread inside sharp can end the process.
    worker.unref();
  }
}
