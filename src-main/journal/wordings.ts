import type { RevisingReplies, Wording } from '@shared/revising';
import { wordsIn } from '@shared/words';
import type { Item } from './items';
import type { Journal } from './journal';
import { spliceBetween } from './splice';
import type { JournalStore } from './store';
import type { Past } from './traces';

/** Words that stood this long are a version, as are those from which anything was then cut. */
const STOOD_MS = 60_000;

/** An entry's versions that the seat may read, newest first. */
export function wordingsOf(store: JournalStore, journal: Journal, id: string): Wording[] {
  const item = journal.item(id);
  if (!item) return [];
  return versionsOf(store, journal, item)
    .map(({ at, text, keeper }, version): Wording => {
      const { body = [], text: words = '' } = journal.show(item, text) ?? {};
      return { version, at, body, words: wordsIn(words), ...(keeper && { secret: true }) };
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
 * Oldest first, so that a version keeps its number. Saves that only added to the last are run together: every word
 * that was ever saved is still in some version. What was written in secret stays its keeper's after a reveal.
 */
function versionsOf(store: JournalStore, journal: Journal, item: Item): Past[] {
  const versions: Past[] = [];
  for (const past of store.pastsOf(item.id)) {
    const last = versions.at(-1);
    if (!past.text || !journal.sees(past)) continue;
    if (past.text === last?.text) last.keeper &&= past.keeper;
    else {
      const growing = last?.by && last.by === past.by && last.keeper === past.keeper;
      if (growing && past.at - last.at < STOOD_MS && onlyAdds(last.text, past.text)) versions.pop();
      versions.push({ ...past });
    }
  }
  return versions;
}

function onlyAdds(before: string, after: string): boolean {
  return spliceBetween(before, after).cut === 0;
}
