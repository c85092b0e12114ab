import { labelWords, majorIn, numbersIn, suitIn } from '@shared/card-labels';
import { orientationIn, parseCard } from '@shared/card-names';
import { CARD_IDS, cardTitle, type Card, type Orientation } from '@shared/cards';
import { IMPORT_BYTES, type MeaningsReading, type Source } from '@shared/imports';
import type { Meaning } from '@shared/meanings';
import { attempt, refuse } from '@shared/outcome';
import { MEANING_LIMITS, type OwnMeanings } from '@shared/own-cards';
import { figure } from '@shared/words';
import { columnsUnder, keywordsIn, looksLikeKeywords, type Column } from './meaning-columns';
import { filledCells, firstNotes, mustBeWellQuoted, quoted, refuseAt, repeats, gridsOf, tidy } from './grids';
import type { Grid, GridRow } from './grids';
import { jsonIn, looksLikeJson } from './json';
import { meaningsAsCsv } from './meanings-json';
import { decode, textOf } from './text';

interface Layout {
  grid: Grid;
  /** Null where there are no headings. */
  columns: (Column | null)[] | null;
  body: GridRow[];
}

const MOST_ROWS = 2_000;
const HEADINGS = 'Card, Day keywords, Day meaning, Night keywords and Night meaning';

/** JSON is read as the same rows would be in CSV. Null if the source is not JSON. */
function fromJson(source: Source): string | null {
  const opens =
    typeof source === 'string' || source.subarray(0, 20).some((byte) => byte === 0x7b || byte === 0x5b);
  if (!opens || source.length > IMPORT_BYTES) return null;
  const text = typeof source === 'string' ? source : decode(source);
  if (!looksLikeJson(text)) return null;
  return (
    meaningsAsCsv(jsonIn(text)) ??
    refuse('no-meanings', 'That is JSON, but there are no cards with meanings in it.')
  );
}

export function holdsMeanings(source: Source): boolean {
  const text = attempt(() => textOf(fromJson(source) ?? source));
  const { columns, body = [] } = (text.ok && layoutOf(text.value)) || {};
  if (columns && body.length === 0) return true;
  // A random table can be headed Name and Description too.
  const first = body.slice(0, 20);
  return (
    first.filter(({ cells }) => cardIn(cells, columns ?? [{ holds: 'card' }])).length * 2 >=
    Math.max(1, first.length)
  );
}

export function readMeanings(source: Source): MeaningsReading {
  const rows = fromJson(source);
  if (rows === null) return readRows(textOf(source));
  // The headings took the first line.
  const byEntry = (sentence: string): string =>
    sentence.replace(
      /\b(L|l)ine (\d+)/g,
      (_, first: string, line: string) => `${first === 'L' ? 'E' : 'e'}ntry ${Number(line) - 1}`,
    );
  const read = attempt(() => readRows(textOf(rows)));
  return read.ok
    ? { ...read.value, notes: read.value.notes.map(byEntry) }
    : refuse(read.refusal.code, byEntry(read.refusal.message));
}

