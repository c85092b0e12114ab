import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import readWorkbook from 'read-excel-file/universal';
import { TABLE_FILE_LIMITS, type NumberRole } from '@shared/imports';
import { refuse } from '@shared/outcome';
import { normalised } from '@shared/words';
import { filledCells, quoted, tidy, type GridRow } from '../grids';
import { refuseKind } from '../other-kinds';
import { diceIn, isRange, isWeight } from '../ranges';
import { nameIn, readLayout } from '../read-layout';
import { inColumns, TEXT_HEADING } from '../table-columns';
import { inNumberedLines } from '../table-lines';
import { keep, type Finds } from './found';
import { gridLayout, nameOver } from './grid-layout';
import { byColumnOfRolls } from './grid-shapes';

const DAMAGED = 'That workbook is damaged, or has a password. Save it again as .xlsx.';

/** Each sheet is a table, or several with empty rows or columns between them. */
export async function readSheets(bytes: Uint8Array, folder: string, numbers?: NumberRole): Promise<Finds> {
  await mustBeWorkbook(bytes);
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => refuse('damaged', DAMAGED));
  const finds: Finds = { tables: [], skipped: [] };
  for (const { sheet, data } of sheets) {
    const dated = data.some((row) => row.some((cell) => cell instanceof Date));
    const all = blocksIn(data.map((row, at) => ({ line: at + 1, cells: row.slice(0, 500).map(cellText) })));
    // One line by itself is a remark, or a formula that rolls on the table beside it.
    const isRemark = ({ title, rows }: Block): boolean => !title && rows.length === 1;
    for (const { rows } of all.filter(isRemark))
      finds.skipped.push(
        `${sheet}: ${quoted(rows.flatMap(filledCells).join(' '))} is not a table, and is left out.`,
      );
    const blocks = all
      .filter((block) => !isRemark(block))
      .flatMap(({ title, rows }) => {
        const columns = byColumnOfRolls(rows);
        return columns.length > 0
          ? columns.map((each) => ({ ...each, title: `${title || sheet}: ${each.title}` }))
          : { title, rows };
      });
    for (const { title, rows } of blocks) {
      const header = rows[0]?.cells ?? [];
      const headed =
        header.length > 1
          ? !header.some(isNumber)
          : TEXT_HEADING.test(header[0]?.toLowerCase() ?? '') || header[0] === sheet;
      const own = blocks.length === 1 && !/^\p{L}+\d$/u.test(sheet) ? sheet : '';
      const name = nameIn([title]) ?? (own || (headed && nameOver(header)) || sheet);
      keep(finds, { name, folder, aliases: blocks.length === 1 && name !== sheet ? [sheet] : [] }, () => {
        const lines = rows.map(({ line, cells }) => ({ line, text: cells.join(), apart: false }));
        const counted = header.length === 1 && lines.every(({ text }) => /^\d+([-–]\d+|[.):])/.test(text));
        const layout = (counted ? inNumberedLines(lines) : null) ?? gridLayout(rows, headed);
        // Only the first of some merged cells holds their words.
        for (const [at, row] of layout.rows.entries()) {
          const above = layout.rows[at - 1];
          if (row.text || !above?.text) continue;
          Object.assign(row, { text: above.text }, above.cells && { cells: above.cells });
          layout.notes.push(`Line ${row.line} has no words of its own, so it takes those above it.`);
        }
        if (dated)
          layout.notes.push('Some cells had become dates. Each is read as the range that it was typed as.');
        return readLayout(
          { ...layout, titles: [sheet, title, ...layout.titles].filter(diceIn) },
          numbers,
          true,
        );
      });
    }
  }
  return finds;
}

/** From its list of files alone, so that nothing huge is unpacked. */
async function mustBeWorkbook(bytes: Uint8Array): Promise<void> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes))
    .getEntries()
    .catch(() => refuse('damaged', DAMAGED));
  const has = (start: string): boolean => entries.some(({ filename }) => filename.startsWith(start));
  if (has('mimetype') && has('content.xml'))
    refuse('not-a-table', 'That is an OpenDocument file. Save it as .xlsx or CSV.');
  if (!has('xl/')) refuseKind(has('word/') ? 'a Word document' : 'a zip of other files');
  const unpacked = entries.reduce(
    (sum, entry) => sum + (entry.filename.includes('media/') ? 0 : entry.uncompressedSize),
    0,
  );
  if (unpacked > TABLE_FILE_LIMITS.unpacked)
    refuse(
      'too-large',
      `That workbook unpacks to over ${TABLE_FILE_LIMITS.unpacked / 1_000_000} MB, the most that Wheelhouse reads.`,
    );
}

/** A spreadsheet makes a date of "1-3", with either number as the month, and January 1950 of "1-50". */
function cellText(cell: unknown): string {
  if (cell instanceof Date && cell.getUTCFullYear() < 2000 && cell.getUTCDate() === 1)
    return `${cell.getUTCMonth() + 1}–${cell.getUTCFullYear() % 100}`;
  if (cell instanceof Date)
    return [cell.getUTCMonth() + 1, cell.getUTCDate()].sort((a, b) => a - b).join('–');
  if (typeof cell === 'number') return String(Number(cell.toPrecision(12)));
  return typeof cell === 'string' || typeof cell === 'boolean' ? tidy(normalised(String(cell))) : '';
}

const isNumber = (cell: string): boolean => isRange(cell) || isWeight(cell);

interface Block {
  title: string;
  rows: GridRow[];
}

function blocksIn(all: GridRow[]): Block[] {
  const rows = all.filter((row) => filledCells(row).length > 0);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (width === 0) return [];
  const columns = (from: number, to: number): GridRow[] =>
    rows.map(({ line, cells }) => ({ line, cells: cells.slice(from, to) }));
  for (let column = 0; column < width; column++)
    if (rows.every(({ cells }) => !cells[column]))
      return [...blocksIn(columns(0, column)), ...blocksIn(columns(column + 1, width))];

  // After an empty row, a table begins only with a title or a heading, and under a whole table.
  const stacked: GridRow[][] = [];
  rows.forEach((row, at) => {
    const last = stacked.at(-1);
    const spaced = (index: number): boolean => (rows[index]?.line ?? 0) > (rows[index - 1]?.line ?? 0) + 1;
    const opens =
      !last ||
      (last.length > 1 && spaced(at) && !spaced(at - 1) && !row.cells.some(isNumber) && at < rows.length - 2);
    if (opens) stacked.push([row]);
    else last.push(row);
  });
  if (stacked.length > 1) return stacked.flatMap(blocksIn);

  const [first, second] = rows;
  const alone = first && second && filledCells(first).length === 1 && !first.cells.some(isNumber);
  const titled = alone && (filledCells(second).length > 1 || second.line > first.line + 1);
  const body = columns(0, width).slice(Number(!!titled));
  const lengths = Array.from({ length: width }, (_, column) =>
    body.findLastIndex(({ cells }) => cells[column]),
  );
  const numbered =
    inColumns([{ separator: '', rows: body, misquoted: null }], true) ||
    body.some(({ cells }) => isNumber(cells[0] ?? ''));
  // Columns of different lengths are lists side by side.
  if (!numbered && new Set(lengths).size > 1 && body[0]?.cells.every(Boolean))
    return body[0].cells.map((title, column) => ({
      title,
      rows: body
        .slice(1)
        .flatMap(({ line, cells }) => (cells[column] ? { line, cells: [cells[column]] } : [])),
    }));
  return [{ title: titled ? filledCells(first).join() : '', rows: body }];
}
