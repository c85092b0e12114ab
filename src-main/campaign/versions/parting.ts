import { refuse } from '@shared/outcome';
import type { Contents } from '../../saves/contents';
import { marksOf, sharedBy } from '../../saves/marks';
import { NEWER, parseLog } from '../../saves/read-log';
import { History, replay } from '../history';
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
  const { header, held } = host.log;
  const count = Math.min(
    sharedBy(marksOf(host.contents().log), marksOf(other.log)),
    there.seq,
    host.history.seq,
  );
  const shared = new History(header, (seq) => held.record(seq));
  for (const record of held.records(count)) shared.take(record);
  return { shared, here: host.history, there, damaged: log.problem !== null };
}
