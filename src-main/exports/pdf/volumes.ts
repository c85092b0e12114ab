import type { Annotated, Chapter, Piece } from './input';
import { lengthOf } from './prose';
import type { Geometry } from './setup';

/** What opening a chapter costs, with the half page that is left before it. */
const OPENING_PAGES = 0.8;

/** Roughly, and a little over, in lines of the story. */
function linesIn(piece: Piece, letters: number): number {
  const all = (blocks: Piece[]): number => blocks.reduce((sum, each) => sum + linesIn(each, letters), 0);
  switch (piece.kind) {
    case 'paragraph':
      return Math.ceil(lengthOf(piece.runs) / letters);
    case 'quote':
      return 1 + all(piece.blocks);
    case 'list':
      return 1 + all(piece.items.flat());
    case 'table':
      return 1 + all(piece.rows.flat(2)) * 0.7;
    case 'picture':
      return 18;
    case 'stretch':
      return 1 + piece.notes.length * 3;
    case 'spread':
      return piece.points ? 19 : 11;
    case 'result':
      return (
        2 +
        Math.max(piece.lines.length + piece.dice.length, piece.cards.length > 0 ? 3 : 0) +
        (piece.points ? 12 : 0)
      );
    default:
      return 3.5;
  }
}

/**
 * As few volumes as keep each under `most` pages, and about as thick as each other. They part between chapters,
 * unless one chapter is itself too long.
 */
export function volumesOf(chapters: Chapter[], page: Geometry, most: number): Chapter[][] {
  const pagesIn = (piece: Piece): number =>
    (linesIn(piece, page.text / (page.type * 0.42)) * page.line) / page.depth;
  const sized = chapters.flatMap((chapter) => {
    const runs: { pieces: Annotated[]; pages: number }[] = [{ pieces: [], pages: OPENING_PAGES }];
    const whole = chapter.pieces.reduce((sum, piece) => sum + pagesIn(piece), OPENING_PAGES);
    const share = whole / Math.ceil(whole / (most * 0.9));
    for (const piece of chapter.pieces.flatMap(inHandfuls)) {
      const { pages = 0 } = runs.at(-1) ?? {};
      if (whole > most && pages > (piece.kind === 'scene' ? share : most - 2))
        runs.push({ pieces: [], pages: OPENING_PAGES });
      const run = runs.at(-1) as (typeof runs)[number];
      run.pieces.push(piece);
      run.pages += pagesIn(piece);
    }
    return runs.map(({ pieces, pages }, index) => ({
      pages,
      chapter: {
        ...chapter,
        pieces,
        ...(index > 0 && { anchor: `${chapter.anchor}-${index}`, title: `${chapter.title}, continued` }),
      },
    }));
  });
  const total = sized.reduce((sum, { pages }) => sum + pages, 0);
  const share = total / Math.ceil(total / most);
  const volumes: Chapter[][] = [[]];
  let [before, thickness] = [0, 0];
  for (const { chapter, pages } of sized) {
    if (thickness > 0 && (before + pages / 2 > share * volumes.length || thickness + pages > most)) {
      volumes.push([]);
      thickness = 0;
    }
    volumes.at(-1)?.push(chapter);
    before += pages;
    thickness += pages;
  }
  return volumes;
}

/** So that a volume can end inside a very long stretch of play. */
function inHandfuls(piece: Annotated): Annotated[] {
  if (piece.kind !== 'stretch') return [piece];
  return Array.from({ length: Math.ceil(piece.notes.length / 20) }, (_, at) => ({
    kind: 'stretch',
    notes: piece.notes.slice(at * 20, at * 20 + 20),
  }));
}
