import type { Element } from '@shared/cards';
import type { Die } from '@shared/dice';
import type { Block } from '@shared/prose';
import type { TableCard } from '@shared/table';

// The `book` detail as every format reads it. Its quotes and dashes are set, and its mentions are plain words.

/** Whatever the index can lead to. `names` are the ids of the subjects that it names. */
interface Place {
  anchor: string;
  names: string[];
}

/** It reads as title, facts, verdict: "Is the door unlocked?", "4 of Swords, Night.", "No". Only the title is never empty. */
export interface Note extends Place {
  kind: 'question' | 'draw' | 'action' | 'roll' | 'fight';
  title: string;
  facts: string;
  /** A few words, with no full stop. */
  verdict: string;
  /** One at most, or three for a fight. */
  cards: TableCard[];
  /** Those that counted, and twelve at most. */
  dice: Die[];
}

export interface FigureCard {
  card: TableCard;
  /** Its position, such as "Past". */
  label: string;
  /** "5 of Cups, Day" */
  name: string;
}

/** A spread. With a `compass`, `cards` are only those that lay beside it. */
export interface Figure extends Place {
  type: 'figure';
  /** "The salt bell: a summons, a crossing, a crush, grief" */
  caption: string;
  compass: Record<Element, FigureCard> | null;
  cards: FigureCard[];
}

/** One block of the story. Only a paragraph has notes, three at most, which begin level with its first line. */
export interface Text extends Place {
  type: 'text';
  block: Block;
  notes: Note[];
  /** The first paragraph of a chapter takes a drop capital, and no first paragraph is indented. */
  opens?: 'chapter' | 'scene';
}

/** Play with too little prose beside it to hang from. These notes are set in the column, as the story. */
export interface Stretch {
  type: 'stretch';
  notes: Note[];
}

/** A scene begins. With no title it is only a break. */
export interface SceneBreak {
  type: 'scene';
  anchor: string;
  title: string;
  date: string;
}

export type Piece = Text | Figure | Stretch | SceneBreak;

/** A session. A campaign that is all one unnamed session has a chapter for each scene. */
export interface ReadingChapter {
  anchor: string;
  number: number;
  /** "Chapter Two" */
  label: string;
  /** Empty if it has no name. */
  title: string;
  pieces: Piece[];
}

export interface IndexEntry {
  /** The subject's. */
  id: string;
  /** "Bailiff, The" */
  heading: string;
  /** "B", or "#" for a figure or a sign. */
  letter: string;
  aliases: string[];
  /** Anchors, in the book's order. An alias has none. */
  places: string[];
  /** For an alias, the heading that it leads to. */
  see?: string;
}

export interface CastMember {
  id: string;
  anchor: string;
  name: string;
  /** "Harbour pilot, also called the pilot" */
  about: string;
  description: Block[];
  /** Their portrait, or failing that their card. */
  picture: string | null;
  card: TableCard | null;
}

export function placesIn(piece: Piece): Place[] {
  if (piece.type === 'scene') return [];
  if (piece.type === 'stretch') return piece.notes;
  return piece.type === 'text' ? [piece, ...piece.notes] : [piece];
}

/** "Chapter Two: Low water" */
export function chapterHeading({ label, title }: ReadingChapter): string {
  return title ? `${label}: ${title}` : label;
}
