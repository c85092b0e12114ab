import { isDice } from '@shared/dice-expressions';
import { attempt, refuse } from '@shared/outcome';
import { spanOf, TABLE_LIMITS, tableDice } from '@shared/random-tables';
import type { TableContents, TableDice, TableRow } from '@shared/random-tables';
import { quoted, refuseAt } from './grids';

/** A row as it was written. `number` is its roll or weight, if it has one. */
export interface WrittenRow {
  line: number;
  number: string;
  text: string;
  cells?: string[];
}

/** "7", "01–05", "1 to 3", "11+" */
export const RANGE = String.raw`(\d{1,7})(?: ?(?:[\p{Pd}−~]{1,2}|to|\.{2,3}|…) ?(\d{1,7})(?![\dd])|(\+))?`;

/** With what spreadsheets put round a range to stop it from becoming a date. */
const RANGE_CELL = new RegExp(String.raw`^(?:'|="|\*\*|[(\[])?${RANGE}(?:[.,]0+|[.):\]"]|\*\*)?$`, 'iu');
const FIGURE = String.raw`[-+−–]?\d{1,7}`;
/** "−4", "-3 to -2", "+2–+3" */
export const SIGNED_RANGE = String.raw`(${FIGURE})(?: ?(?:to|\.{2,3}|…|[\p{Pd}~]) ?(${FIGURE}))?`;
const SIGNED_CELL = new RegExp(`^(?=[-+−–])${SIGNED_RANGE}$`, 'iu');
export const OPEN_WORDS = ' (?:or|and) (?:less|lower|under|below|fewer|more|higher|over|above|greater|up)';
const OPEN_CELL = new RegExp(
  String.raw`^(?:([<>]=?|[≤≥]|up to) ?(${FIGURE})|(${FIGURE})(${OPEN_WORDS}|[-−–]|(?<=^\D\d+)\+))$`,
  'iu',
);
const DATE =
  /^(\d{1,4}[-/. ]{1,2}\d\d?[-/.]\d{1,4}|\d\d?[-/. ]{1,2}\p{L}{3,4}\.?|\p{L}{3,4}[- ]\d\d?|\d\d?\/\d\d?)(?![\p{L}\d])/u;

export const isRange = (cell: string): boolean =>
  [RANGE_CELL, SIGNED_CELL, OPEN_CELL].some((each) => each.test(cell));
export const isWeight = (cell: string): boolean =>
  /^[x×]?[-+−]?(\d[\d., ]{0,11}|[.,]\d{1,6}) ?[%x×]?$/i.test(cell);

export const plain = (sides: number, count = 1, plus = 0): TableDice => ({
  count,
  sides,
  plus,
  digits: false,
});

const NAMED_DICE =
  /(?<![\p{L}\d])\d{0,2}d(?:\d{1,7}|%|f)(?:k[hl]\d?)?(?: ?\+ ?\d?d\d{1,3}\b)*(?:[+−-]\d{1,3}\b)?(?![\p{L}\d])/iu;

/** The dice that a title or heading names. */
export function diceIn(text: string): TableDice | null {
  const written = /\bdice: *([^`|]+)/i.exec(text)?.[1] ?? '';
  const named = isDice(written) ? written : NAMED_DICE.exec(text)?.[0].replace(/d0+$/i, 'd100');
  const dice = named && !/^df$/i.test(named) ? attempt(() => tableDice(named)) : null;
  return dice?.ok ? dice.value : null;
}

/** "2d6+mod", "d20 + Wits" */
export const namesModifier = (heading: string): boolean =>
  /d(\d+|%|f) ?[+±] ?(?!\d*d\d)[\p{L}@?]/iu.test(heading);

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
  written.forEach(({ line, text, cells }, index) => {
    const weight = (hundredths[index] ?? 0) / unit;
    if (weight === 0) notes.push(`Line ${line} has a weight of 0, so it is left out.`);
    else rows.push({ low: total + 1, high: (total += weight), text, ...(cells && { cells }) });
  });
  if (total === 0) refuse('bad-weight', 'Every weight is 0, so nothing could be rolled.');
  if (total > TABLE_LIMITS.sides)
    refuse('bad-weight', 'The weights add up to over a million. Use smaller ones.');
  return { dice: plain(total), rows };
}

export interface Range {
  low: number;
  high: number;
  /** It is open at an end that the dice alone cannot pass. */
  beyond?: boolean;
}

const figureOf = (digits: string): number => Number(digits.replace(/[−–]/, '-'));

function openRange(number: string, dice: TableDice | null): Range | null {
  const [, sign = '', after, before, words = ''] = OPEN_CELL.exec(number) ?? [];
  if (!after && !before) return null;
  const end = figureOf(after ?? before ?? '') + (sign === '<' ? -1 : sign === '>' ? 1 : 0);
  const span = dice ? spanOf(dice) : { low: end, high: end };
  return /[>≥+]|more|higher|over|above|greater|up$/i.test(sign + words)
    ? { low: end, high: Math.max(end, span.high), beyond: end >= span.high }
    : { low: Math.min(end, span.low), high: end, beyond: end <= span.low };
}

/** The range may run backwards. */
export function rangeOf({ line, number }: WrittenRow, first: boolean, dice: TableDice | null): Range {
  const [, start, end = start] = SIGNED_CELL.exec(number) ?? [];
  if (start && end) return { low: figureOf(start), high: figureOf(end) };
  const open = openRange(number, dice);
  if (open) return open;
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
  return { low, high, beyond: !!orMore && !!dice && low >= spanOf(dice).high };
}
