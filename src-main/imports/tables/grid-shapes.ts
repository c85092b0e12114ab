import type { GridRow } from '../grids';
import { diceIn } from '../ranges';

/** A table with one number across the top and one down the side, as a row for each cell. Others are as they were. */
export function unfolded(rows: GridRow[]): GridRow[] {
  const [header, ...body] = rows;
  const [corner = '', ...across] = header?.cells ?? [];
  const counts = (cells: (string | undefined)[]): boolean =>
    cells.length > 2 && cells.every((cell, at) => cell === String(at + 1));
  if (!header || !counts(across) || !counts(body.map(({ cells }) => cells[0]))) return rows;
  const digits = diceIn(`d${body.length}${across.length}`)?.digits;
  const dice = digits ? `d${body.length}${across.length}` : `1d${body.length * across.length}`;
  const cells = body.flatMap(({ line, cells }, down) =>
    across.map((_, at) => ({
      line,
      cells: [digits ? `${down + 1}${at + 1}` : String(down * across.length + at + 1), cells[at + 1] ?? ''],
    })),
  );
  return [{ line: header.line, cells: [dice, diceIn(corner) ? 'Result' : corner || 'Result'] }, ...cells];
}

const NO_ROLL = /^(\p{Pd}*|n\/a)$/iu;

/** Where each terrain or level has its own column of rolls beside shared results, each is a table. Otherwise none. */
export function byColumnOfRolls([header, ...body]: GridRow[]): { title: string; rows: GridRow[] }[] {
  const rolled = (column: number): GridRow[] =>
    body.filter(({ cells }) => !NO_ROLL.test(cells[column] ?? ''));
  const holdsRolls = (column: number): boolean => {
    let next = 1;
    const follows = rolled(column).every(({ cells }) => {
      const [, low, high = low] = /^(\d+)(?: ?\p{Pd} ?(\d+))?$/u.exec(cells[column] ?? '') ?? [];
      const inTurn = (Number(low) || 100) === next && low !== undefined;
      next = (Number(high) || 100) + 1;
      return inTurn;
    });
    return follows && next > rolled(column).length + 1;
  };
  // The second column is tried first, since in most tables it holds words.
  if (!header || header.cells.length < 3 || !holdsRolls(1)) return [];
  const columns = [...header.cells.keys()];
  const rolls = columns.filter(holdsRolls);
  const worded = columns.filter((column) => !rolls.includes(column));
  const titles = rolls.map((column) => header.cells[column] ?? '');
  if (rolls.length < 2 || worded.length === 0 || new Set(titles).size < titles.length) return [];
  return rolls.map((column, at) => ({
    title: titles[at] ?? '',
    rows: [header, ...rolled(column)].map(({ line, cells }, index) => ({
      line,
      cells: [index === 0 ? 'Roll' : (cells[column] ?? ''), ...worded.map((each) => cells[each] ?? '')],
    })),
  }));
}
