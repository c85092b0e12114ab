import type { Character, Item } from '@shared/fortunes-wheel/sheets';
import { plainText, type Line, type ResultCard, type Span } from '@shared/journal';
import type { Slot } from '@shared/table';
import type { FortunesPlay } from './state';

/** Writes a change to a sheet or the scene in the journal, and gives its entry's id. */
export function report(
  play: FortunesPlay,
  title: Span[],
  lines: Line[] = [],
  cards: ResultCard[] = [],
): string {
  return play.record({ kind: 'change', title, lines, cards });
}

/** A report that stays open even when it is of a private sheet. */
export function announce(play: FortunesPlay, title: Span[], lines: Line[] = []): void {
  play.announce({ kind: 'change', title, lines, cards: [] });
}

export function cardsOf(slots: Slot[]): ResultCard[] {
  return slots.flatMap(({ cards, label, element }) => cards.map((card) => ({ ...card, label, element })));
}

/** A new character gets one journal entry, when they are finished. */
export function reportOnceCreated(play: FortunesPlay, character: Character, title: Span[]): void {
  if (play.game.creation?.character === character.id) play.label = plainText(title);
  else report(play, title);
}

/** What a private sheet carries is as private as the rest of it. */
export function reportOnItem(play: FortunesPlay, { owner }: Item, title: Span[], lines: Line[] = []): void {
  const keeper = owner === null ? null : play.campaign.world.profiles[owner]?.sheetKeeper;
  play.record({ kind: 'change', title, lines, cards: [] }, keeper ?? undefined);
}
