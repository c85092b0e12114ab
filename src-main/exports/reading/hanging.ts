import { asText } from '@shared/prose';
import type { Figure, Note, Piece, Text } from './model';

/** Rough measures in lines of the story. They only decide where a note goes: each format does its own setting. */
const LINE = 55;
const FIGURE_LINES = 12;
/** How far the notes may run on below the prose that they belong to. */
const MOST_OVERHANG = 18;
const MOST_ON_ONE = 3;

function linesOf({ title, facts, verdict, cards, dice }: Note): number {
  const words = Math.ceil(title.length / 22) + Math.ceil((facts.length + verdict.length) / 22);
  return (cards.length > 0 ? 5 : Math.ceil(dice.length / 5)) + words * 0.7 + 0.5;
}

/**
 * Hangs each note of a scene from the paragraph that tells of it, which is the next. What the margin has no room for
 * is set in the column, in its place.
 */
export function hung(items: (Text | Figure | Note)[]): Piece[] {
  const pieces: Piece[] = [];
  let waiting: Note[] = [];
  let overhang = 0;

  const inColumn = (notes: Note[]): void => {
    if (notes.length === 0) return;
    pieces.push({ type: 'stretch', notes });
    overhang = Math.max(0, overhang - notes.length * 3);
  };
  const hang = (text: Text, notes: Note[]): boolean => {
    const needed = notes.reduce((sum, note) => sum + linesOf(note), overhang);
    if (text.notes.length + notes.length > MOST_ON_ONE || needed > MOST_OVERHANG + lengthOf(text))
      return false;
    text.notes.push(...notes);
    overhang = needed;
    return true;
  };
  /** No paragraph follows these, so they try the one before. */
  const settle = (): void => {
    const last = pieces.at(-1);
    if (!(last?.type === 'text' && last.block.type === 'paragraph' && hang(last, waiting))) inColumn(waiting);
    waiting = [];
  };

  for (const item of items) {
    if ('kind' in item) {
      waiting.push(item);
      continue;
    }
    if (item.type === 'figure' || item.block.type !== 'paragraph') settle();
    else if (!hang(item, waiting)) inColumn(waiting);
    waiting = [];
    pieces.push(item);
    overhang = Math.max(0, overhang - (item.type === 'figure' ? FIGURE_LINES : lengthOf(item)));
  }
  settle();
  return pieces;
}

function lengthOf({ block }: Text): number {
  return block.type === 'picture' ? FIGURE_LINES : Math.ceil(asText([block]).length / LINE);
}
