import type { CardId } from '@shared/cards';
import { plainText, type Appearances, type Entry } from '@shared/journal';

const LATEST = 6;

export function appearancesOf(id: CardId, entries: Entry[]): Appearances {
  const all: Appearances['latest'] = [];
  let place = { session: 1, scene: 1 };
  for (const entry of entries) {
    if (entry.kind === 'scene') place = { session: entry.session, scene: entry.scene };
    if (entry.kind !== 'result') continue;
    const card = entry.result.cards.flatMap((each) => [each.readAs, each]).find((each) => each?.id === id);
    if (!card) continue;
    const title = plainText(entry.result.title);
    all.push({ ...place, entry: entry.id, order: entry.order, title, orientation: card.orientation });
  }
  return { count: all.length, latest: all.slice(-LATEST).reverse() };
}
