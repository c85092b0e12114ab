import { refuse } from '@shared/outcome';
import { diceName, DIGIT_DICE, rangeName, spanOf, TABLE_LIMITS, totalAfter } from '@shared/random-tables';
import type { TableContents, TableDice, TableRow } from '@shared/random-tables';
import { quoted, refuseAt } from './grids';

/** A row as it was written. `number` is its roll or weight, if it has one. */
export interface WrittenRow {
  line: number;
  number: string;
  text: string;
}

/** "7", "01–05", "1 to 3", "11+" */
export const RANGE = String.raw`(\d{1,7})(?: ?(?:[\p{Pd}−~]{1,2}|to|\.{2,3}|…) ?(\d{1,7})(?![\dd])|(\+))?`;

/** With what spreadsheets put round a range to stop it from becoming a date. */
const RANGE_CELL = new RegExp(String.raw`^(?:'|="|\*\*|[(\[])?${RANGE}(?:[.,]0+|[.):\]"]|\*\*)?$`, 'iu');
const DATE =
  /^(\d{1,4}[-/. ]{1,2}\d\d?[-/.]\d{1,4}|\d\d?[-/. ]{1,2}\p{L}{3,4}\.?|\p{L}{3,4}[- ]\d\d?|\d\d?\/\d\d?)(?![\p{L}\d])/u;

export const isRange = (cell: string): boolean => RANGE_CELL.test(cell);
export const isWeight = (cell: string): boolean =>
  /^[x×]?[-+−]?(\d[\d., ]{0,11}|[.,]\d{1,6}) ?[%x×]?$/i.test(cell);

const plain = (sides: number, count = 1, plus = 0): TableDice => ({ count, sides, plus, digits: false });

/** The dice that a title or heading names. */
export function diceIn(text: string): TableDice | null {
  const [, count, size, plus] =
    /(?<![\p{L}\d])(\d?)d(\d{1,7}|%)([+−-]\d{1,3}\b)?(?![\p{L}\d])/iu.exec(text) ?? [];
  if (!size || count === '0') return null;
  if (!count && DIGIT_DICE.test(size)) return { ...plain(Number(size[0]), size.length), digits: true };
  const sides = size === '%' || Number(size) === 0 ? 100 : Number(size);
  return plain(sides, Number(count || 1), Number(plus?.replace('−', '-') ?? 0));
}

export function byWeight(written: WrittenRow[], notes: string[]): TableContents {
  const hundredths = written.map(({ line, number }) => {
    const figure = number.replace(/[%x×+ ]/gi, '');
    if (/^\d*[.,]\d{3}$/.test(figure) && !/^0?[.,]/.test(figure))
      refuseAt(
        line,
        'ambiguous',
        `${quoted(number)} could be thousands or a fraction. Write it without the mark.`,
      );
    const value = Number(figure.replace(',', '.')) * 100;
    if (!figure || !isWeight(number) || !(value >= 0) || Math.abs(value - Math.round(value)) > 1e-6) {
      const fault = number ? `${quoted(number)} is not a weight` : 'the weight is missing';
      refuseAt(line, 'bad-weight', `${fault}. Use a number such as 3, 0.25 or 40%.`);
    }
    return Math.round(value);
  });
  const unit = [100, 10].find((step) => hundredths.every((weight) => weight % step === 0)) ?? 1;
  const rows: TableRow[] = [];
  let total = 0;
  written.forEach(({ line, text }, index) => {
    const weight = (hundredths[index] ?? 0) / unit;
    if (weight === 0) notes.push(`Line ${line} has a weight of 0, so it is left out.`);
    else rows.push({ low: total + 1, high: (total += weight), text });
  });
  if (total === 0) refuse('bad-weight', 'Every weight is 0, so nothing could be rolled.');
  if (total > TABLE_LIMITS.sides)
    refuse('bad-weight', 'The weights add up to over a million. Use smaller ones.');
  return { dice: plain(total), rows };
}

export function byRoll(written: WrittenRow[], named: TableDice | null, notes: string[]): TableContents {
  const rows = written
    .map((row, index) => ({ ...row, ...rangeOf(row, index === 0, named) }))
    .sort((a, b) => a.low - b.low);
  const span = { low: rows[0]?.low ?? 1, high: Math.max(...rows.map(({ high }) => high)) };
  const fromZero = span.low === 0 && named?.count === 1 && named.plus === 0;
  const dice = fromZero ? { ...named, plus: -1 } : (named ?? diceFor(span, rows, notes));
  if (dice.sides > TABLE_LIMITS.sides) refuse('too-large', 'A table’s rolls can go up to a million at most.');
  checkCover(rows, dice);
  return { dice, rows: rows.map(({ low, high, text }) => ({ low, high, text })) };
}

function rangeOf(
  { line, number }: WrittenRow,
  first: boolean,
  dice: TableDice | null,
): { low: number; high: number } {
  const [, from, to, orMore] = RANGE_CELL.exec(number) ?? [];
  if (!from) {
    if (!number) refuseAt(line, 'no-roll', 'this row has no roll. Give it a number, or a range such as 3–5.');
    const advice = DATE.test(number)
      ? 'If a spreadsheet made a date of it, format the column as text and type it again.'
      : 'Use a number, or a range such as 3–5.';
    refuseAt(line, 'no-roll', `${quoted(number)} is not a roll. ${advice}`);
  }
  // Percentile dice show 100 as 00, and a d10 shows 10 as 0. Only at the start is it nothing.
  const top = (digits: string): number => Number(digits) || 10 ** Math.max(digits.length, 1);
  const low = first || to ? Number(from) : top(from);
  const written = to === '0' && low > 10 ? '00' : to;
  const high = written ? top(written) : orMore && dice ? Math.max(low, spanOf(dice).high) : low;
  if (high < low)
    refuseAt(line, 'backwards', `${quoted(number)} runs backwards. Put the lower number first.`);
  return { low, high };
}

function diceFor({ low, high }: { low: number; high: number }, rows: TableRow[], notes: string[]): TableDice {
  const isDie = (sides: number): boolean => [4, 6, 8, 10, 12, 20].includes(sides);
  const digits = low === 11 || low === 111 ? diceIn(`d${high}`) : null;
  const several = digits?.digits
    ? digits
    : low > 1 && low <= 5 && isDie(high / low)
      ? plain(high / low, low)
      : null;
  const dice = several ?? (low === 0 ? plain(high + 1, 1, -1) : plain(high));
  const odd = rows.length < dice.sides && !isDie(dice.sides) && dice.sides % 10 !== 0;
  if (several || odd)
    notes.push(`The rolls run from ${low} to ${high}, so the table is rolled on ${diceName(dice)}.`);
  return dice;
}

function checkCover(rows: (TableRow & { line: number })[], dice: TableDice): void {
  const span = spanOf(dice);
  const canRoll = (total: number): boolean =>
    total >= span.low &&
    total <= span.high &&
    (!dice.digits || [...String(total)].every((digit) => digit !== '0' && Number(digit) <= dice.sides));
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
