import { importTooLarge, mayHoldTables, TABLE_FILE_LIMITS } from '@shared/imports';

export interface ChosenFiles {
  name: string;
  files: { path: string; source: Uint8Array<ArrayBuffer> }[];
}

/** Some files, or a folder's. Gives the reason if they cannot be read, before reading any that are too large. */
export async function readChosen(picked: File[]): Promise<ChosenFiles | string> {
  const folder = picked[0]?.webkitRelativePath.split('/')[0];
  const files = picked
    .map((file) => ({ file, path: file.webkitRelativePath || file.name }))
    .filter(({ path }) => !folder || mayHoldTables(path.slice(folder.length)))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  if (files.length === 0) return 'That folder has no file that could hold a table.';
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  if (files.length > TABLE_FILE_LIMITS.files || bytes > TABLE_FILE_LIMITS.folder) return importTooLarge();
  const name = folder || (files.length > 1 ? `${files.length} files` : (files[0]?.path ?? ''));
  const read = files.map(async ({ file, path }) => ({
    path,
    source: new Uint8Array(await file.arrayBuffer()),
  }));
  return Promise.all(read).then(
    (sources) => ({ name, files: sources }),
    () => `${name} could not be read. To add a folder, use Choose a folder.`,
  );
}
