import { createHash } from 'node:crypto';
import type { DraftBase } from '@shared/drafts';
import { subjectOfNote } from '@shared/seats';
import type { Seat } from '../engine/campaign/seats';
import type { History } from './history';

export function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** What a draft begun now at this key would be made from. Null if the seat has nothing there. */
export function baseAt(history: History, seat: Seat, key: string): DraftBase | null {
  const { store, nameIndex } = history;
  const journal = history.journalFor(seat);
  if (!journal.canHold(key)) return null;
  const item = store.item(key);
  return {
    of: item
      ? digestOf(history.originOf(item), item.struck)
      : digestOf(nameIndex.namesFor(seat).get(subjectOfNote(key) ?? '')),
    text: digestOf(journal.storedAt(key)),
    secret: !!(item ? item.keeper : nameIndex.keeperOfNote(key)),
  };
}
