import { z } from 'zod';
import { DICE_LIMITS, DIGIT_DICE, parseDice, reachOf } from './dice-expressions';
import { idField, LIMITS, lineField, nameField, wholeField } from './fields';
import { refuse } from './outcome';
import { figure } from './words';

export const TABLE_LIMITS = {
  tables: 200,
  rows: 10_000,
  sides: 1_000_000,
  dice: 10,
  columns: 20,
  row: 4_000,
} as const;

/** For one roll, with all the tables and dice that it leads to. */
export const ROLL_LIMITS = { depth: 20, throws: 200, tables: 500, text: 20_000, modifier: 1_000 } as const;

/** Between the cells of a row. */
export const CELL_JOIN = ' · ';

const tableDiceField = z.object({
  count: z.int().min(1).max(TABLE_LIMITS.dice),
  sides: z.int().min(1).max(TABLE_LIMITS.sides),
  plus: z.int().min(-TABLE_LIMITS.sides).max(TABLE_LIMITS.sides),
  /** The dice are read as digits, as in d66, and not added. */
  digits: z.boolean(),
  /** What is rolled, where it is not plain dice: "4dF", "d8+d12". The other fields then give only its span. */
  formula: z.string().max(DICE_LIMITS.length).optional(),
});

const rowField = z.object({
  low: z.int(),
  high: z.int(),
  text: lineField('A row', TABLE_LIMITS.row).min(1, 'A row needs words.'),
  /** The same words, under each of the table's columns. */
  cells: z.array(lineField('A row', TABLE_LIMITS.row)).max(TABLE_LIMITS.columns).optional(),
});

export const tableContentsField = z.object({
  dice: tableDiceField,
  rows: z
    .array(rowField)
    .min(1, 'A table needs at least one row.')
    .max(TABLE_LIMITS.rows, { error: () => `A table holds at most ${figure(TABLE_LIMITS.rows)} rows.` }),
  columns: z.array(lineField('A column’s name', LIMITS.name)).max(TABLE_LIMITS.columns).optional(),
  /** Each column has a roll of its own. */
  apart: z.boolean().optional(),
  /** A modifier is asked for. Rows may lie beyond the dice, and a total beyond the rows takes the nearest. */
  modifier: z.boolean().optional(),
  /** Drawn without replacement. */
  once: z.boolean().optional(),
  about: lineField('A table’s description', TABLE_LIMITS.row).optional(),
  /** Who made it, and under what licence. */
  credit: lineField('A table’s credit').optional(),
});

export type TableDice = z.infer<typeof tableDiceField>;
export type TableContents = z.infer<typeof tableContentsField>;
export type TableRow = TableContents['rows'][number];

/** A table among others, which can link to it by its name, its path or an alias. */
export interface NamedTable extends TableContents {
  id: string;
  name: string;
  /** "Ironsworn/Names", or nothing. */
  folder: string;
  /** What its file called it, and its earlier names. */
  aliases?: string[];
}

/** A table without its rows. `version` changes whenever they do. */
export interface TableSummary {
  id: string;
  version: string;
  name: string;
  dice: string;
  rows: number;
  /** It asks for a modifier. */
  modifier?: true;
}

const name = nameField('A table');

export const tableCommands = [
  z.object({ type: z.literal('add-table'), name, contents: tableContentsField }),
  z.object({ type: z.literal('replace-table'), table: idField, name, contents: tableContentsField }),
  z.object({ type: z.literal('rename-table'), table: idField, name }),
  z.object({ type: z.literal('delete-table'), table: idField }),
] as const;

/** `table` is one of the campaign's, or one on the shelf. */
export const rollCommands = [
  z.object({
    type: z.literal('roll-table'),
    table: idField,
    modifier: wholeField('A modifier', -ROLL_LIMITS.modifier, ROLL_LIMITS.modifier).optional(),
    apart: z.boolean().optional(),
  }),
  z.object({ type: z.literal('refill-table'), table: idField }),
  z.object({
    type: z.literal('roll-dice'),
    dice: lineField('A roll', DICE_LIMITS.length),
    purpose: lineField('What a roll is for').optional(),
  }),
] as const;

export type RollCommand = z.infer<(typeof rollCommands)[number]>;

export type TableCommand = z.infer<(typeof tableCommands)[number]>;

/** "d100", "2d6", "d66", "d10−1" */
export function diceName({ count, sides, plus, digits, formula }: TableDice): string {
  if (formula) return formula;
  if (digits) return `d${String(sides).repeat(count)}`;
  return `${count > 1 || DIGIT_DICE.test(String(sides)) ? count : ''}d${sides}${plus > 0 ? `+${plus}` : plus < 0 ? `−${-plus}` : ''}`;
}

/** The dice of a table that is rolled on this expression. */
export function tableDice(written: string): TableDice {
  const expression = parseDice(written);
  const { low, high } = reachOf(expression);
  const handful = typeof expression === 'object' && 'left' in expression ? expression.left : expression;
  const formula = written.replaceAll(' ', '').replace(/df/gi, 'dF');
  if (typeof handful === 'object' && 'sides' in handful && handful.count <= TABLE_LIMITS.dice) {
    const { count, sides, read } = handful;
    if (read === 'digits' && handful === expression) return { count, sides, plus: 0, digits: true };
    const dice = { count, sides, plus: low - count, digits: false };
    if (read === 'sum' && /^\d*d(\d+|%)([+−-]\d+)?$/i.test(formula)) return dice;
    if (spanOf(dice).high === high) return { ...dice, formula };
  }
  return { count: 1, sides: high - low + 1, plus: low - 1, digits: false, formula };
}

function totalOf({ plus, digits }: TableDice, faces: number[]): number {
  return digits ? Number(faces.join('')) : faces.reduce((sum, face) => sum + face, plus);
}

export function spanOf(dice: TableDice): { low: number; high: number } {
  const all = (face: number): number => totalOf(dice, Array<number>(dice.count).fill(face));
  return { low: all(1), high: all(dice.sides) };
}

/** False for a total with a digit that no die shows, such as 17 on a d66. */
export function fitsDigits({ digits, sides }: TableDice, total: number): boolean {
  return !digits || [...String(total)].every((digit) => digit !== '0' && Number(digit) <= sides);
}

export function mustFitADie(sides: number): void {
  if (sides > TABLE_LIMITS.sides) refuse('too-large', 'A table’s rolls can go up to a million at most.');
}

/** A row's text, from its columns. */
export function joinedCells(cells: string[]): string {
  return cells.filter(Boolean).join(CELL_JOIN);
}

/** The next total that the dice can give. After 16 on a d66 comes 21. */
export function totalAfter(dice: TableDice, total: number): number {
  if (!dice.digits || total % 10 < dice.sides) return total + 1;
  return totalAfter(dice, Math.floor(total / 10)) * 10 + 1;
}

export function signed(number: number): string {
  return String(number).replace('-', '−');
}

/** "7", "1–20", "−3 to −2" */
export function rangeName({ low, high }: { low: number; high: number }): string {
  return low === high ? signed(low) : `${signed(low)}${low < 0 ? ' to ' : '–'}${signed(high)}`;
}

/** A table as text to edit, which reads back as the same table. */
export function tableText({ dice, rows, columns, modifier }: TableContents): string {
  const heading = diceName(dice) + (modifier ? '+mod' : '');
  if (!columns) return [heading, ...rows.map((row) => `${rangeName(row)}: ${row.text}`)].join('\n');
  const lines = [[heading, ...columns], ...rows.map((row) => [rangeName(row), ...(row.cells ?? [row.text])])];
  return lines.map((cells) => cells.join('\t')).join('\n');
}
