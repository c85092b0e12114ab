import { diffArrays } from 'diff';
import type { Item } from '../../journal/items';
import type { History } from '../history';

/** Entries that lie together in a new place. With no `after`, that is the top. */
interface Run {
  entries: string[];
  after: string | undefined;
}

/** The entries of the shared past that a version has deleted or emptied since, as that version has them. */
export function removedIn(version: History, shared: History): Item[] {
  return version.store.items.filter(({ id, struck }) => {
    const was = shared.store.item(id);
    if (!was || was.struck) return false;
    return struck || (!version.store.storedAt(id).trim() && !!shared.store.storedAt(id).trim());
  });
}

/** The fewest entries of the shared past that must move to give a version's order, of those that `count`. */
export function movedIn(version: History, shared: History, counts = (_id: string): boolean => true): Run[] {
  if (version.store.order.moves === shared.store.order.moves) return [];
  const orderIn = ({ store }: History): string[] =>
    store.items.flatMap(({ id }) => (shared.store.item(id) && counts(id) ? id : []));
  const runs: Run[] = [];
  let after: string | undefined;
  for (const { added, removed, value } of diffArrays(orderIn(shared), orderIn(version))) {
    if (added) runs.push({ entries: value, after });
    if (!removed) after = value.at(-1);
  }
  return runs;
}
