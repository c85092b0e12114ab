import { LIMITS } from '@shared/fields';
import { TABLE_LIMITS } from '@shared/random-tables';
import { headingOf, type GridRow } from '../grids';
import { diceIn, isRange } from '../ranges';
import { inColumns, TEXT_HEADING, type Layout } from '../table-columns';
import { joined } from './found';

/** Cells that are already divided, as in a Markdown table or a sheet. Without a column of rolls, each row is as likely. */
export function gridLayout(rows: GridRow[], headed: boolean): Layout {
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
      text: joined(cells),
      ...(divided && { cells: columns.map((_, at) => cells[at + from] ?? '') }),
    })),
  };
}

/** What a table's own headings call it: "Weather", but not "Roll" or "Result". */
export function nameOver(header: string[]): string {
  const plain = (cell: string): boolean =>
    !cell ||
    !!diceIn(cell) ||
    isRange(cell) ||
    TEXT_HEADING.test(headingOf(cell)) ||
    /^(roll|dice|weight|#)$/i.test(cell);
  return [...new Set(header.filter((cell) => !plain(cell)))].slice(0, 3).join(' and ');
}
