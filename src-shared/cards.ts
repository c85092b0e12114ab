/** In wheel order, clockwise from north. */
export const ELEMENTS = ['fire', 'earth', 'water', 'air'] as const;
export type Element = (typeof ELEMENTS)[number];

/** In wheel order, so that a suit and its Element share an index. */
export const SUITS = ['wands', 'coins', 'cups', 'swords'] as const;
export type Suit = (typeof SUITS)[number];

export const ORIENTATIONS = ['day', 'night'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** `major-0` to `major-21`, and each suit from `-1` to `-14`. */
export type CardId = `${Suit | 'major'}-${number}`;

/** A card as it lies: which one, and which way up. */
export interface Card {
  id: CardId;
  orientation: Orientation;
}

export const ELEMENT_NAMES: Record<Element, string> = {
  fire: 'Fire',
  earth: 'Earth',
  water: 'Water',
  air: 'Air',
};

export const SUIT_NAMES: Record<Suit, string> = {
  wands: 'Wands',
  coins: 'Coins',
  cups: 'Cups',
  swords: 'Swords',
};

export const ORIENTATION_NAMES: Record<Orientation, string> = { day: 'Day', night: 'Night' };

export const MAJOR_NAMES: readonly string[] = [
  'The Fool',
  'The Magician',
  'The High Priestess',
  'The Empress',
  'The Emperor',
  'The Hierophant',
  'The Lovers',
  'The Chariot',
  'Strength',
  'The Hermit',
  'Wheel of Fortune',
  'Justice',
  'The Hanged Man',
  'Death',
  'Temperance',
  'The Devil',
  'The Tower',
  'The Star',
  'The Moon',
  'The Sun',
  'Judgement',
  'The World',
];

const RANK_NAMES: Record<number, string> = { 1: 'Ace', 11: 'Page', 12: 'Knight', 13: 'Queen', 14: 'King' };

export const CARD_IDS: readonly CardId[] = [
  ...MAJOR_NAMES.map((_, rank): CardId => `major-${rank}`),
  ...SUITS.flatMap((suit) => Array.from({ length: 14 }, (_, index): CardId => `${suit}-${index + 1}`)),
];

/** The number printed on a Major, or 1 to 14 within a suit. */
export function rankOf(id: CardId): number {
  return Number(id.slice(id.indexOf('-') + 1));
}

export function suitOf(id: CardId): Suit | null {
  return SUITS.find((suit) => id.startsWith(suit)) ?? null;
}

export function elementOf(id: CardId): Element | null {
  const suit = suitOf(id);
  return suit && (ELEMENTS[SUITS.indexOf(suit)] ?? null);
}

export function isPip(id: CardId): boolean {
  return suitOf(id) !== null && rankOf(id) <= 10;
}

/** "8 of Swords" */
export function cardName(id: CardId): string {
  const rank = rankOf(id);
  const suit = suitOf(id);
  return suit ? `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}` : (MAJOR_NAMES[rank] ?? id);
}

/** "8 of Swords, Night" */
export function cardTitle(card: Card): string {
  return `${cardName(card.id)}, ${ORIENTATION_NAMES[card.orientation]}`;
}
