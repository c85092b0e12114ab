import { z } from 'zod';
import { idField, lineField, nameField } from './fields';
import { figure } from './words';

export const TABLE_LIMITS = { tables: 200, rows: 10_000, sides: 1_000_000, dice: 10 } as const;

const tableDiceField = z.object({
  count: z.int().min(1).max(TABLE_LIMITS.dice),
  sides: z.int().min(1).max(TABLE_LIMITS.sides),
  plus: z.int().min(-TABLE_LIMITS.sides).max(TABLE_LIMITS.sides),
  /** The dice are read as digits, as in d66, and not added. */
  digits: z.boolean(),
});

const tableContentsField = z.object({
  dice: tableDiceField,
  rows: z
    .array(z.object({ low: z.int(), high: z.int(), text: lineField('A row').min(1, 'A row needs words.') }))
    .min(1, 'A table needs at least one row.')
    .max(TABLE_LIMITS.rows, `A table holds at most ${figure(TABLE_LIMITS.rows)} rows.`),
});

export type TableDice = z.infer<typeof tableDiceField>;
export type TableContents = z.infer<typeof tableContentsField>;
export type TableRow = TableContents['rows'][number];

/** A table without its rows. `version` changes whenever they do. */
export interface TableSummary {
  id: string;
  version: string;
  name: string;
  dice: string;
  rows: number;
}

const name = nameField('A table');

export const tableCommands = [
  z.object({ type: z.literal('add-table'), name, contents: tableContentsField }),
  z.object({ type: z.literal('replace-table'), table: idField, name, contents: tableContentsField }),
  z.object({ type: z.literal('rename-table'), table: idField, name }),
  z.object({ type: z.literal('delete-table'), table: idField }),
  z.object({ type: z.literal('roll-table'), table: idField }),
] as const;

export type TableCommand = z.infer<(typeof tableCommands)[number]>;

/** "d66" is two dice read as digits, so one die of 66 sides is written "1d66". */
export const DIGIT_DICE = /^(44|66|88|666)$/;

/** "d100", "2d6", "d66", "d10−1" */
export function diceName({ count, sides, plus, digits }: TableDice): string {
  if (digits) return `d${String(sides).repeat(count)}`;
  return `${count > 1 || DIGIT_DICE.test(String(sides)) ? count : ''}d${sides}${plus > 0 ? `+${plus}` : plus < 0 ? `−${-plus}` : ''}`;
}

export function totalOf({ plus, digits }: TableDice, faces: number[]): number {
  return digits ? Number(faces.join('')) : faces.reduce((sum, face) => sum + face, plus);
}

export function spanOf(dice: TableDice): { low: number; high: number } {
  const all = (face: number): number => totalOf(dice, Array<number>(dice.count).fill(face));
  return { low: all(1), high: all(dice.sides) };
}

/** The next total that the dice can give. After 16 on a d66 comes 21. */
export function totalAfter(dice: TableDice, total: number): number {
  if (!dice.digits || total % 10 < dice.sides) return total + 1;
  return totalAfter(dice, Math.floor(total / 10)) * 10 + 1;
}

/** "7", "1–20" */
export function rangeName({ low, high }: { low: number; high: number }): string {
  return low === high ? String(low) : `${low}–${high}`;
}

/** A table as text to edit, which reads back as the same table. */
export function tableText({ dice, rows }: TableContents): string {
  return [diceName(dice), ...rows.map((row) => `${rangeName(row)}: ${row.text}`)].join('\n');
}
