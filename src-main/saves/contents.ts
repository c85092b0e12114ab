import type { Standing } from '@shared/safekeeping';
import type { History } from '../campaign/history';
import { readLogFile } from './read-log';

/** All that a campaign is: the bytes of its log, and the folder that holds its `pictures`. */
export interface Contents {
  log: Iterable<Buffer>;
  folder: string;
}

export function contentsOf(folder: string): Contents {
  return { log: [readLogFile(folder)], folder };
}

export function standingOf({ name, seq, playedAt, timeline }: History, damaged: boolean): Standing {
  const { session, scene } = timeline.state;
  return { name, session, scene, seq, playedAt, damaged };
}
