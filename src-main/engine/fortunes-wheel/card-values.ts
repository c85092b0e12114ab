import { rankOf, suitOf, type CardId } from '@shared/cards';
import { optionValue } from '../campaign/options';
import { figureOf, OPTIONS, type Settings } from './options';

/** What a card adds to a total, whichever way up it lies. */
export function cardValue(id: CardId, settings: Settings = { options: {} }): number {
  const rank = rankOf(id);
  if (suitOf(id) === null) return rank === 0 ? figureOf(settings, 'fool') : rank;
  return optionValue(settings, OPTIONS.courts) === 'ten' ? Math.min(rank, 10) : rank;
}
