import { TABLE_FILE_LIMITS, type FoundTable, type TablesReading } from '@shared/imports';
import { refuse, Refused } from '@shared/outcome';
import { TABLE_LIMITS } from '@shared/random-tables';
import { linksIn } from '@shared/table-links';
import { figure, folded } from '@shared/words';
import { plain } from '../ranges';
import { tagAlias } from './dice-roller';
import { settled } from './found';
import { readFile, stemOf, type FileFinds, type ReadOptions, type TableFile } from './read-file';

/** Every table in some files. Among several files, one that cannot be read is named and left out. */
export async function readTables(files: TableFile[], options: ReadOptions = {}): Promise<TablesReading> {
  const inFolder = files.length > 1 || !!files[0]?.path.includes('/');
  const found: FoundTable[] = [];
  const notes: string[] = [];
  const tagged = new Map<string, string[]>();
  let unnamed = false;
  for (const file of files) {
    const where = inFolder ? `${file.path}: ` : '';
    const finds = await readFile(file, { ...options, repair: options.repair || inFolder }, inFolder).catch(
      (error: unknown): FileFinds => {
        if (!inFolder || !(error instanceof Refused)) throw error;
        return { tables: [], skipped: [error.message] };
      },
    );
    if (found.length + finds.tables.length > TABLE_FILE_LIMITS.tables)
      refuse(
        'too-large',
        `That is over ${figure(TABLE_FILE_LIMITS.tables)} tables, the most for one import.`,
      );
    found.push(...finds.tables);
    notes.push(...finds.skipped.map((reason) => where + reason));
    for (const tag of finds.tags ?? []) tagged.set(tag, [...(tagged.get(tag) ?? []), stemOf(file.path)]);
    unnamed = !inFolder && !!finds.unnamed;
  }
  if (found.length === 0)
    refuse(
      'no-rows',
      [`No table was found${inFolder ? ' in that folder' : ''}.`, ...notes.slice(0, 3)].join(' '),
    );
  const tables = settled([...found, ...tablesOfTags(found, tagged)]);
  return { kind: 'tables', tables, notes, ...(unnamed && { unnamed }) };
}

/** Dice Roller can pick a note by its tag, so each tag that a row asks for becomes a table of those notes. */
function tablesOfTags(tables: FoundTable[], tagged: Map<string, string[]>): FoundTable[] {
  if (tagged.size === 0) return [];
  const asked = new Map(
    tables.flatMap(({ rows, folder }) =>
      rows.flatMap(linksIn).map(({ table }) => [folded(table), folder] as const),
    ),
  );
  return [...tagged].flatMap(([tag, notes]) => {
    const folder = asked.get(folded(tagAlias(tag)));
    if (folder === undefined) return [];
    const rows = notes.slice(0, TABLE_LIMITS.rows).map((text, at) => ({ low: at + 1, high: at + 1, text }));
    const name = `Notes tagged ${tag.slice(0, 80)}`;
    return {
      kind: 'table',
      name,
      folder,
      aliases: [tagAlias(tag)],
      dice: plain(rows.length),
      rows,
      notes: [],
    };
  });
}
