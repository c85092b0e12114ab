import { LIMITS } from '@shared/fields';
import { joinedCells, TABLE_LIMITS } from '@shared/random-tables';
import { headingOf, type GridRow } from '../grids';
import { diceIn, isRange } from '../ranges';
import { inColumns, TEXT_HEADING, type Layout } from '../table-columns';
import { unfolded } from './grid-shapes';

/** Cells that are already divided, as in a Markdown table or a sheet. Without a column of rolls, each row is as likely. */
export function gridLayout(written: GridRow[], headed: boolean): Layout {
  const rows = unfolded(diceIn(written[0]?.cells[0] ?? '') ? written.flatMap(forEachRange) : written);
  const grid = { separator: ' ·', rows, misquoted: null };
  const counts = rows.filter(({ cells }) => isRange(cells[0] ?? '')).length >= rows.length / 2;
  const numbered = inColumns([grid], true) ?? (counts ? inColumns([grid], false) : null);
  if (numbered)
    return {
      ...numbered,
      role: numbered.role ?? (numbered.rows.some(({ number }) => number === '1') ? 'rolls' : null),
    };
  const header = headed ? (rows[0]?.cells ?? []) : [];
  // A column of rolls that was left empty.
  const from = diceIn(header[0] ?? '') && rows.slice(1).every(({ cells }) => !cells[0]) ? 1 : 0;
  const columns = header.slice(from).map((cell) => cell.slice(0, LIMITS.name));
  const divided = columns.length > 1 && columns.length <= TABLE_LIMITS.columns;
  return {
    titles: [],
    heading: '',
    role: 'weights',
    notes: [],
    columns: divided ? columns : undefined,
    rows: rows.slice(Number(headed)).map(({ line, cells }) => ({
      line,
      number: '1',
      text: joinedCells(cells),
      ...(divided && { cells: columns.map((_, at) => cells[at + from] ?? '') }),
    })),
  };
}

/** "13,14" is one range, and "1,3" is a row for each. */
function forEachRange({ line, cells }: GridRow): GridRow[] {
  const [first = ''] = cells;
  if (!/^\d{1,3}([-–]\d+)?(, ?[1-9]\d{0,2}([-–]\d+)?)+$/.test(first)) return [{ line, cells }];
  const ranges: [number, number][] = [];
  for (const part of first.split(',')) {
    const [low = 0, high = low] = part.split(/[-–]/).map(Number);
    const last = ranges.at(-1);
    if (last?.[1] === low - 1) last[1] = high;
    else ranges.push([low, high]);
  }
  return ranges.map((range) => ({ line, cells: cells.with(0, range.join('–')) }));
}

/** What a table's own headings call it: "Weather", but not "Roll" or "Result". */
export function nameOver(header: string[]): string {
  const plain = (cell: string): boolean =>
    !cell ||
    !!diceIn(cell) ||
    isRange(cell) ||
    TEXT_HEADING.test(headingOf(cell)) ||
    /^(roll|dice(:.*)?|weight|#)$/i.test(cell);
  return [...new Set(header.filter((cell) => !plain(cell)))].slice(0, 3).join(' and ');
}
