import type { ShelfEntry, TableHome } from '@shared/shelf';
import { folded } from '@shared/words';

/** A line of the shelf's list. */
export type ShelfLine = { key: string; depth: number } & (
  | { kind: 'heading'; name: string }
  | { kind: 'folder'; name: string; path: string; home: TableHome; open: boolean; tables: string[] }
  | { kind: 'table'; table: ShelfEntry; placed: boolean }
);

const HOMES: Record<TableHome, string> = {
  campaign: 'This campaign’s own',
  shelf: 'Your shelf',
  kept: 'Came with this campaign',
  bundled: 'Ready-made',
};

const { compare } = new Intl.Collator(undefined, { numeric: true });
const byName = (a: ShelfEntry, b: ShelfEntry): number => compare(a.name, b.name);

export const folderKey = (home: TableHome, path: string): string => `${home}:${path}`;

/** Favourites, and then each home's folders, with what is in those that are open. */
export function shelfLines(tables: ShelfEntry[], isOpen: (key: string) => boolean): ShelfLine[] {
  const lines: ShelfLine[] = [];
  const favourites = tables.filter(({ favourite }) => favourite).sort(byName);
  if (favourites.length > 0) lines.push({ kind: 'heading', key: 'favourites', depth: 0, name: 'Favourites' });
  for (const table of favourites)
    lines.push({ kind: 'table', key: `favourite ${table.id}`, depth: 0, table, placed: true });

  function list(home: TableHome, within: ShelfEntry[], depth: number): void {
    const groups = new Map<string, ShelfEntry[]>();
    for (const table of within) {
      const name = table.folder.split('/')[depth] ?? '';
      if (!groups.get(name)?.push(table)) groups.set(name, [table]);
    }
    for (const [name, inside] of [...groups].sort(([a], [b]) => compare(a, b))) {
      if (!name) continue;
      const path = inside[0]?.folder.split('/', depth + 1).join('/') ?? '';
      const key = folderKey(home, path);
      lines.push({
        kind: 'folder',
        key,
        depth,
        name,
        path,
        home,
        open: isOpen(key),
        tables: inside.map(({ id }) => id),
      });
      if (isOpen(key)) list(home, inside, depth + 1);
    }
    for (const table of groups.get('')?.sort(byName) ?? [])
      lines.push({ kind: 'table', key: table.id, depth, table, placed: false });
  }

  for (const [home, name] of Object.entries(HOMES) as [TableHome, string][]) {
    const within = tables.filter((table) => table.home === home);
    if (within.length > 0) lines.push({ kind: 'heading', key: home, depth: 0, name });
    list(home, within, 0);
  }
  return lines;
}

const searchable = new WeakMap<ShelfEntry, [name: string, all: string]>();

/** Those with every word in their name or folder: favourites first, then those with them all in the name. */
export function tablesCalled(tables: ShelfEntry[], typed: string): ShelfEntry[] {
  const words = folded(typed).split(/\s+/);
  const ranks: ShelfEntry[][] = [[], [], []];
  for (const table of tables) {
    const texts = searchable.get(table) ?? [folded(table.name), folded(`${table.folder} ${table.name}`)];
    searchable.set(table, texts);
    const [named, placed] = texts.map((text) => words.every((word) => text.includes(word)));
    if (placed) ranks[table.favourite ? 0 : named ? 1 : 2]?.push(table);
  }
  return ranks.flat();
}

export function foundLines(tables: ShelfEntry[], typed: string, withWords: string[]): ShelfLine[] {
  const called = new Set(tablesCalled(tables, typed));
  const ids = new Set(withWords);
  const worded = tables.filter((table) => ids.has(table.id) && !called.has(table));
  const line = (table: ShelfEntry): ShelfLine => ({
    kind: 'table',
    key: table.id,
    depth: 0,
    table,
    placed: true,
  });
  const heading: ShelfLine = { kind: 'heading', key: 'rows', depth: 0, name: 'In their rows' };
  return [...[...called].map(line), ...(worded.length > 0 ? [heading] : []), ...worded.map(line)];
}

export const folderName = (folder: string): string => folder.replaceAll('/', ' › ');
