import { LIMITS } from '@shared/fields';
import type { NumberRole, Source, TableReading } from '@shared/imports';
import { refuse } from '@shared/outcome';
import { TABLE_LIMITS } from '@shared/random-tables';
import { abridged, figure } from '@shared/words';
import { byRoll, byWeight, diceIn, isWeight } from './ranges';
import { firstNotes, headingOf, refuseAt, gridsOf, tidy } from './grids';
import { inColumns, TEXT_HEADING, type Layout } from './table-columns';
import { inNumberedLines, inPlainLines, linesOf } from './table-lines';
import { textOf } from './text';

export function readTable(source: Source, numbers?: NumberRole): TableReading {
  const layout = layoutOf(textOf(source), numbers);
  const { rows, titles, heading, notes } = layout;
  if (rows.length === 0) refuse('no-rows', 'There are headings, but no rows under them.');
  if (rows.length > TABLE_LIMITS.rows)
    refuse(
      'too-large',
      `That is ${figure(rows.length)} rows. A table holds at most ${figure(TABLE_LIMITS.rows)}.`,
    );
  for (const { line, text } of rows) {
    if (!text) refuseAt(line, 'no-text', 'this row has a number but no words.');
    if (text.length > LIMITS.line)
      refuseAt(line, 'too-large', `a row can be at most ${figure(LIMITS.line)} characters long.`);
  }
  const dice = [heading, ...titles.toReversed()].map(diceIn).find(Boolean) ?? null;
  const role = (numbers === 'text' ? null : numbers) ?? layout.role ?? (dice ? 'rolls' : roleOf(layout));
  const contents = role === 'rolls' ? byRoll(rows, dice, notes) : byWeight(rows, notes);
  return { kind: 'table', name: nameIn(titles), ...contents, notes: firstNotes(notes) };
}

function layoutOf(text: string, numbers?: NumberRole): Layout {
  const grids = gridsOf(text);
  const lines = linesOf(text, grids);
  if (numbers === 'text') return inPlainLines(lines, false);
  const numbered = inNumberedLines(lines);
  // In "1. Wolves, 3" the comma divides nothing.
  if (numbered?.role && !/^[^\n\p{L}]{1,20}[\t;|,]/mu.test(text)) return numbered;
  const columns = inColumns(grids, true) ?? inColumns(grids, false);
  if (columns) return columns;
  if (numbered) return numbered;
  if (numbers) refuse('no-numbers', `These rows have no numbers to read as ${numbers}.`);
  return inPlainLines(lines, true);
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

function nameIn([title = '']: string[]): string | null {
  const bare = tidy(title.slice(0, 400).replace(/[([]?\b\d?d(\d+\b|%)[)\]]?|\*\*/gi, ' '));
  const name = bare.replace(/^[#/\s:·\p{Pd}]+|[\s:,;·\p{Pd}]+$/gu, '');
  return name && !TEXT_HEADING.test(headingOf(name)) ? abridged(name, LIMITS.name - 1) : null;
}
