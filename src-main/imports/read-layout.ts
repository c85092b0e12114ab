import { LIMITS } from '@shared/fields';
import type { NumberRole, TableReading } from '@shared/imports';
import { refuse } from '@shared/outcome';
import { TABLE_LIMITS } from '@shared/random-tables';
import { abridged, figure } from '@shared/words';
import { byRoll, type Remarks } from './cover';
import { firstNotes, headingOf, refuseAt, tidy } from './grids';
import { byWeight, diceIn, isWeight, namesModifier, type WrittenRow } from './ranges';
import { TEXT_HEADING, type Layout } from './table-columns';

export function readLayout(layout: Layout, numbers: NumberRole | undefined, repair: boolean): TableReading {
  const { titles, heading, notes, columns } = layout;
  if (layout.rows.length === 0) refuse('no-rows', 'There are headings, but no rows under them.');
  if (layout.rows.length > TABLE_LIMITS.rows)
    refuse(
      'too-large',
      `That is ${figure(layout.rows.length)} rows. A table holds at most ${figure(TABLE_LIMITS.rows)}.`,
    );
  const remarks: Remarks = { repair, notes, repairs: [] };
  const rows = layout.rows.map((row) => withWords(row, remarks));
  const naming = [heading, ...titles.toReversed()].find(diceIn) ?? '';
  const dice = diceIn(naming);
  const role = (numbers === 'text' ? null : numbers) ?? layout.role ?? (dice ? 'rolls' : roleOf(layout));
  const contents =
    role === 'rolls' ? byRoll(rows, dice, namesModifier(naming), remarks) : byWeight(rows, notes);
  const repairs = firstNotes(remarks.repairs);
  return {
    kind: 'table',
    name: nameIn(titles),
    ...contents,
    ...(columns && { columns }),
    notes: [...repairs, ...firstNotes(notes)],
    ...(repairs.length > 0 && { repairs }),
  };
}

function withWords(row: WrittenRow, { repair, repairs }: Remarks): WrittenRow {
  const { line, text } = row;
  if (text && text.length <= TABLE_LIMITS.row) return row;
  const most = `${figure(TABLE_LIMITS.row)} characters`;
  if (!repair && !text) refuseAt(line, 'no-text', 'this row has a number but no words.');
  if (!repair) refuseAt(line, 'too-large', `a row can be at most ${most} long.`);
  repairs.push(
    text ? `Line ${line} is cut short at ${most}.` : `Line ${line} has no words, so it reads “Nothing”.`,
  );
  const cut = (words: string): string => abridged(words, TABLE_LIMITS.row - 1);
  return { ...row, text: cut(text) || 'Nothing', cells: row.cells?.map(cut) };
}

/** Rolls rise down the page, so numbers that do are rolls even with a slip among them. */
function roleOf({ rows, notes }: Layout): 'rolls' | 'weights' {
  const numbers = rows.map(({ number }) => number);
  if (!numbers.every(isWeight)) return 'rolls';
  if (numbers.some((number) => /[%x×]|[.,]\d*[1-9]/i.test(number))) {
    notes.push('The numbers are read as weights.');
    return 'weights';
  }
  const values = numbers.map((number) => parseInt(number));
  const steps = values.slice(1).map((value, at) => value - (values[at] ?? 0));
  if (steps.filter((step) => step === 1).length >= steps.length * 0.6) return 'rolls';
  const odd = rows[steps.findIndex((step) => step !== 1) + 1];
  refuseAt(
    odd?.line ?? 1,
    'ambiguous',
    `${odd?.number} does not follow the number before it, so these could be rolls, weights or part of the text. Say which they are, or head the column Roll or Weight.`,
  );
}

export function nameIn([title = '']: string[]): string | null {
  const bare = tidy(title.slice(0, 400).replace(/[([]?\b\d?d(\d+\b|%)[)\]]?|\*\*/gi, ' '));
  const name = bare.replace(/^[#/\s:·\p{Pd}]+|[\s:,;·\p{Pd}]+$/gu, '');
  return name && !TEXT_HEADING.test(headingOf(name)) ? abridged(name, LIMITS.name - 1) : null;
}
