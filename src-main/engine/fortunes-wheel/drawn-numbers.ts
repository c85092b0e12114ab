import { cardName, ELEMENTS, isPip, rankOf, type Card, type Element } from '@shared/cards';
import { byElement, type ByElement } from '@shared/fortunes-wheel/sheets';
import type { ResultCard } from '@shared/journal';
import { asRead, type Slot, type TableCard } from '@shared/table';
import { cardValue } from './card-values';
import { cardsOf } from './report';
import type { Display, FortunesPlay } from './state';
import { TABLE, takeTable } from './table';

interface Drawn<T> {
  value: T;
  cards: ResultCard[];
}

/** Courts and Majors stay under the pip that ends the run. */
export function drawToPip(
  play: FortunesPlay,
  purpose: string,
  character?: string,
): { card: Card; backstory: Card[] } {
  const backstory: Card[] = [];
  const again = { purpose: `${purpose}, until a number from Ace to Ten comes up`, character };
  let card = play.draw(TABLE, { purpose, character });
  for (; !isPip(card.id); card = play.draw(TABLE, again)) backstory.push(card);
  return { card, backstory };
}

/** The number as assigned, or else the full value of one card. */
export function assignOrDraw(
  play: FortunesPlay,
  value: number | 'draw',
  title: string,
  label: string,
): Drawn<number> {
  if (value !== 'draw') return { value, cards: [] };
  takeTable(play);
  const card = play.draw(TABLE, { purpose: `${title}: ${label}` });
  const drawn = cardValue(card.id, play.campaign);
  const slot = countedSlot(label, card, drawn);
  play.emit({ type: 'displayed', display: { title, slots: [slot] } });
  return { value: drawn, cards: [card] };
}

export function countedSlot(label: string, card: TableCard, value: number): Slot {
  return { id: 'drawn', label, cards: [card], caption: `${cardName(asRead(card).id)} · counts ${value}` };
}

/** Notes what the card just drawn has decided, which leaves it open to enchanting. */
export function noteDecided(play: FortunesPlay, decided: Display['decided']): void {
  const { display } = play.game;
  if (display) play.emit({ type: 'displayed', display: { ...display, decided } });
}

/** Edges and spells are drawn as characters are, for whichever Elements are not assigned. */
export function assignOrDrawEach(
  play: FortunesPlay,
  values: ByElement<number | 'draw'>,
  title: string,
  labels: ByElement<string>,
): Drawn<ByElement<number>> {
  if (ELEMENTS.some((element) => values[element] === 'draw')) takeTable(play);
  const slots: Slot[] = [];
  const value = byElement((element: Element) => {
    const assigned = values[element];
    if (assigned !== 'draw') return assigned;
    const { card, backstory } = drawToPip(play, `${title}: ${labels[element]}`);
    slots.push({ id: element, label: labels[element], element, cards: [...backstory, card] });
    return rankOf(card.id);
  });
  if (slots.length > 0) play.emit({ type: 'displayed', display: { title, slots } });
  return { value, cards: cardsOf(slots) };
}
