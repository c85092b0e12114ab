import { refuse } from '@shared/outcome';
import { newEntryId } from '@shared/revising';
import { detailKey, type Detail } from '../../journal/details';
import { isAdded, isRich, makeStored, readStored, type Item } from '../../journal/items';
import { spliceBetween } from '../../journal/splice';
import type { JournalStore } from '../../journal/store';
import type { LogRecord, Operation } from '../../saves/records';
import { SECRET_ID } from '../counters';
import { freshStreams } from '../entropy';
import { historyThrough } from '../history';
import type { CampaignHost } from '../host';
import type { Library } from './library';

/**
 * A new campaign that stands where this one did as a scene began, with fresh cards and dice ahead of it. Its
 * journal is this one's as it now reads, up to that scene. Notes on sheets stay as they were then.
 */
export function branch(library: Library, campaign: CampaignHost, scene: string, name: string): string {
  const { log, history } = campaign;
  if (history.journal.entry(scene)?.kind !== 'scene')
    refuse('no-such-entry', 'That scene is not in this journal.');
  const heading = history.store.item(scene) as Item;
  const count = recordsBefore(heading, history.store);
  const records: LogRecord[] = [...log.held.records(count)];
  const last = records.at(-1);
  if (last?.kind === 'play') last.streams = freshStreams();
  const ops = catchingUp(historyThrough(log, count).store, history.store, heading);
  const caughtUp = { kind: 'revision' as const, id: `branch-${count}`, label: 'Branch', ops };
  if (ops.length > 0) records.push({ seq: count + 1, at: Date.now(), ...caughtUp });
  const header = last ? log.header : { ...log.header, streams: freshStreams() };
  return library.addCopy(header, records, name, campaign.folder);
}

/** A break that was put in by hand begins once the last result or End scene above it has been played. */
function recordsBefore(heading: Item, store: JournalStore): number {
  if (heading.order === 0) return 0;
  if (heading.played && heading.seq > 0) return heading.seq;
  const isOpenPlay = (item: Item): boolean =>
    item.kind !== 'prose' && !isAdded(item) && !item.id.startsWith(SECRET_ID) && store.stands(item.seq);
  return store.items
    .slice(0, heading.order)
    .reduce((most, item) => (isOpenPlay(item) ? Math.max(most, item.seq) : most), 0);
}

/** What makes the journal as it was `then` read as it does `now`, as far as a heading. */
function catchingUp(then: JournalStore, now: JournalStore, heading: Item): Operation[] {
  const ops: Operation[] = [];
  const put = (key: string, text: string): void => {
    const was = then.storedAt(key);
    if (text !== was) ops.push({ op: 'edit', key, ...spliceBetween(was, text) });
  };
  const order: string[] = [];
  for (const item of now.items.slice(0, heading.order + 1)) {
    const [old, { keeper, struck }] = [then.item(item.id), item];
    const isBreak = now.order.isBreak(item);
    // Its words belong to the story that the branch leaves.
    const text = item === heading ? '' : now.storedAt(item.id);
    // A later result has not happened in the branch, but what was written under it is kept.
    if (!old && !isBreak && (struck || !text)) continue;
    const entry = old || isAdded(item) ? item.id : newEntryId();
    order.push(entry);
    if (!old) ops.push({ op: 'add', entry, kind: isBreak ? 'scene' : 'prose', keeper });
    if (old && old.keeper !== keeper) ops.push({ op: 'conceal', entry, keeper: keeper ?? null });
    const gone = old?.kind === 'scene' && then.stands(old.seq) ? !isBreak : struck;
    if (old && old.struck !== gone) ops.push({ op: 'strike', entry, struck: gone });
    put(entry, old || isBreak || isRich(item) ? text : makeStored(readStored(text, false), true));
    const details = { ...item.details, ...(item === heading && { summary: '', date: '', leftOut: '' }) };
    if (isBreak && !old && now.order.opensSession(item)) details.opensSession = 'yes';
    for (const [detail, value] of Object.entries(details)) put(detailKey(entry, detail as Detail), value);
  }
  const kept = new Set(order);
  for (const { id, struck } of then.items) {
    if (kept.has(id)) continue;
    if (!struck) ops.push({ op: 'strike', entry: id, struck: true });
    // It can be put back from among the deleted, so it must be as secret as it has become.
    const keeper = now.item(id)?.keeper;
    if (keeper && keeper !== then.item(id)?.keeper) ops.push({ op: 'conceal', entry: id, keeper });
  }
  if (order.some((id, index) => id !== then.items[index]?.id)) ops.push({ op: 'move', entries: order });
  return ops;
}
