import { refuse } from '@shared/outcome';
import type { Campaign } from './campaign';
import { freshStreams } from './entropy';
import type { Library } from './library';
import { parseLog } from './read-log';
import type { LogRecord } from './records';

/**
 * A new campaign that stands where this one did as a scene began, with fresh cards and dice ahead of it. Later
 * changes to the words of earlier scenes come along. Notes on sheets stay as they were then.
 */
export function branch(library: Library, campaign: Campaign, scene: string, name: string): string {
  const { journal, seq } = campaign.history;
  const heading = journal.entry(scene);
  if (heading?.kind !== 'scene') refuse('no-such-entry', 'That scene is not in this journal.');
  const log = parseLog(Buffer.concat(campaign.contents().log));
  const all = log.records.slice(0, seq);
  // An entry's id starts with the number of the record that made it.
  const begun = parseInt(scene);
  const records = all.slice(0, begun);
  const last = records.at(-1);
  if (last?.kind === 'play') records[begun - 1] = { ...last, streams: freshStreams() };

  const earlier = new Map<string, string>();
  for (let order = 0; order < heading.order; order++) {
    const id = journal.idAt(order) ?? '';
    if (parseInt(id) <= begun) earlier.set(id, id);
  }
  for (const record of all.slice(begun)) {
    const carried = carry(record, records.length + 1, earlier);
    if (carried) records.push(carried);
  }
  const header = begun === 0 ? { ...log.header, streams: freshStreams() } : log.header;
  return library.addCopy(header, records, name, campaign.folder);
}

/** The record as the branch needs it, if it is about an earlier entry. `earlier` gives each one's id there. */
function carry(record: LogRecord, seq: number, earlier: Map<string, string>): LogRecord | null {
  if (record.kind === 'prose') {
    const after = earlier.get(record.after ?? '');
    if (after) earlier.set(`${record.seq}.1`, `${seq}.1`);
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
