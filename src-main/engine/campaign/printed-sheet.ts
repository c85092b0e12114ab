import type { Element } from '@shared/cards';
import type { TableCard } from '@shared/table';

/** One of the few figures that head a sheet. */
export interface Score {
  label: string;
  /** Empty until play has needed it. */
  value: string;
  detail?: string;
  element?: Element;
  card?: TableCard;
  /** Boxes to mark with a pencil. */
  track?: { filled: number; of: number };
}

export interface SheetRow {
  name: string;
  value?: string;
  detail?: string;
}

/** A character on paper. It is the same for every game, so no export needs to know one. Hands are never on it. */
export interface PrintedSheet {
  id: string;
  name: string;
  about: string;
  portrait: string | null;
  /** A player's character has a page to themselves. */
  player: boolean;
  scores: Score[];
  sections: { heading: string; rows: SheetRow[] }[];
  notes: { label: string; key: string }[];
}
