import { refuse } from '@shared/outcome';
import { diceName, joinedCells, ROLL_LIMITS, type NamedTable, type TableRow } from '@shared/random-tables';
import { ANY_COLUMN, linksIn, piecesOf, THIS_TABLE, type Link, type TableSet } from '@shared/table-links';
import { figure, folded } from '@shared/words';
import { throwDice, type Roller, type Thrown } from './throws';

/** One throw of the dice on the way to a result. */
export interface Step extends Thrown {
  /** The table or column that it was for. Dice in a row have none. */
  on: string | null;
  label: string;
  /** Its row could not be used, so the dice were thrown again. */
  passedOver?: true;
}

export interface TableRoll {
  /** With every link followed and all dice rolled. */
  text: string;
  steps: Step[];
  /** The names in links that no table answers to. Their words stand in the text. */
  missing: string[];
  /** For each table drawn without replacement, by id: the lowest roll of every row that is now out. */
  drawn: Record<string, number[]>;
  /** The tables that had run out of rows, and were begun again. */
  refilled: string[];
}

export interface RollOptions {
  modifier?: number;
  /** A roll for each column, whatever the table does by itself. */
  apart?: boolean;
  drawn?: TableRoll['drawn'];
}

/** Rows that cannot be used are thrown for again this often, and then one die picks among the others. */
const TRIES = 3;

