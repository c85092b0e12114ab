import { setImmediate, setTimeout } from 'node:timers/promises';
import type { FoundTable } from '@shared/imports';
import type { NamedTable } from '@shared/random-tables';
import { normalised } from '@shared/words';
import { settled } from './found';
import { readMarkdown, tablesInNote } from './markdown';

const FILES = import.meta.glob<string>('@resources/tables/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/**
 * The tables of one Markdown file, in a folder named by its `# Title`. Each id starts with `file` and a slash.
 * They are read one at a time, so that play does not wait for them all.
 */
export async function tablesOfFile(file: string, markdown: string): Promise<NamedTable[]> {
  const text = normalised(markdown);
  const folder = /^# (.+)$/m.exec(text)?.[1] ?? file;
  const found: FoundTable[] = [];
  for (const block of tablesInNote(text)) {
    await setImmediate();
    const { tables, skipped } = readMarkdown({ text, name: file, folder }, [block]);
    const mistakes = [...skipped, ...tables.flatMap(({ repairs }) => repairs ?? [])];
    if (mistakes.length > 0) throw new Error(`The tables in ${file} have mistakes: ${mistakes.join(' ')}`);
    found.push(...tables);
  }
  await setImmediate();
  return settled(found).map(({ name, dice, rows, columns, apart, once, modifier, about, credit }) => ({
    ...{ id: `${file}/${name}`, name, folder },
    ...{ dice, rows, columns, apart, once, modifier, about, credit },
  }));
}

async function readBundled(): Promise<NamedTable[]> {
  // An immediate would run straight after the import, ahead of any request that was waiting.
  await setTimeout(1);
  const tables: NamedTable[] = [];
  for (const [path, text] of Object.entries(FILES))
    tables.push(...(await tablesOfFile(path.replace(/^.*\/|\.md$/g, ''), text)));
  return tables;
}

/** The tables that come with Wheelhouse. Importing this waits for them, so nothing at launch may. */
export const BUNDLED_TABLES: readonly NamedTable[] = await readBundled();
