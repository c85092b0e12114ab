import type { Marks } from './marks';
import { readLogFile } from './read-log';

/** All that a campaign is: the bytes of its log, and the folder that holds its `pictures`. */
export interface Contents {
  log: Iterable<Buffer>;
  folder: string;
  /** The log's, if they are known already. */
  marks?: Marks;
}

export function contentsOf(folder: string): Contents {
  return { log: [readLogFile(folder)], folder };
}
