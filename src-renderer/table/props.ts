import type { Card, CardId } from '@shared/cards';
import type { Cue, Hand, Slot, TableCard, TableView } from '@shared/table';

/** All that the table is told. It knows cards and dice, and no rules. */
export interface TableProps {
  view: TableView;
  /** What led to `view`. A new array is a new event; an empty one is an undo, or a first sight. */
  cues: Cue[];
  hand: Hand | null;
  /** What to do next, shown while the centre is empty. */
  invitation: string;
  /** Pixels at the bottom that the controls cover. */
  inset: number;
  /** 1 is normal, 2 twice as quick, and 0 no animation at all. */
  speed: number;
  /** From 0 to 1. */
  volume: number;
  artOf: (id: CardId) => string;
  onDeck: () => void;
  onDiscards: () => void;
  /** A card is to be read large. */
  onInspect: (card: TableCard, slot?: Slot) => void;
  /** Set while a card can be played from the hand. Otherwise a click on one reads it large. */
  onPlay?: (card: Card) => void;
  /** Set while each slot can take another card. */
  onAddCard?: (slot: Slot) => void;
}
