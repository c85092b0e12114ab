import type { RevisingReplies, Wording } from '@shared/revising';
import { wordsIn } from '@shared/words';
import type { Item } from './items';
import type { Journal } from './journal';
import { spliceBetween } from './splice';
import type { JournalStore } from './store';
import type { Past } from './traces';

/** Words that stood this long are always a version. */
const STOOD_MS = 60_000;
const A_SLIP = 16;

/** An entry's versions that the seat may read, newest first. */
export function wordingsOf(store: JournalStore, journal: Journal, id: string): Wording[] {
  const item = journal.item(id);
  if (!item) return [];
  return versionsOf(store, journal, item)
    .map((past, version, all): Wording => {
      const { at, text, keeper } = past;
      // The first is kept in sight, and so is the one before the last, which is the likeliest to be wanted.
      const fleeting = version > 0 && version < all.length - 2 && isFleeting(past, all[version + 1]);
      const { body = [], text: words = '' } = journal.show(item, text) ?? {};
      return {
        version,
        at,
        body,
        words: wordsIn(words),
        ...(keeper && { secret: true }),
        ...(fleeting && { fleeting }),
      };
    })
    .reverse();
}

export function storedAs(
  store: JournalStore,
  journal: Journal,
  id: string,
  version: number,
): string | undefined {
  const item = journal.item(id);
  return item && versionsOf(store, journal, item)[version]?.text;
}

export function deletedIn(
  store: JournalStore,
  journal: Journal,
  limit: number,
): RevisingReplies['journal:deleted'] {
  const gone = [...store.traces].flatMap(([id, traces]) => {
    const item = journal.item(id);
    const isGone = item && item.order > 0 && (item.struck || (!store.storedAt(id) && !journal.entry(id)));
    return isGone ? { item, seq: traces.at(-1)?.seq ?? 0 } : [];
  });
  const worthKeeping = gone
    .sort((a, b) => b.seq - a.seq || a.item.order - b.item.order)
    .flatMap(({ item }) => {
      const versions = versionsOf(store, journal, item);
      const bare = item.kind === 'scene' && !item.details?.summary && versions.length === 0;
      const shows = versions.length > 0 || (item.struck && store.stands(item.seq) && item.kind !== 'prose');
      return shows && !bare ? { item, versions } : [];
    });
  const entries = worthKeeping.slice(0, limit).flatMap(({ item, versions }) => {
    // A result or a heading that was deleted with no words comes back with none.
    const asItIs = item.kind !== 'prose' && store.stands(item.seq) && !store.storedAt(item.id);
    const version = asItIs && item.kind === 'result' ? -1 : versions.length - 1;
    const entry = journal.show(item, versions[version]?.text);
    return entry ? { entry, ...(version >= 0 && { version }) } : [];
  });
  return { count: worthKeeping.length, entries };
}

/**
 * Oldest first, so that a version keeps its number. A run of saves that only add, or only cut, is one version, so
 * every word that was ever saved is still in some version. What was written in secret stays so after a reveal.
 */
function versionsOf(store: JournalStore, journal: Journal, item: Item): Past[] {
  const versions: Past[] = [];
  let run: Way | undefined;
  for (const past of store.pastsOf(item.id)) {
    const last = versions.at(-1);
    if (!past.text || !journal.sees(past)) continue;
    if (past.text === last?.text) last.keeper &&= past.keeper;
    else {
      const way = wayBetween(last?.text ?? '', past.text);
      const sameSitting = last?.by && last.by === past.by && last.keeper === past.keeper;
      if (sameSitting && past.at - last.at < STOOD_MS && way && way === run) versions.pop();
      versions.push({ ...past });
      run = way;
    }
  }
  return versions;
}

type Way = 'adding' | 'cutting';

function wayBetween(before: string, after: string): Way | undefined {
  const { cut, text } = spliceBetween(before, after);
  return cut === 0 ? 'adding' : text ? undefined : 'cutting';
}

/** It soon gave way to words that differ from it by no more than a slip. */
function isFleeting(past: Past, next: Past | undefined): boolean {
  return !!next && next.at - past.at < STOOD_MS && spliceBetween(past.text, next.text).cut <= A_SLIP;
}
