import type { CardId } from '@shared/cards';
import { plainText, type Appearances } from '@shared/journal';
import type { JournalSearch, Searchable } from './search';

const LATEST = 6;

export function appearancesOf(id: CardId, search: JournalSearch, within: Searchable): Appearances {
  const items = search.itemsWhere(within, ({ cards }) => cards.includes(id));
  const latest = items.slice(0, LATEST).flatMap((item): Appearances['latest'] => {
    const entry = within.journal.entry(item.id);
    if (entry?.kind !== 'result') return [];
    const card = entry.result.cards.flatMap((each) => [each.readAs, each]).find((each) => each?.id === id);
    const { session, scene } = within.journal.sceneOf(entry.id);
    const title = plainText(entry.result.title);
    return card
      ? [{ session, scene, entry: entry.id, order: entry.order, title, orientation: card.orientation }]
      : [];
  });
  return { count: items.length, latest };
}