function readRows(text: string): MeaningsReading {
  const layout = layoutOf(text);
  if (!layout)
    refuse('no-headings', `No meanings were found. Start with a row of headings, such as ${HEADINGS}.`);
  const { grid, body } = layout;
  mustBeWellQuoted(grid);
  if (body.length > MOST_ROWS)
    refuse('too-large', `That is ${figure(body.length)} rows, and a deck has only 156 meanings.`);
  const columns = settled(layout);
  const notes: string[] = [];
  const found = new Map<string, Meaning & Card & { line: number }>();
  for (const { line, cells } of body) {
    const card = cardIn(cells, columns);
    if (!card) {
      const name = cellOf(cells, columns, 'card') || (cells.find(Boolean) ?? '');
      if (cells.filter(Boolean).length > 1 || !/arcana|^suit|^#/i.test(name))
        notes.push(`Line ${line} is left out: ${quoted(name)} is not a card.`);
      continue;
    }
    if (cells.slice(columns.length).some(Boolean))
      refuseAt(
        line,
        'ragged',
        `there are more cells than headings. Put quotation marks round any cell that holds “${grid.separator}”.`,
      );
    const stated = orientationOf(cellOf(cells, columns, 'orientation'), line) ?? card.orientation;
    columns.forEach((column, at) => {
      const cell = cells[at] ?? '';
      if (!column || !('orientation' in column) || /^(\p{Pd}|n\/a)?$/iu.test(cell)) return;
      const lying = { id: card.id, orientation: column.orientation ?? stated };
      const meaning = found.get(cardTitle(lying)) ?? { ...lying, line, keywords: [], text: '' };
      if (meaning.line !== line)
        refuseAt(line, 'repeated', `${cardTitle(lying)} is on line ${meaning.line} too. Keep one.`);
      if (column.holds === 'keywords') meaning.keywords.push(...keywordsIn(cell));
      else meaning.text = tidy(`${meaning.text} ${cell}`);
      checkSize(meaning, line);
      found.set(cardTitle(lying), meaning);
    });
  }
  if (found.size === 0) refuse('no-meanings', notes[0] ?? 'There are headings, but no meanings under them.');
  return { kind: 'meanings', meanings: inDeckOrder([...found.values()]), notes: firstNotes(notes) };
}

function layoutOf(text: string): Layout | null {
  const grids = gridsOf(text);
  const headed = grids.flatMap((grid) => {
    const header = grid.rows.slice(0, 20).find(({ cells }) => columnsUnder(cells));
    const body = grid.rows.filter((row) => header && row.line > header.line && !repeats(row, header));
    return header ? [{ grid, columns: columnsUnder(header.cells), body }] : [];
  });
  if (headed[0]) return headed[0];
  for (const grid of [...grids, inLines(text)]) {
    const named = grid.rows
      .slice(0, 20)
      .filter((row) => filledCells(row).length > 1 && cardNamed(row.cells[0] ?? ''));
    if (named.length > Math.min(20, grid.rows.length) / 2) return { grid, columns: null, body: grid.rows };
  }
  return null;
}

/** "The Fool: a leap, a fresh start" */
function inLines(text: string): Grid {
  const rows = text.split('\n').map((each, at) => {
    const [, name = '', meaning = ''] = /^(.{1,60}?)(?::| [\p{Pd}=] )(.*)$/u.exec(each) ?? ['', each];
    return { line: at + 1, cells: [tidy(name), tidy(meaning)] };
  });
  return { separator: ':', rows: rows.filter((row) => filledCells(row).length > 0), misquoted: null };
}

function settled({ columns, body }: Layout): (Column | null)[] {
  const wide = !columns && body.find((row) => row.cells.slice(2).some(Boolean));
  if (wide)
    refuseAt(
      wide.line,
      'ambiguous',
      `nothing says what these columns hold. Add a row of headings, such as ${HEADINGS}.`,
    );
  const assumed: Column[] = [{ holds: 'card' }, { holds: 'either', orientation: null }];
  return (columns ?? assumed).map((column, at) => {
    if (column?.holds !== 'either') return column;
    return {
      ...column,
      holds: looksLikeKeywords(body.flatMap(({ cells }) => cells[at] || [])) ? 'keywords' : 'text',
    };
  });
}

function cellOf(cells: string[], columns: (Column | null)[], holds: Column['holds']): string {
  return cells[columns.findIndex((column) => column?.holds === holds)] ?? '';
}

function cardIn(cells: string[], columns: (Column | null)[]): Card | null {
  const [name = '', suit, rank] = (['card', 'suit', 'rank'] as const).map((holds) =>
    cellOf(cells, columns, holds),
  );
  const inSuit = (text = ''): Card | null => (text && suit ? cardNamed(`${text} ${suit}`) : null);
  // “The Papess/High Priestess”
  const either = name.split('/').map(cardNamed).find(Boolean);
  return cardNamed(name) ?? inSuit(name) ?? either ?? (name ? null : inSuit(rank));
}

function cardNamed(name: string): Card | null {
  if (name.length > 60) return null;
  const read = parseCard(name);
  if (read.ok) return read.value;
  // "VIII Justice", from a deck that numbers it so.
  const words = labelWords(name);
  const id = numbersIn(words).length === 1 && words.length <= 3 && !suitIn(words) ? majorIn(words) : null;
  return id && { id, orientation: orientationIn(name) ?? 'day' };
}

function orientationOf(cell: string, line: number): Orientation | null {
  if (!cell) return null;
  return (
    orientationIn(cell) ??
    refuseAt(
      line,
      'no-orientation',
      `${quoted(cell)} is not a way up. Use Day or Night, or Upright or Reversed.`,
    )
  );
}

function checkSize({ keywords, text }: Meaning, line: number): void {
  const most = MEANING_LIMITS;
  if (text.length > most.text)
    refuseAt(line, 'too-large', `a meaning can be at most ${figure(most.text)} characters long.`);
  if (keywords.length > most.keywords || keywords.some(({ length }) => length > most.keyword))
    refuseAt(
      line,
      'too-large',
      `a meaning can have at most ${most.keywords} keywords, of ${most.keyword} characters each.`,
    );
}

function inDeckOrder(found: (Meaning & Card)[]): OwnMeanings {
  const meanings: OwnMeanings = {};
  const place = (card: Card): number => CARD_IDS.indexOf(card.id) * 2 + Number(card.orientation === 'night');
  for (const { id, orientation, keywords, text } of found.toSorted((a, b) => place(a) - place(b)))
    meanings[id] = { ...meanings[id], [orientation]: { keywords, text } };
  return meanings;
}
