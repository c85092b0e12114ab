import type { CardId } from '@shared/cards';
import type { Recurring } from '@shared/oracle';
import type { JournalSearch, Searchable } from './search';

const SHOWN = 5;

/** Of two that have come as often, the one that came last leads. */
export function recurringIn(search: JournalSearch, within: Searchable): Recurring {
  const counts = new Map<CardId, number>();
  let drawn = 0;
  for (const { digest } of search.itemsWhere(within, ({ kind }) => kind === 'oracle')) {
    for (const card of digest?.cards ?? []) counts.set(card, (counts.get(card) ?? 0) + 1);
    drawn += digest?.cards.length ?? 0;
  }
  const again = [...counts].flatMap(([card, count]) => (count > 1 ? { card, count } : []));
  return { drawn, cards: again.sort((a, b) => b.count - a.count).slice(0, SHOWN) };
}
