import { LIMITS } from '@shared/fields';
import { TABLE_LIMITS } from '@shared/random-tables';
import { isRange, isWeight, namesModifier, type WrittenRow } from './ranges';
import { filledCells, headingOf, mustBeWellQuoted, quoted, repeats, type Grid, type GridRow } from './grids';

/** A table as it was laid out, before its numbers are read. */
export interface Layout {
  /** The lines above the rows, but for the column headings. */
  titles: string[];
  /** Over the column of numbers. */
  heading: string;
  rows: WrittenRow[];
  /** Null where nothing says whether the numbers are rolls or weights. */
  role: 'rolls' | 'weights' | null;
  notes: string[];
  /** The headings over the words, if there are several. */
  columns?: string[];
}

/** In order of precedence, where a grid has several. */
const NUMBER_HEADINGS = {
  roll: /^((dice|die) )?(rolls?|range|dice|die)( range| result)?( \d*d(\d+|%| ?f).*)?$|^\d{0,2}d(\d+|%| ?f)( \d+| \d?d\d+)?( roll| mod| modifier)?$/,
  low: /^(from|min|minimum|low|start|floor)( roll)?$/,
  weight: /^(weights?|weighting|chances?|odds|probability|frequency|likelihood|percent|percentage|%)( %)?$/,
  index: /^(#|no|nr|n|num|number|id|index)$/,
};
const HIGH = /^(to|max|maximum|high|end|ceiling)( roll)?$/;
export const TEXT_HEADING =
  /^(results?|entry|entries|text|outcomes?|items?|names?|descriptions?|values?|options?)$/;

/** The table, if one of the grids has a column of rolls or weights. `headed` asks for one with headings. */
export function inColumns(grids: Grid[], headed: boolean): Layout | null {
  const found = grids.flatMap((grid) => (headed ? underHeadings(grid) : withoutHeadings(grid)) ?? []);
  const [best] = found.toSorted((a, b) => fitOf(b) - fitOf(a));
  if (!best) return null;
  mustBeWellQuoted(best.grid);
  return layoutOf(best);
}

interface Columns {
  grid: Grid;
  header?: GridRow;
  body: GridRow[];
  number: number;
  /** Where a range's two ends have a column each. */
  high?: number;
  role: Layout['role'];
}

const isNumber = (cell = ''): boolean => isRange(cell) || isWeight(cell);

function fitOf({ body, number }: Pick<Columns, 'body' | 'number'>): number {
  return body.filter((row) => isNumber(row.cells[number]) && filledCells(row).length > 1).length;
}

function kindOf(cell: string): string | undefined {
  if (cell.length < 40 && /^\d*d\d/i.test(cell) && namesModifier(cell)) return 'roll';
  const heading = headingOf(cell);
  return Object.entries(NUMBER_HEADINGS).find(([, pattern]) => pattern.test(heading))?.[0];
}

function underHeadings(grid: Grid): Columns | null {
  const { rows } = grid;
  const at = rows
    .slice(0, 20)
    .findIndex((row) => filledCells(row).length > 1 && !row.cells.some(isNumber) && row.cells.some(kindOf));
  const header = rows[at];
  if (!header) return null;
  const kinds = header.cells.map(kindOf);
  const kind = Object.keys(NUMBER_HEADINGS).find((each) => kinds.includes(each));
  const body = rows.slice(at + 1).filter((row) => !repeats(row, header));
  const high = kind === 'low' ? header.cells.findIndex((cell) => HIGH.test(headingOf(cell))) : -1;
  const role = kind === 'weight' ? 'weights' : 'rolls';
  const number = kinds.indexOf(kind);
  const plausible = body.some(({ cells }) => /\d/.test(cells[number] ?? '')) || body.length === 0;
  return plausible ? { grid, header, body, number, high: high < 0 ? undefined : high, role } : null;
}

function withoutHeadings(grid: Grid): Columns | null {
  const { rows } = grid;
  const width = Math.max(0, ...rows.slice(0, 50).map(({ cells }) => cells.length));
  for (let number = 0; number < width; number++) {
    const first = rows.findIndex((row) => fitOf({ body: [row], number }) > 0);
    const body = rows.slice(first);
    if (first < 0 || fitOf({ body, number }) < Math.max(body.length * 0.6, first / 3)) continue;
    const above = rows[first - 1];
    const header = above && filledCells(above).length > 1 ? above : undefined;
    const paired = body.every(
      ({ cells }) => /^\d+$/.test(cells[number + 1] ?? '') && cells.length > number + 2,
    );
    const follows = Number(body[1]?.cells[number]) === Number(body[0]?.cells[number + 1]) + 1;
    return { grid, header, body, number, high: paired && follows ? number + 1 : undefined, role: null };
  }
  return null;
}

function layoutOf({ grid, header, body, number, high, role }: Columns): Layout {
  const notes: string[] = [];
  const headings = header?.cells ?? [];
  const kinds = headings.map(kindOf);
  const isText = (column: number): boolean => column !== number && column !== high && !kinds[column];
  const numbered = body.filter((row) => isNumber(row.cells[number]));
  const widest = (row: GridRow): number => row.cells.findLastIndex(Boolean) + 1;
  const regular = numbered.every((row) => widest(row) === widest(numbered[0] ?? row));
  // Cells past the last column come of a separator in the text that nobody put in quotation marks.
  const width = header ? widest(header) : regular ? Infinity : number + 2;
  const textOf = (cells: string[], start: number, end: number): string =>
    cells.reduce((text, cell, column) => {
      if (!cell || column < start || column >= end || !isText(column)) return text;
      return text ? `${text}${column < width ? ' ·' : grid.separator} ${cell}` : cell;
    }, '');
  // Books print a long table in two halves, side by side.
  const second = headings.findIndex(
    (cell, column) => column > number + 1 && cell === headings[number] && !!cell,
  );
  const worded = headings.flatMap((cell, column) => (cell && isText(column) ? column : []));
  const divided =
    second < 0 &&
    worded.length > 1 &&
    worded.length <= TABLE_LIMITS.columns &&
    body.every((row) => widest(row) <= width);
  const rows = body.flatMap(({ line, cells }): WrittenRow[] => {
    const [first = '', ...others] = cells.filter(Boolean);
    const total = /^(grand |sub)?totals?:?$/i.test(first) && line === body.at(-1)?.line;
    const remark =
      others.length === 0 && !isNumber(first) && (/^(#|\/\/)/.test(first) || isRemark(cells, line));
    if (total || remark) return (notes.push(`Line ${line} is left out: ${quoted(first)}.`), []);
    const upTo = high === undefined || !cells[high] ? '' : `–${cells[high]}`;
    const left = {
      line,
      number: (cells[number] ?? '') + upTo,
      text: textOf(cells, 0, second < 0 ? Infinity : second),
      ...(divided && { cells: worded.map((column) => cells[column] ?? '') }),
    };
    return cells[second]
      ? [left, { line, number: cells[second], text: textOf(cells, second, Infinity) }]
      : [left];
  });

  function isRemark(cells: string[], line: number): boolean {
    const apart = line > (numbered.at(-1)?.line ?? Infinity) + 1;
    return apart || (!!cells[number] && !/^\W?\d/.test(cells[number]));
  }

  const top = (header ?? body[0])?.line ?? 0;
  const titles = grid.rows.filter(({ line }) => line < top).map((row) => filledCells(row).join(' '));
  const heading = headings[number] ?? '';
  const columns = divided ? worded.map((column) => headings[column]?.slice(0, LIMITS.name) ?? '') : undefined;
  return { titles, heading, rows, role, notes, columns };
}
