import { CARD_IDS, type Card, type CardId } from '@shared/cards';

/**
 * Where each of the 78 cards is. The pile has no order to leak: chance picks from it at each draw, which is
 * the same as dealing from a shuffled deck.
 */
export interface Deck {
  pile: CardId[];
  /** Face-up and held cards, by place: the discards, a hand, or anywhere that a game lays cards. */
  places: Record<string, readonly Card[]>;
  /** The cards that, when last drawn, came from a real deck. */
  real: CardId[];
  /** Those who hold their hands for real. Nobody has said which cards those are, so they are still in the pile. */
  held?: string[];
}

export type DeckEvent =
  | { type: 'card-drawn'; card: Card; to: string; real?: true }
  | { type: 'cards-moved'; cards: CardId[]; to: string }
  | { type: 'shuffled'; cards: CardId[] }
  | { type: 'hand-held'; holder: string; held: boolean };

export const HAND_SIZE = 4;
export const DISCARDS = 'discards';
const HAND = 'hand:';

export function handOf(owner: string): string {
  return HAND + owner;
}

/** Whose hand a place is, or null if its cards lie face up. */
export function holderOf(place: string): string | null {
  return place.startsWith(HAND) ? place.slice(HAND.length) : null;
}

export function fullDeck(): Deck {
  return { pile: [...CARD_IDS], places: {}, real: [] };
}

export function cardsAt(deck: Deck, place: string): readonly Card[] {
  return deck.places[place] ?? [];
}

export function isHeld(deck: Deck, holder: string): boolean {
  return deck.held?.includes(holder) ?? false;
}

/** How many cards there are to draw: the pile, less those of it that players are holding. */
export function undrawn(deck: Deck): number {
  return deck.pile.length - HAND_SIZE * (deck.held?.length ?? 0);
}

export function applyToDeck(deck: Deck, event: DeckEvent): void {
  switch (event.type) {
    case 'card-drawn': {
      const index = deck.pile.indexOf(event.card.id);
      if (index < 0) throw new Error(`${event.card.id} is not in the pile`);
      deck.pile.splice(index, 1);
      if (deck.real.length > 0) deck.real = deck.real.filter((id) => id !== event.card.id);
      if (event.real) deck.real.push(event.card.id);
      deck.places[event.to] = [...cardsAt(deck, event.to), event.card];
      return;
    }
    case 'cards-moved': {
      const cards = lift(deck, event.cards);
      deck.places[event.to] = [...cardsAt(deck, event.to), ...cards];
      return;
    }
    case 'hand-held': {
      const others = (deck.held ?? []).filter((holder) => holder !== event.holder);
      deck.held = event.held ? [...others, event.holder] : others;
      return;
    }
    case 'shuffled':
      deck.pile.push(...lift(deck, event.cards).map((card) => card.id));
  }
}

function lift(deck: Deck, ids: CardId[]): Card[] {
  const lifted: Card[] = [];
  const places: Deck['places'] = {};
  let count = 0;
  for (const place in deck.places) {
    const cards = cardsAt(deck, place);
    const left = cards.filter((card) => {
      const index = ids.indexOf(card.id);
      if (index >= 0) lifted[index] = card;
      return index < 0;
    });
    count += cards.length - left.length;
    if (left.length > 0) places[place] = left.length < cards.length ? left : cards;
  }
  if (count < ids.length) throw new Error(`${ids.find((_, index) => !lifted[index])} has not been drawn`);
  deck.places = places;
  return lifted;
}
