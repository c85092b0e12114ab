import { attempt, refuse, unwrap } from '@shared/outcome';
import {
  diceName,
  fitsDigits,
  mustFitADie,
  rangeName,
  spanOf,
  tableDice,
  totalAfter,
} from '@shared/random-tables';
import type { TableContents, TableDice, TableRow } from '@shared/random-tables';
import { counted } from '@shared/words';
import { quoted, refuseAt } from './grids';
import { diceIn, plain, rangeOf, type Range, type WrittenRow } from './ranges';

/** What a reading has assumed and put right. */
export interface Remarks {
  /** Without it, only a repeated number and dice that miss by one are repaired, and other mistakes are refused. */
  repair: boolean;
  notes: string[];
  repairs: string[];
}

const DICE = [4, 6, 8, 10, 12, 20, 100];

type Row = WrittenRow & Range;

interface Fit {
  dice: TableDice;
  rows: Row[];
  modifier: boolean;
}

/** Rows that cover each roll once. */
export function byRoll(
  written: WrittenRow[],
  named: TableDice | null,
  modifier: boolean,
  remarks: Remarks,
): TableContents {
  const listed = rangesOf(written, named, remarks);
  const rows = listed.toSorted((a, b) => a.low - b.low);
  const span = reachOf(rows);
  const fromZero = span.low === 0 && named?.count === 1 && named.plus === 0 && !modifier && !rows[0]?.beyond;
  const assumed: string[] = [];
  const dice = fromZero ? { ...named, plus: -1 } : (named ?? diceFor(span, rows, assumed));
  mustFitADie(Math.max(dice.sides, -span.low, span.high - 1));
  let fit: Fit = { dice, rows, modifier: modifier || rows.some(({ beyond }) => beyond) };
  const checked = attempt(() => checkCover(rows, dice, fit.modifier));
  if (checked.ok) remarks.notes.push(...assumed);
  else {
    const [repaired, how, small] = repairOf(fit, listed, named !== null);
    if (!small && !remarks.repair) unwrap(checked);
    checkCover(repaired.rows, repaired.dice, repaired.modifier);
    remarks.repairs.push(`${checked.refusal.message} ${how}`);
    fit = repaired;
  }
  return {
    dice: fit.dice,
    rows: fit.rows.map(({ low, high, text, cells }) => ({ low, high, text, ...(cells && { cells }) })),
    ...(fit.modifier && { modifier: true }),
  };
}

function rangesOf(written: WrittenRow[], dice: TableDice | null, { repair, notes, repairs }: Remarks): Row[] {
  const first = written.findIndex(({ number }) => number);
  const rows = written.flatMap((row, index): Row[] => {
    const { line, number, text } = row;
    if (index < first)
      return (notes.push(`Line ${line} has no roll, so it is left out: ${quoted(text)}.`), []);
    const read = attempt(() => rangeOf(row, index === first, dice));
    if (!read.ok && repair)
      return (
        repairs.push(`Line ${line} has no roll that can be read, so it is left out: ${quoted(text)}.`),
        []
      );
    const { low, high, beyond } = unwrap(read);
    // "96–100" and then "100+".
    if (beyond && number.endsWith('+') && new RegExp(`\\D${low}$`).test(written[index - 1]?.number ?? ''))
      return [{ ...row, low: low + 1, high: high + 1, beyond }];
    if (high >= low) return [{ line, number, text, cells: row.cells, low, high, beyond }];
    if (!repair) refuseAt(line, 'backwards', `${quoted(number)} runs backwards. Put the lower number first.`);
    repairs.push(`Line ${line}: ${quoted(number)} runs backwards, so it is turned round.`);
    return [{ ...row, low: high, high: low }];
  });
  return rows.length > 0
    ? rows
    : refuse('no-roll', 'No row has a roll. Give each a number, or a range such as 3–5.');
}

