import { refuse } from '@shared/outcome';
import type { Contents } from '../../saves/contents';
import { marksOf, sharedBy } from '../../saves/marks';
import { NEWER, parseLog } from '../../saves/read-log';
import { historyThrough, replay, type History } from '../history';
import type { CampaignHost } from '../host';

/** Two versions of one campaign, and the campaign as it stood when they parted. */
export interface Parting {
  shared: History;
  here: History;
  there: History;
  damaged: boolean;
}

export function partingOf(host: CampaignHost, other: Contents): Parting {
  const { history: there, log } = replay(parseLog(Buffer.concat([...other.log])));
  if (log.problem === NEWER) refuse('newer', NEWER);
  const count = Math.min(
    sharedBy(marksOf(host.contents().log), marksOf(other.log)),
    there.seq,
    host.history.seq,
  );
  return {
    shared: historyThrough(host.log, count),
    here: host.history,
    there,
    damaged: log.problem !== null,
  };
}
