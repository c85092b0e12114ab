import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import type { Progress } from '@shared/exports';
import { Refused, type Refusal } from '@shared/outcome';
import { writeExport, type Job, type WorkFolders, type Written } from './write-export';

/** The answer to `print` is any message, sent when the PDF is there. */
export type Report = { progress: Progress } | { print: true } | { written: Written } | { refusal: Refusal };

const port = parentPort;
if (!port) throw new Error('This runs only as a worker.');
const send = (report: Report): void => port.postMessage(report);
const { job, folders } = workerData as { job: Job; folders: WorkFolders };

// Not awaited: the writers' chunks import from this one, and would wait for it for ever.
writeExport(job, folders, {
  report: (progress) => send({ progress }),
  async print() {
    send({ print: true });
    await once(port, 'message');
  },
}).then(
  (written) => send({ written }),
  (error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    send({ refusal: { code: error.code, message: error.message } });
  },
);