/** The least change that loses no row, how to say it, and whether it is beyond doubt. */
function repairOf({ dice, rows, modifier }: Fit, listed: Row[], named: boolean): [Fit, string, boolean] {
  const [span, reach] = [spanOf(dice), reachOf(rows)];
  const holds = (fit: Fit): boolean => attempt(() => checkCover(fit.rows, fit.dice, fit.modifier)).ok;
  const oneDie = dice.count === 1 && !dice.formula;

  const shifted = { dice, rows, modifier: true };
  if (named && (!oneDie || reach.low < span.low) && holds(shifted))
    return [shifted, 'A modifier is asked for, so that every row can come up.', false];

  const resized = { dice: diceFor(reach, rows, []), rows, modifier };
  if (holds(resized)) {
    const small = oneDie && dice.sides > 20 && Math.abs(reach.high - span.high) === 1;
    return [resized, `It is rolled on ${diceName(resized.dice)} instead.`, small];
  }

  const singles = rows.every(({ low, high }) => low === high);
  const sparse = rows.filter(({ low }, at) => low > (rows[at - 1]?.low ?? low) + 1).length > rows.length / 2;
  if (singles && oneDie && sparse) {
    const tops = reach.low > span.low;
    const sides = named || tops ? dice.sides : (DICE.find((each) => each >= reach.high) ?? reach.high);
    const spread = rows.map((row, at) =>
      tops
        ? { ...row, low: (rows[at - 1]?.high ?? 0) + 1 }
        : { ...row, high: (rows[at + 1]?.low ?? sides + 1) - 1 },
    );
    const bounded = { dice: plain(sides), rows: spread, modifier };
    if (spread.every(({ low, high }) => low <= high) && holds(bounded))
      return [bounded, `Each number is read as the ${tops ? 'highest' : 'lowest'} roll of its row.`, false];
  }

  const whole = named ? widest(span, reach) : reach;
  let next = named ? whole.low : span.low;
  const mended = rows.map((row, at) => {
    const after = rows[at + 1];
    const last = after ? Math.max(row.high, dice.digits ? 0 : after.low - 1) : whole.high;
    const low = next;
    next = totalAfter(dice, last);
    return { ...row, low, high: last };
  });
  const closed = { dice, rows: mended, modifier };
  if (!(singles && oneDie) && mended.every(({ low, high }) => low <= high) && holds(closed))
    return [
      closed,
      'A roll that two rows share goes to the first, and one that has no row goes to its neighbour.',
      false,
    ];

  let sides = 0;
  const renumbered = listed.map((row) => ({
    ...row,
    low: sides + 1,
    high: (sides += row.high - row.low + 1),
  }));
  mustFitADie(sides);
  return [
    { dice: plain(sides), rows: renumbered, modifier: false },
    `All ${counted(rows.length, 'row')} are kept, and numbered again on ${diceName(plain(sides))}.`,
    singles && oneDie && new Set(rows.map(({ low }) => low)).size < rows.length,
  ];
}

function reachOf(rows: Row[]): Range {
  return { low: rows[0]?.low ?? 1, high: Math.max(...rows.map(({ high }) => high)) };
}

function widest(a: Range, b: Range): Range {
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high) };
}

function diceFor({ low, high }: { low: number; high: number }, rows: TableRow[], notes: string[]): TableDice {
  const isDie = (sides: number): boolean => sides < 100 && DICE.includes(sides);
  const digits = low === 11 || low === 111 ? diceIn(`d${high}`) : null;
  const several = digits?.digits
    ? digits
    : low > 1 && low <= 5 && isDie(high / low)
      ? plain(high / low, low)
      : null;
  const fate = low < 0 && low === -high && high <= 4 ? tableDice(`${high}dF`) : null;
  const dice = several ?? fate ?? (low <= 0 ? plain(high - low + 1, 1, low - 1) : plain(high));
  const odd = rows.length < dice.sides && !isDie(dice.sides) && dice.sides % 10 !== 0;
  if (several || fate || odd)
    notes.push(`The rolls run from ${low} to ${high}, so the table is rolled on ${diceName(dice)}.`);
  return dice;
}

function checkCover(rows: Row[], dice: TableDice, modifier: boolean): void {
  const span = modifier ? widest(spanOf(dice), reachOf(rows)) : spanOf(dice);
  const canRoll = (total: number): boolean =>
    total >= span.low && total <= span.high && fitsDigits(dice, total);
  let next = span.low;
  rows.forEach(({ line, low, high }, index) => {
    const before = rows[index - 1];
    const beyond = [low, high].find((total) => !canRoll(total));
    if (beyond !== undefined) refuseAt(line, 'out-of-range', `${diceName(dice)} cannot roll ${beyond}.`);
    if (before && low < next) {
      const shared = rangeName({ low, high: Math.min(high, before.high) });
      refuseAt(
        line,
        'overlap',
        `${rangeName({ low, high })} overlaps line ${before.line}. Both cover ${shared}.`,
      );
    }
    if (low > next) {
      let last = low - 1;
      while (!canRoll(last)) last--;
      refuseAt(
        line,
        'gap',
        `there is a gap before this row. Nothing covers ${rangeName({ low: next, high: last })}.`,
      );
    }
    next = totalAfter(dice, high);
  });
  if (next <= span.high) {
    const missing = `${rangeName({ low: next, high: span.high })} on ${diceName(dice)}`;
    refuseAt(rows.at(-1)?.line ?? 1, 'gap', `there is a gap after this row. Nothing covers ${missing}.`);
  }
}
