import { parentPort, workerData } from 'node:worker_threads';
import type { Task } from './off-thread';
import { pagePictures } from './page-pictures';
import { recapPdf } from './recap';

const task = workerData as Task;

async function perform(): Promise<unknown> {
  return 'recap' in task ? recapPdf(task.recap, task.paper, task.assets) : pagePictures(task);
}

void perform().then((made) => parentPort?.postMessage(made));
