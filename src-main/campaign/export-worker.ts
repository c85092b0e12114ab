import { parentPort, workerData } from 'node:worker_threads';
import { Refused } from '@shared/outcome';
import type { Report } from '../exports/run-export';
import { writeExport, type Job } from '../exports/write-export';
import { parseLog } from '../saves/read-log';
import { readHistory, replay } from './history';

const port = parentPort;
if (!port) throw new Error('This runs only as a worker.');
const send = (report: Report): void => port.postMessage(report);
const { job, staging } = workerData as { job: Job; staging: string };

// Not awaited: the writers' chunks import from this one, and would wait for it for ever.
writeExport(job, staging, {
  read: () => (job.log ? replay(parseLog(Buffer.from(job.log))) : readHistory(job.campaign)),
  report: (progress) => send({ progress }),
}).then(
  (written) => send({ written }),
  (error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    send({ refusal: { code: error.code, message: error.message } });
  },
);
