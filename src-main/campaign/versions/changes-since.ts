import { BRINGING } from '@shared/revising';
import { History } from '../history';
import type { CampaignHost } from '../host';
import { keysOf } from '../revising/steps';

interface Changes {
  /** Every wording that there has been, by its origin. */
  wordings: Map<string, string[]>;
  /** The entries, details and notes that were changed in any way. */
  keys: Set<string>;
}

/** The writing after a record. What was brought across and then undone does not count, so it can be brought again. */
export function changesSince({ log: { header, held }, history: now }: CampaignHost, parted: number): Changes {
  const written: { seq: number; origin: string; text: string }[] = [];
  const undone = new Set<number>();
  const history = new History(header, (each) => held.record(each));
  for (const record of held.records(now.seq)) {
    const undoes = record.kind === 'revision' && record.does === 'undo' && !record.passedOver;
    const step = undoes ? history.writing.next(record.by ?? '', 'undo') : undefined;
    if (step?.label === BRINGING) {
      undone.add(record.seq);
      // Others' secrets lie among its records, and have stayed.
      for (let seq = step.first; seq <= step.last; seq++) if ('by' in held.record(seq)) undone.add(seq);
    }
    const touched = history.take(record);
    if (record.seq <= parted) continue;
    const edited =
      record.kind === 'revision' ? keysOf(record.ops) : record.kind === 'edit' ? [record.key] : [];
    for (const key of record.kind === 'prose' ? touched : edited) {
      const item = history.store.ownerOf(key);
      const origin = item ? history.originOf(item) + key.slice(item.id.length) : key;
      written.push({ seq: record.seq, origin, text: history.store.storedAt(key) });
    }
  }
  const counts = ({ seq }: { seq: number }): boolean => seq > parted && !undone.has(seq);
  const wordings = new Map<string, string[]>();
  for (const { origin, text } of written.filter(counts)) {
    if (!wordings.has(origin)) wordings.set(origin, []);
    wordings.get(origin)?.push(text);
  }
  const keys = [...now.store.traces].flatMap(([key, traces]) => (traces.some(counts) ? key : []));
  return { wordings, keys: new Set(keys) };
}
