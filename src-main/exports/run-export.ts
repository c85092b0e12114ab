import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Progress } from '@shared/exports';
import { refuse, Refused, type Refusal } from '@shared/outcome';
import { checkDestination, deliver, withSpareBeside } from './deliver';
import type { Job, Written } from './write-export';

/** What the worker says. */
export type Report = { progress: Progress } | { written: Written } | { refusal: Refusal };

/** In milliseconds. A thread that takes longer to end is inside Typst, and will write nothing when it comes out. */
const PATIENCE = 1_000;

interface RunOptions {
  /** The player has agreed to lose what is at the path. */
  replace: boolean;
  signal: AbortSignal;
  report?(progress: Progress): void;
}

/** The card pictures and fonts that the build puts beside the window's own. */
export const BUILT_ASSETS = join(import.meta.dirname, '..', 'renderer', 'book');

/** Exports on another thread, whole or not at all. Gives null if it was cancelled. */
export async function runExport(job: Job, options: RunOptions): Promise<Written | null> {
  checkDestination(job, options.replace);
  return withSpareBeside(job.path, async (spare) => {
    const staging = join(spare, 'export');
    const written = await inWorker(job, staging, options);
    if (!written || options.signal.aborted) return null;
    checkDestination(job, options.replace);
    // A PDF's other volumes and its covers go with it, and are replaced only when it is.
    const isSet = job.choices.format === 'pdf';
    for (const name of isSet ? readdirSync(staging) : [])
      checkDestination({ ...job, path: join(dirname(job.path), name) }, options.replace);
    deliver(staging, job.path, spare, isSet);
    return written;
  });
}

async function inWorker(job: Job, staging: string, options: RunOptions): Promise<Written | null> {
  const { signal, report } = options;
  if (signal.aborted) return null;
  const worker = new Worker(join(import.meta.dirname, 'export-worker.js'), { workerData: { job, staging } });
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve(null));
      worker.on('error', reject);
      worker.on('message', (message: Report) => {
        if ('progress' in message) report?.(message.progress);
        else if ('written' in message) resolve(message.written);
        else reject(new Refused(message.refusal.code, message.refusal.message));
      });
    });
  } catch (error) {
    if (!/out of memory|invalid string length/i.test(String(error))) throw error;
    return refuse('too-long', 'That is too much for one export. Choose a shorter range of scenes.');
  } finally {
    await Promise.race([worker.terminate(), delay(PATIENCE, null, { ref: false })]);
  }
}