export function rollOn(
  tables: TableSet,
  first: NamedTable,
  roller: Roller,
  options: RollOptions = {},
): TableRoll {
  const rolled: TableRoll = { text: '', steps: [], missing: [], drawn: {}, refilled: [] };
  let [throws, results] = [0, 0];
  const tooLarge = (limit: string): never =>
    refuse('roll-too-large', `That roll on ${first.name} is too large. One roll can take at most ${limit}.`);
  const roll: Roller = (dice, occasion) =>
    ++throws > ROLL_LIMITS.throws
      ? tooLarge(`${ROLL_LIMITS.throws} throws of the dice`)
      : roller(dice, occasion);

  function step(label: string, on: string | null, purpose: string): Step {
    const made = { ...throwDice(label, roll, purpose), label, on };
    rolled.steps.push(made);
    return made;
  }

  /** `wishes` are kept in order, for as long as some row meets them. */
  function rowOf(
    table: NamedTable,
    on: string,
    dice: string,
    wishes: ((row: TableRow) => boolean)[],
  ): TableRow {
    const { id, rows, once } = table;
    let out = new Set(once ? (rolled.drawn[id] ?? options.drawn?.[id]) : []);
    if (once && rows.every(({ low }) => out.has(low))) {
      out = new Set();
      rolled.refilled.push(table.name);
    }
    const usable = wishes.reduce(
      (left, wish) => (left.some(wish) ? left.filter(wish) : left),
      once ? rows.filter(({ low }) => !out.has(low)) : rows,
    );
    let row = rows.length === 1 ? rows[0] : undefined;
    for (let tries = 0; !row && tries < TRIES; tries++) {
      const made = step(dice, on, on);
      const hit = rows.find(({ high }) => made.total <= high) ?? rows.at(-1);
      if (hit && (usable === rows || usable.includes(hit))) row = hit;
      else made.passedOver = true;
    }
    row ??= among(usable, on);
    if (once) rolled.drawn[id] = [...out, row.low];
    return row;
  }

  function among(rows: TableRow[], on: string): TableRow {
    const sides = rows.reduce((sum, { low, high }) => sum + high - low + 1, 0);
    let left = rows.length > 1 ? step(`1d${sides}`, `${on}, among the rows left`, on).total : 1;
    return rows.find(({ low, high }) => (left -= high - low + 1) <= 0) as TableRow;
  }

  function resultOf(table: NamedTable, path: NamedTable[], link?: Link, earlier?: Set<TableRow>): string {
    if (path.length >= ROLL_LIMITS.depth) refuseLoop([...path, table]);
    if (++results > ROLL_LIMITS.tables) tooLarge(`${ROLL_LIMITS.tables} tables’ results`);
    const { columns = [], name } = table;
    // Near a limit, rows that roll further are passed over, so that luck alone never ends in a refusal.
    const closing = path.length >= ROLL_LIMITS.depth / 2 || throws >= ROLL_LIMITS.throws / 4;
    const wishes = [
      ...(path.at(-1) === table ? [(row: TableRow) => !linksIn(row).some(isAgain)] : []),
      ...(closing ? [(row: TableRow) => linksIn(row).length === 0] : []),
      ...(earlier?.size ? [(row: TableRow) => !earlier.has(row)] : []),
    ];
    const modifier = table === first ? (options.modifier ?? 0) : 0;
    const dice =
      link?.formula ??
      diceName(table.dice) + (modifier > 0 ? `+${modifier}` : modifier < 0 ? `−${-modifier}` : '');
    const finish = (text: string): string => finished(text, table, [...path, table]);
    const cell = (column: number): string => {
      const filled = (row: TableRow): boolean => !!row.cells?.[column];
      const row = rowOf(table, `${name}: ${columns[column]}`, dice, [filled, ...wishes]);
      earlier?.add(row);
      return finish(row.cells?.[column] ?? '');
    };
    const asked = folded(link?.column ?? '\n');
    const column = columns.findIndex((each, at) => folded(each) === asked || String(at + 1) === asked);
    if (column >= 0) return cell(column);
    if (link?.column === ANY_COLUMN && columns.length > 1)
      return cell(step(`1d${columns.length}`, `${name}: which column`, name).total - 1);
    if (columns.length > 1 && ((link ? undefined : options.apart) ?? table.apart))
      return joinedCells(columns.map((_, at) => cell(at)));
    const row = rowOf(table, name, dice, wishes);
    earlier?.add(row);
    return finish(row.text);
  }

  function finished(text: string, table: NamedTable, path: NamedTable[]): string {
    const parts = piecesOf(text).map((piece) => {
      if (typeof piece === 'string') return piece;
      if ('dice' in piece) return String(step(piece.dice, null, `${table.name}: ${piece.dice}`).total);
      const target = tables.target(piece, table);
      if (!target) return (rolled.missing.push(piece.words), piece.words);
      const { times = '1' } = piece;
      const count = /^\d+$/.test(times)
        ? Number(times)
        : step(times, null, `How many of ${target.name}`).total;
      const earlier = new Set<TableRow>();
      const texts: string[] = [];
      while (texts.length < count) texts.push(resultOf(target, path, piece, earlier));
      return joined(texts.flatMap((each) => [BETWEEN, each]).slice(1)) || 'none';
    });
    const whole = joined(parts);
    return whole.length > ROLL_LIMITS.text ? tooLarge(`${figure(ROLL_LIMITS.text)} characters`) : whole;
  }

  rolled.text = resultOf(first, []);
  return { ...rolled, missing: [...new Set(rolled.missing)] };
}

const BETWEEN = '; ';

/** Results that are sentences need nothing more between them. */
function joined(parts: string[]): string {
  return parts
    .map((part, at) => (part === BETWEEN && /[.!?]$/.test(parts[at - 1] ?? '') ? ' ' : part))
    .join('');
}

const isAgain = ({ table }: Link): boolean => folded(table) === THIS_TABLE;

function refuseLoop(path: NamedTable[]): never {
  const end = path.findIndex((table, at) => path.indexOf(table) < at);
  const loop = path.slice(path.indexOf(path[end] as NamedTable), end + 1).map(({ name }) => name);
  refuse(
    'endless-roll',
    end < 0
      ? `${path[0]?.name} leads more than ${ROLL_LIMITS.depth} tables deep, which is the most for one roll.`
      : `These tables roll on one another in a loop with no end: ${loop.join(' → ')}. Give one of them a row with no link.`,
  );
}
