import { setTimeout } from 'node:timers/promises';
import type { NamedTable } from '@shared/random-tables';
import { normalised } from '@shared/words';
import { settled } from './found';
import { readMarkdown } from './markdown';

const FILES = import.meta.glob<string>('@resources/tables/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The tables of one Markdown file, in a folder named by its `# Title`. Each id starts with `file` and a slash. */
export function tablesOfFile(file: string, markdown: string): NamedTable[] {
  const text = normalised(markdown);
  const folder = /^# (.+)$/m.exec(text)?.[1] ?? file;
  const { tables, skipped } = readMarkdown({ text, name: file, folder });
  const mistakes = [...skipped, ...tables.flatMap(({ repairs }) => repairs ?? [])];
  if (mistakes.length > 0) throw new Error(`The tables in ${file} have mistakes: ${mistakes.join(' ')}`);
  return settled(tables).map(({ name, dice, rows, columns, apart, once, modifier, about, credit }) => ({
    ...{ id: `${file}/${name}`, name, folder },
    ...{ dice, rows, columns, apart, once, modifier, about, credit },
  }));
}

const read: Record<string, NamedTable[]> = {};

function tablesAt([path, text]: [string, string]): NamedTable[] {
  return (read[path] ??= tablesOfFile(path.replace(/^.*\/|\.md$/g, ''), text));
}

/** The tables that come with Wheelhouse. */
export function bundledTables(): NamedTable[] {
  return Object.entries(FILES).flatMap(tablesAt);
}

/** Reads them a file at a time, so that play does not wait for them all. */
export async function readBundledInTurns(): Promise<void> {
  for (const file of Object.entries(FILES)) {
    // An immediate would run straight after the import, ahead of any request that was waiting.
    await setTimeout(1);
    tablesAt(file);
  }
}
