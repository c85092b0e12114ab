import { refuse } from '@shared/outcome';
import type { CampaignHost } from '../host';
import { freshStreams } from '../entropy';
import { History } from '../history';
import type { Library } from './library';
import type { LogRecord } from '../../saves/records';

/**
 * A new campaign that stands where this one did as a scene began, with fresh cards and dice ahead of it. Later
 * changes to the words of earlier scenes come along. Notes on sheets stay as they were then.
 */
export function branch(library: Library, campaign: CampaignHost, scene: string, name: string): string {
  if (campaign.history.journal.entry(scene)?.kind !== 'scene')
    refuse('no-such-entry', 'That scene is not in this journal.');
  const { log } = campaign;
  const records: LogRecord[] = [];
  // Both are replayed, because only that tells which id an entry has in each.
  const original = new History(log.header, (seq) => log.held.record(seq));
  const branched = new History(log.header, (seq) => records[seq - 1] as LogRecord);
  const earlier = new Map<string, string>();
  let begun = branched.journal.entry(scene) !== null;
  const first = branched.journal.outline()[0]?.entry;
  if (first && !begun) earlier.set(first, first);
  const header = begun ? { ...log.header, streams: freshStreams() } : log.header;

  for (const record of log.held.records(campaign.history.seq)) {
    const touched = original.take(record);
    const kept = begun ? renumbered(record, records.length + 1, earlier) : record;
    if (!kept) continue;
    const ids = branched.take(kept);
    touched.forEach((id, index) => id !== scene && earlier.set(id, ids[index] ?? id));
    if (!begun && kept.kind === 'play' && touched.includes(scene)) {
      records.push({ ...kept, streams: freshStreams() });
      begun = true;
    } else records.push(kept);
  }
  return library.addCopy(header, records, name, campaign.folder);
}

/** The record as the branch needs it, if it is about an earlier entry. `earlier` gives each one's id there. */
function renumbered(record: LogRecord, seq: number, earlier: Map<string, string>): LogRecord | null {
  if (record.kind === 'prose') {
    const after = earlier.get(record.after ?? '');
    return after ? { ...record, seq, after } : null;
  }
  if ('key' in record) {
    const key = earlier.get(record.key);
    return key ? { ...record, seq, key } : null;
  }
  if (!('entry' in record)) return null;
  const entry = earlier.get(record.entry);
  return entry ? { ...record, seq, entry } : null;
}
