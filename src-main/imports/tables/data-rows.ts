import { isDice } from '@shared/dice-expressions';
import type { TableReading } from '@shared/imports';
import { rangeName } from '@shared/random-tables';
import { readLayout } from '../read-layout';

export interface DataRow {
  low: number;
  high: number;
  text: string;
  cells?: string[];
}

/** Rows whose rolls are already known. They have no lines, so what is said of them counts rows. */
export function readRows(rows: DataRow[], dice: string, notes: string[], columns?: string[]): TableReading {
  const written = rows.map((row, at) => ({ ...row, line: at + 1, number: rangeName(row) }));
  const heading = isDice(dice) ? `dice: ${dice}` : dice;
  const reading = readLayout(
    { titles: [], heading, rows: written, role: 'rolls', notes, columns },
    'rolls',
    true,
  );
  const byRow = (note: string): string =>
    note.replace(/\bLine(?= \d)/g, 'Row').replace(/\bline(?= \d)/g, 'row');
  return {
    ...reading,
    notes: reading.notes.map(byRow),
    ...(reading.repairs && { repairs: reading.repairs.map(byRow) }),
  };
}
