import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { USUAL_CHOICES, type Exported, type Paper } from '@shared/exports';
import type { Recap } from '@shared/previously';
import { onDisk } from '../saves/disk';
import { checkDestination, deliver, withSpareBeside } from './deliver';
import { setRecap } from './pdf/off-thread';
import type { Job } from './write-export';

type Order = Pick<Job, 'campaign' | 'assets' | 'path'> & { paper: Paper; replace: boolean };

/** "Previously" as a PDF of one page. Gives null if it was cancelled. */
export async function exportRecap(recap: Recap, order: Order, signal: AbortSignal): Promise<Exported | null> {
  const { path, paper, assets } = order;
  checkDestination({ ...order, choices: { ...USUAL_CHOICES, format: 'pdf' } }, order.replace);
  const set = await setRecap(recap, paper, assets, signal);
  if (!set) return null;
  return withSpareBeside(path, (spare) => {
    const staging = join(spare, 'export');
    onDisk(`write ${path}`, () => {
      mkdirSync(staging);
      writeFileSync(join(staging, basename(path)), set.pdf, { flush: true });
    });
    deliver(staging, path, spare);
    return { path, warnings: set.pages > 1 ? [`It was too long for one page, and takes ${set.pages}.`] : [] };
  });
}
