import type { NumberRole, Source, TableReading } from '@shared/imports';
import { refuse } from '@shared/outcome';
import { gridsOf } from './grids';
import { mustNotBeAnotherKind } from './other-kinds';
import { readLayout } from './read-layout';
import { inColumns, type Layout } from './table-columns';
import { inNumberedLines, inPlainLines, linesOf } from './table-lines';
import { textOf } from './text';

export function readTable(source: Source, numbers?: NumberRole, repair = false): TableReading {
  const text = textOf(source);
  if (numbers !== 'text') mustNotBeAnotherKind(text);
  return readLayout(layoutOf(text, numbers), numbers, repair);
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
