import type { Card, Element } from './cards';
import type { Die } from './dice';

/** A face-up card. `readAs` is set while something changes how it is read, but not which card it is. */
export interface TableCard extends Card {
  readAs?: Card;
}

export function asRead(card: TableCard): Card {
  return card.readAs ?? card;
}

/** A named position. Its last card lies on top. */
export interface Slot {
  id: string;
  label: string;
  element?: Element;
  cards: TableCard[];
  /** Stands in for the top card's name under the label. */
  caption?: string;
  /** It was drawn for a question, and does not answer it. */
  aside?: boolean;
}

export interface Verdict {
  text: string;
  detail?: string;
  tone: 'good' | 'bad' | 'plain';
}

/** One side of a contest of cards. It has no total while its card is still to be chosen. */
export interface Side extends Slot {
  sum: string;
  total: number | null;
}

export interface Throw {
  /** New for every cast of the dice, so that a reroll tumbles and a change to the sum does not. */
  id: string;
  label: string;
  dice: Die[];
  total: number;
  sum: string;
  /** "Two lowest set aside" */
  setAside?: string;
  /** Set for a random table's dice, which are known by their sides and not by a colour. */
  sides?: number;
}

/** What lies in the middle of the table. A compass has four slots, clockwise from north. */
export type Centre =
  | { kind: 'empty' }
  | { kind: 'row'; title: string; slots: Slot[]; verdict?: Verdict }
  | { kind: 'compass'; title: string; slots: Slot[] }
  | { kind: 'face-off'; title: string; sides: [Side, Side]; verdict?: Verdict }
  | { kind: 'dice'; title: string; throws: Throw[]; verdict?: Verdict; whammies?: number };

export interface TableView {
  deck: number;
  /** Oldest first. */
  discards: Card[];
  centre: Centre;
  /** The centre is an oracle reading: any of its slots takes another card, and it can be put away. */
  reading: boolean;
}

export interface HandCard extends Card {
  /** Dims the card, and says why it cannot be played. */
  outOfReach?: string;
  /** A few characters shown on the card, such as its odds. */
  badge?: string;
  /** What playing it would come to, where there is room to say: "17 · wins by 1". */
  prospect?: string;
}

export interface Hand {
  label: string;
  caption?: string;
  cards: HandCard[];
}

/** What a seat saw happen, in order. Cues choreograph; the view is the truth. */
export type Cue = { type: 'shuffled' } | { type: 'drawn'; card: Card } | { type: 'rolled' };
