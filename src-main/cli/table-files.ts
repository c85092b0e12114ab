import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { importTooLarge, mayHoldTables, TABLE_FILE_LIMITS, type TablesReading } from '@shared/imports';
import { refuse, Refused } from '@shared/outcome';
import { FILE_TOO_LARGE, type ReadOptions, type TableFile } from '../imports/tables/read-file';
import { readTables } from '../imports/tables/read-tables';
import { onDisk, readAtMost } from '../saves/disk';

const REPAIRABLE = ['gap', 'overlap', 'out-of-range', 'backwards', 'no-text'];

/** The tables in a file, or in a folder and the folders inside it. `text` is the file's, if it has been read. */
export async function tablesAt(path: string, options: ReadOptions, text?: string): Promise<TablesReading> {
  const files = onDisk(`read ${path}`, () =>
    statSync(path).isDirectory()
      ? filesIn(path)
      : [{ path: basename(path), source: text ?? readAtMost(path, TABLE_FILE_LIMITS.file, FILE_TOO_LARGE) }],
  );
  try {
    return await readTables(files, options);
  } catch (error) {
    if (!(error instanceof Refused) || !REPAIRABLE.includes(error.code)) throw error;
    return refuse(
      error.code,
      `${error.message}\nWith --repair it is read all the same, and a note says how.`,
    );
  }
}

function filesIn(root: string): TableFile[] {
  const found: { path: string; file: string }[] = [];
  let bytes = 0;
  const visit = (folder: string, path: string): void => {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const each = { path: `${path}/${entry.name}`, file: join(folder, entry.name) };
      if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name)) visit(each.file, each.path);
      if (!entry.isFile() || !mayHoldTables(entry.name)) continue;
      bytes += statSync(each.file).size;
      if (found.push(each) > TABLE_FILE_LIMITS.files || bytes > TABLE_FILE_LIMITS.folder)
        refuse('too-large', importTooLarge());
    }
  };
  visit(root, basename(resolve(root)));
  return found.map(({ path, file }) => ({
    path,
    source: readAtMost(file, TABLE_FILE_LIMITS.folder, importTooLarge()),
  }));
}
