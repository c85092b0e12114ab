import { refuse } from './outcome';
import {
  diceName,
  fitsDigits,
  joinedCells,
  mustFitADie,
  spanOf,
  totalAfter,
  type TableContents,
  type TableRow,
} from './random-tables';

/** Whether every roll of the dice has exactly one row. With a modifier, the rows may go further. */
export function coversEveryRoll({ dice, rows, modifier }: TableContents): boolean {
  if (dice.digits && dice.sides > 9) return false;
  const span = spanOf(dice);
  let next = modifier ? Math.min(span.low, rows[0]?.low ?? 0) : span.low;
  for (const { low, high } of rows) {
    if (low !== next || high < low) return false;
    next = totalAfter(dice, high);
  }
  const last = rows.at(-1)?.high ?? -Infinity;
  return modifier ? last >= span.high : last === span.high;
}

export function mustCoverEveryRoll(name: string, contents: TableContents): void {
  if (!coversEveryRoll(contents))
    refuse('uneven-table', `The rows of ${name} must cover each roll of ${diceName(contents.dice)} once.`);
}

/** One plain die grows and shrinks with its rows. Other dice stay, and the rows share out their rolls. */
function stretches({ dice, modifier }: TableContents): boolean {
  return dice.count === 1 && !dice.formula && !modifier;
}

function renumbered<Table extends TableContents>(table: Table, rows: TableRow[]): Table {
  let last = table.dice.plus;
  const numbered = rows.map((row) => ({ ...row, low: last + 1, high: (last += row.high - row.low + 1) }));
  const sides = last - table.dice.plus;
  mustFitADie(sides);
  return { ...table, rows: numbered, dice: { ...table.dice, sides } };
}

function totalBefore({ dice }: TableContents, { low }: TableRow, total: number): number {
  let before = total - 1;
  while (before > low && !fitsDigits(dice, before)) before--;
  return before;
}

export function withWords<Table extends TableContents>(
  table: Table,
  at: number,
  column: number,
  words: string,
): Table {
  const row = table.rows[at] as TableRow;
  const cells =
    row.cells && table.columns?.map((_, each) => (each === column ? words : (row.cells?.[each] ?? '')));
  const text = cells ? joinedCells(cells) : words;
  if (!text) refuse('no-text', 'A row needs words. To take it out, use its bin.');
  return { ...table, rows: table.rows.with(at, { ...row, text, ...(cells && { cells }) }) };
}

export function withNewRow<Table extends TableContents>(table: Table, text: string): Table {
  const words = {
    text,
    ...(table.columns && { cells: table.columns.map((_, at) => (at === 0 ? text : '')) }),
  };
  const last = table.rows.at(-1) as TableRow;
  if (stretches(table)) return renumbered(table, [...table.rows, { low: 1, high: 1, ...words }]);
  if (last.low < last.high) {
    const shortened = { ...last, high: totalBefore(table, last, last.high) };
    return {
      ...table,
      rows: [...table.rows.with(-1, shortened), { low: last.high, high: last.high, ...words }],
    };
  }
  if (!table.modifier || table.dice.digits)
    refuse(
      'uneven-table',
      `The last row has no roll of ${diceName(table.dice)} to spare. Give it more, or choose Edit as text.`,
    );
  return { ...table, rows: [...table.rows, { low: last.high + 1, high: last.high + 1, ...words }] };
}

export function withoutRow<Table extends TableContents>(table: Table, at: number): Table {
  const [gone, rows] = [table.rows[at] as TableRow, table.rows.toSpliced(at, 1)];
  const heir = rows[Math.max(0, at - 1)] ?? refuse('no-rows', 'A table needs at least one row.');
  if (stretches(table)) return renumbered(table, rows);
  const widened = { ...heir, low: Math.min(heir.low, gone.low), high: Math.max(heir.high, gone.high) };
  return { ...table, rows: rows.with(Math.max(0, at - 1), widened) };
}

/** `typed` is such as "3–5". The row's neighbours give or take what it gains or loses, if they can. */
export function withRange<Table extends TableContents>(table: Table, at: number, typed: string): Table {
  const [, from, to = from] =
    /^([-+]?\d{1,7})(?: ?(?:to|\p{Pd}) ?([-+]?\d{1,7}))?$/u.exec(typed.replaceAll('−', '-')) ?? [];
  const [low, high] = [Number(from), Number(to)];
  if (!(low <= high)) refuse('no-roll', 'A roll is a number, or a range such as 3–5.');
  const rows = table.rows.map((row, index) => {
    if (index === at) return { ...row, low, high };
    if (index === at - 1) return { ...row, high: totalBefore(table, row, low) };
    return index === at + 1 ? { ...row, low: totalAfter(table.dice, high) } : row;
  });
  if (coversEveryRoll({ ...table, rows })) return { ...table, rows };
  if (stretches(table)) return renumbered(table, table.rows.with(at, rows[at] as TableRow));
  return refuse(
    'uneven-table',
    `That would leave a roll of ${diceName(table.dice)} with no row, or a row with no roll.`,
  );
}
