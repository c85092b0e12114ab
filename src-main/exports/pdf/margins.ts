import { closingCount } from './chapter-end';
import type { Chapter, Note, Piece } from './input';

interface Numbered extends Omit<Chapter, 'pieces'> {
  pieces: Piece[];
  /** How many of the last are kept on one page. */
  closing: number;
  /** Those in its margins, in order. */
  notes: (Note & { number: number })[];
}

/** Gives each margin note a number, and marks its paragraph with that. Those that were `crowded` out go in the text. */
export function withNumberedNotes(chapters: Chapter[], crowded: ReadonlySet<number>): Numbered[] {
  let count = 0;
  return chapters.map((chapter) => {
    const notes: Numbered['notes'] = [];
    const pieces = chapter.pieces.flatMap(({ beside = [], ...piece }): Piece[] => {
      const all = beside.map((note) => ({ ...note, number: count++ }));
      const inText = all.some(({ number }) => crowded.has(number));
      if (inText) return [{ kind: 'stretch', notes: beside }, piece];
      notes.push(...all);
      const marks = [
        ...(piece.marks ?? []),
        ...all.flatMap(({ number, marks = [] }) => [`note${number}`, ...marks]),
      ];
      return [{ ...piece, marks: [...new Set(marks)] }];
    });
    return { ...chapter, pieces, notes, closing: closingCount(pieces) };
  });
}

export function marksIn(chapters: Chapter[]): Set<string> {
  const marked = chapters.flatMap(({ pieces }) =>
    pieces.flatMap((piece) => [
      piece,
      ...(piece.beside ?? []),
      ...(piece.kind === 'stretch' ? piece.notes : []),
    ]),
  );
  return new Set(marked.flatMap(({ marks = [] }) => marks));
}
