import type { Card } from '@shared/cards';
import type { Clue, Mystery } from '@shared/mysteries';
import { present, put, remove } from './lists';
import type { CampaignEvent } from './state';

export type MysteryEvent =
  | { type: 'sealed'; mystery: Mystery }
  | { type: 'clue-found'; mystery: string; clue: Clue }
  | { type: 'clue-read-as'; mystery: string; readAs: Card }
  | { type: 'opened'; mystery: string; opened: NonNullable<Mystery['opened']> }
  | { type: 'removed'; mystery: string };

export function applyToMysteries(mysteries: Mystery[], event: MysteryEvent): void {
  if (event.type === 'sealed') return put(mysteries, event.mystery);
  if (event.type === 'removed') return remove(mysteries, event.mystery);
  const mystery = present(mysteries.find(({ id }) => id === event.mystery));
  if (event.type === 'opened') return put(mysteries, { ...mystery, opened: event.opened });
  if (event.type === 'clue-found')
    return put(mysteries, { ...mystery, clues: [...mystery.clues, event.clue] });
  const last = present(mystery.clues.at(-1));
  const clues = mystery.clues.with(-1, { ...last, card: { ...last.card, readAs: event.readAs } });
  put(mysteries, { ...mystery, clues });
}

/** What undone steps showed of a mystery. No undo reaches it, and replaying the log brings it back. */
export interface Glimpse {
  /** In the order in which they would be cleared again. */
  cleared: number[];
  truth?: number;
}

/** By mystery. */
export type Glimpses = ReadonlyMap<string, Glimpse>;

export function noteGlimpses(glimpses: Map<string, Glimpse>, undone: CampaignEvent[]): void {
  for (const each of undone) {
    if (each.type === 'played-in-secret') noteGlimpses(glimpses, each.events);
    if (each.type !== 'mystery' || each.event.type === 'sealed') continue;
    const { event } = each;
    const seen = glimpses.get(event.mystery) ?? { cleared: [] };
    if (event.type === 'opened') seen.truth = event.opened.truth;
    if (event.type === 'clue-found') seen.cleared = [...new Set([event.clue.cleared, ...seen.cleared])];
    glimpses.set(event.mystery, seen);
  }
}
