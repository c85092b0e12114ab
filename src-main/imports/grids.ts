import Papa from 'papaparse';
import { refuse } from '@shared/outcome';
import type { RefusalCode } from '@shared/refusal-codes';
import { abridged, folded } from '@shared/words';

export interface GridRow {
  /** Counted from 1, as an editor shows it. */
  line: number;
  cells: string[];
}

/** A text as one separator divides it, without its empty rows. */
export interface Grid {
  separator: string;
  rows: GridRow[];
  /** The first line whose quotation marks do not pair up. */
  misquoted: number | null;
}

const SEPARATORS = ['\t', ';', '|', ','];
const MOST_COLUMNS = 100;
/** Two stray quotation marks that are further apart than this do not make a cell. */
const MOST_LINES_A_ROW = 60;

/** Every way to divide the text. Counting separators misleads in prose, so each reader picks what makes sense. */
export function gridsOf(text: string): Grid[] {
  // Excel's own hint is blanked, not cut, so that lines keep their numbers.
  const body = text.replace(/^"?sep=.?"?[,;\t]*$/im, '');
  return SEPARATORS.filter((separator) => separator === ',' || body.includes(separator)).map((separator) =>
    gridOf(body, separator),
  );
}

function gridOf(whole: string, separator: string): Grid {
  // People type a space after a separator, which would hide a quotation mark from the parser.
  const text = whole.replace(new RegExp(`(^|[${separator}]) {1,80}"`, 'gm'), '$1"');
  const grid: Grid = { separator, rows: [], misquoted: null };
  let line = 1;
  const take = (cells: string[], lines: number): void => {
    const tidied = cells.slice(0, MOST_COLUMNS).map(tidy);
    if (!tidied.every((cell) => /^(:?-{2,}:?|=+)?$/.test(cell))) grid.rows.push({ line, cells: tidied });
    line += lines;
  };
  const read = (part: string): void => {
    let start = 0;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>): void => {
      const record = part.slice(start, meta.cursor);
      const [first = '', ...rest] = record.split(/(?<=\n)/);
      start = meta.cursor;
      if (!record) return;
      if (errors.length === 0 && rest.length < MOST_LINES_A_ROW) return take(data, 1 + rest.length);
      // A row of speech, such as "Halt!" he cries, starts like a quoted cell and is not one.
      if (first.split('"').length % 2 === 0) grid.misquoted ??= line;
      take(first.split(separator), 1);
      // The rows that it swallowed are read again in pieces, so that each can swallow only one more.
      rest
        .join('')
        .split(new RegExp(`^(?=(?:.*[${separator}])?")`, 'm'))
        .forEach(read);
    };
    Papa.parse(part, { delimiter: separator, newline: '\n', step });
  };
  read(text);
  return grid;
}

export function tidy(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function filledCells({ cells }: GridRow): string[] {
  return cells.filter(Boolean);
}

/** A heading as words to compare: "Day_Keywords" and "dayKeywords" are both "day keywords". */
export function headingOf(cell: string): string {
  return tidy(
    folded(cell.slice(0, 80).replace(/([a-z])([A-Z])/g, '$1 $2')).replace(/[^\p{L}\p{N}%#]+/gu, ' '),
  );
}

/** The same heading again, as where two files were joined. */
export function repeats(row: GridRow, header: GridRow | undefined): boolean {
  return row.cells.join() === header?.cells.join();
}

export function mustBeWellQuoted({ misquoted }: Grid): void {
  if (misquoted) refuseAt(misquoted, 'misquoted', 'a quotation mark opens and never closes.');
}

export function quoted(text: string): string {
  return `“${abridged(text, 40)}”`;
}

export function refuseAt(line: number, code: RefusalCode, problem: string): never {
  refuse(code, `Line ${line}: ${problem}`);
}

const MOST_NOTES = 8;

export function firstNotes(notes: string[]): string[] {
  const more = notes.length - MOST_NOTES;
  return more > 1 ? [...notes.slice(0, MOST_NOTES), `And ${more} more like these.`] : notes;
}
