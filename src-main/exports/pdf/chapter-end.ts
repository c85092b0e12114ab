import type { Piece } from './input';
import { lengthOf } from './prose';

/** In lines. Keeping more together would leave the page before too short. */
const END = { least: 5, most: 8, alone: 3 };
const LETTERS_A_LINE = 55;

/** How many of a chapter's last pieces share a page, so that a line or two are not left alone on one. */
export function closingCount(pieces: Piece[]): number {
  let [lines, count] = [0, 0];
  for (let back = 1; back < pieces.length && lines < END.least; back++) {
    const piece = pieces.at(-back) as Piece;
    // What little follows a figure takes the figure with it.
    if (back > 1 && lines <= END.alone && isFigure(piece)) return back;
    lines += linesOf(piece);
    if (lines > END.most) break;
    if (piece.kind === 'paragraph') count = back;
  }
  return count;
}

function isFigure(piece: Piece): boolean {
  return piece.kind === 'picture' || (piece.kind === 'spread' && !piece.long && !piece.floats);
}

function linesOf(piece: Piece): number {
  const all = (blocks: Piece[]): number => blocks.reduce((sum, block) => sum + linesOf(block), 0);
  switch (piece.kind) {
    case 'paragraph': {
      const breaks = piece.runs.flatMap(
        (run) => (typeof run === 'string' ? run : run.text).match(/\n/g) ?? [],
      );
      return piece.initial ? Infinity : Math.ceil(lengthOf(piece.runs) / LETTERS_A_LINE) + breaks.length;
    }
    case 'list':
      return all(piece.items.flat());
    case 'quote':
      return all(piece.blocks) + 1;
    case 'stretch':
      return piece.notes.length * 3;
    default:
      return Infinity;
  }
}
