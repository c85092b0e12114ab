import { cardTitle } from './cards';
import { SET_ASIDE, type ShownResult } from './journal';
import type { TableCard } from './table';

export interface Caption {
  label?: string;
  name: string;
  /** Empty unless the card was drawn for its meaning. */
  keywords: string;
}

/** "6 of Cups, Day, read as 8 of Swords, Day" */
export function tableCardTitle(card: TableCard): string {
  return card.readAs ? `${cardTitle(card)}, read as ${cardTitle(card.readAs)}` : cardTitle(card);
}

/** A line for each of a result's cards, with those of one position together. */
export function captionsOf(result: Pick<ShownResult, 'kind' | 'cards'>): Caption[] {
  const labels = [...new Set(result.cards.map((card) => card.label))];
  return labels
    .flatMap((label) => result.cards.filter((card) => card.label === label))
    .map((card) => ({
      label: card.label,
      name: tableCardTitle(card),
      keywords: result.kind === 'question' && card.label === SET_ASIDE ? '' : (card.keywords ?? ''),
    }));
}
