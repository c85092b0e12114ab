import { randomUUID } from 'node:crypto';
import { refuse } from '@shared/outcome';
import type { NamedTable } from '@shared/random-tables';
import { linksIn, TableSet } from '@shared/table-links';
import { counted, matchesWords } from '@shared/words';
import { streamsFor } from '../campaign/entropy';
import { seededChance } from '../engine/chance/seeded';
import { rollOn, type RollOptions } from '../engine/chance/table-rolls';
import { rollerOf } from '../engine/chance/throws';
import type { ReadOptions } from '../imports/tables/read-file';
import { tablesAt } from './table-files';

export interface RollRequest extends ReadOptions, Pick<RollOptions, 'modifier' | 'apart'> {
  table?: string;
  times: number;
  seed?: number;
}

export async function rollTables(file: string, request: RollRequest): Promise<string[]> {
  const reading = await tablesAt(file, request);
  const tables = new TableSet(reading.tables.map((table, at) => ({ ...table, id: String(at) })));
  const table = chosen(tables, request.table);
  const roller = rollerOf(seededChance(streamsFor(String(request.seed ?? randomUUID()))));
  const warnings = new Set(
    tables
      .reachedFrom(table)
      .flatMap(({ name, repairs = [] }) => repairs.map((repair) => `${name}: ${repair}`)),
  );
  const drawn = {};
  const texts = Array.from({ length: request.times }, () => {
    const rolled = rollOn(tables, table, roller, { ...request, drawn });
    Object.assign(drawn, rolled.drawn);
    for (const name of rolled.missing)
      warnings.add(`No table is called “${name}”, so its name stands for it.`);
    return rolled.text;
  });
  for (const warning of warnings) console.error(warning);
  return texts;
}

/** Unless one is named, it is the table that no other rolls on. */
function chosen<Table extends NamedTable>(set: TableSet<Table>, name?: string): Table {
  const { tables } = set;
  const list = (some: readonly Table[]): string =>
    some
      .slice(0, 20)
      .map((table) => table.name)
      .join(', ') + (some.length > 20 ? ', and more' : '');
  if (name === undefined) {
    const linked = new Set(
      tables.flatMap((table) =>
        table.rows
          .flatMap(linksIn)
          .map((link) => set.target(link, table))
          .filter((target) => target !== table),
      ),
    );
    const [first = tables[0], second] = tables.filter((table) => !linked.has(table));
    if (first && !second) return first;
    refuse(
      'ambiguous',
      `There are ${counted(tables.length, 'table')}. Choose one with --table: ${list(tables)}.`,
    );
  }
  const called = set.called(name.trim().replace(/^\^/, ''));
  const [first, second] = called;
  if (first && (!second || first.name.toLowerCase() === name.toLowerCase())) return first;
  if (first) refuse('ambiguous', `Several tables answer to “${name}”: ${list(called)}.`);
  const like = tables.filter((table) => matchesWords(table.name, name));
  refuse(
    'no-such-table',
    `There is no table called “${name}”. Try: ${list(like.length > 0 ? like : tables)}.`,
  );
}
