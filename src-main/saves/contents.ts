import { readLogFile } from './read-log';

/** All that a campaign is: the bytes of its log, and the folder that holds its `pictures`. */
export interface Contents {
  log: Buffer[];
  folder: string;
}

export function contentsOf(folder: string): Contents {
  return { log: [readLogFile(folder)], folder };
}
