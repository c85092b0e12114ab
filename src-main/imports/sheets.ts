import Papa from 'papaparse';
import { refuse } from '@shared/outcome';
import { abridged, folded } from '@shared/words';

export interface SheetRow {
  /** Counted from 1, as an editor shows it. */
  line: number;
  cells: string[];
}

/** A text as one separator divides it, without its empty rows. */
export interface Sheet {
  separator: string;
  rows: SheetRow[];
  /** The first line whose quotation marks do not pair up. */
  misquoted: number | null;
}

const SEPARATORS = ['\t', ';', '|', ','];
const MOST_COLUMNS = 100;

/** Every way to divide the text. Counting separators misleads in prose, so each reader picks what makes sense. */
export function sheetsOf(text: string): Sheet[] {
  // Excel's own hint is blanked, not cut, so that lines keep their numbers.
  const body = text.replace(/^"?sep=.?"?[,;\t]*$/im, '');
  return SEPARATORS.filter((separator) => separator === ',' || body.includes(separator)).map((separator) =>
    sheetOf(body, separator),
  );
}

function sheetOf(whole: string, separator: string): Sheet {
  // People type a space after a separator, which would hide a quotation mark from the parser.
  const text = whole.replace(new RegExp(`(^|[${separator}]) {1,80}"`, 'gm'), '$1"');
  const sheet: Sheet = { separator, rows: [], misquoted: null };
  let line = 1;
  const take = (cells: string[]): void => {
    const tidied = cells.slice(0, MOST_COLUMNS).map(tidy);
    if (!tidied.every((cell) => /^(:?-{2,}:?|=+)?$/.test(cell))) sheet.rows.push({ line, cells: tidied });
  };
  const lines = text.split('\n');
  const options = { delimiter: separator, newline: '\n' as const };
  for (let at = 0; at < lines.length;) {
    line = at + 1;
    const end = endOfRecord(lines, at, separator);
    const { data, errors } = Papa.parse<string[]>(lines.slice(at, end).join('\n'), options);
    const whole = errors.length === 0 && data.length <= 1;
    // A row of speech, such as "Halt!" he cries, starts like a quoted cell and is not one.
    take(whole ? (data[0] ?? []) : (lines[at] ?? '').split(separator));
    if (!whole && quotesIn(lines[at]) % 2 === 1) sheet.misquoted ??= line;
    at = whole ? end : at + 1;
  }
  return sheet;
}

const quotesIn = (line = ''): number => line.split('"').length - 1;

/** A quoted cell can run over several lines. Looking only so far ahead keeps a stray mark from swallowing the file. */
function endOfRecord(lines: string[], start: number, separator: string): number {
  const first = lines[start] ?? '';
  let quotes = quotesIn(first);
  if (quotes % 2 === 0 || !(first.startsWith('"') || first.includes(`${separator}"`))) return start + 1;
  for (let end = start + 1; end < Math.min(lines.length, start + 60); end++) {
    quotes += quotesIn(lines[end]);
    if (quotes % 2 === 0) return end + 1;
  }
  return start + 1;
}

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function filledCells({ cells }: SheetRow): string[] {
  return cells.filter(Boolean);
}

/** A heading as words to compare: "Day_Keywords" and "dayKeywords" are both "day keywords". */
export function headingOf(cell: string): string {
  return tidy(
    folded(cell.slice(0, 80).replace(/([a-z])([A-Z])/g, '$1 $2')).replace(/[^\p{L}\p{N}%#]+/gu, ' '),
  );
}

/** The same heading again, as where two files were joined. */
export function repeats(row: SheetRow, header: SheetRow | undefined): boolean {
  return row.cells.join() === header?.cells.join();
}

export function mustBeWellQuoted({ misquoted }: Sheet): void {
  if (misquoted) refuseAt(misquoted, 'misquoted', 'a quotation mark opens and never closes.');
}

export function quoted(text: string): string {
  return `“${abridged(text, 40)}”`;
}

export function refuseAt(line: number, code: string, problem: string): never {
  refuse(code, `Line ${line}: ${problem}`);
}

const MOST_NOTES = 8;

export function firstNotes(notes: string[]): string[] {
  const more = notes.length - MOST_NOTES;
  return more > 1 ? [...notes.slice(0, MOST_NOTES), `And ${more} more like these.`] : notes;
}
