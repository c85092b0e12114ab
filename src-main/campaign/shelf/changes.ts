import { randomUUID } from 'node:crypto';
import { LIMITS } from '@shared/fields';
import { refuse } from '@shared/outcome';
import { isWithin, type NewTable, type ShelfChange, type ShelfTable } from '@shared/shelf';
import { mustCoverEveryRoll } from '@shared/table-edits';
import { pathOf, type TableSet } from '@shared/table-links';
import { counted, folded } from '@shared/words';
import type { Shelf } from './shelf';

const GONE = 'That table is no longer on the shelf.';
const MOST_ALIASES = 100;

/** Gives the ids of the tables that it made or changed. `reach` is every table that the campaign can roll. */
export function changeShelf(shelf: Shelf, reach: TableSet<ShelfTable>, change: ShelfChange): string[] {
  const owned = (id: string): ShelfTable => shelf.own.get(id) ?? refuse('no-such-table', GONE);
  const step = (label: string, put: (NewTable & { id?: string })[], remove: string[] = []): string[] => {
    for (const table of put) mustCoverEveryRoll(table.name, table);
    const made = put.map((table) => ({ ...table, id: table.id ?? randomUUID(), version: randomUUID() }));
    shelf.write({ kind: 'step', id: randomUUID(), label, put: made, remove });
    return made.map(({ id }) => id);
  };
  switch (change.type) {
    case 'add':
      return step(`Add ${named(change.tables)}`, placed(shelf, change.tables));
    case 'copy': {
      const tables = change.tables.map((id) => reach.withId(id) ?? refuse('no-such-table', GONE));
      const copies = tables.map((table) => ({ ...table, id: undefined, aliases: undefined }));
      return step(`Copy ${named(tables)}`, placed(shelf, copies));
    }
    case 'save': {
      const { table } = change;
      const was = owned(table.id);
      if (was.version !== table.version)
        refuse('stale', `${was.name} changed first. Look again, then retry.`);
      mustBeFree(shelf, [table]);
      // Rows that link to its old name or place still find it.
      const formerly = pathOf(was) === pathOf(table) ? [] : [was.name, pathOf(was)];
      const aliases = [...new Set([...(was.aliases ?? []), ...formerly])].filter(
        (alias) => alias !== table.name,
      );
      return step(`Change ${table.name}`, [{ ...table, aliases: aliases.slice(-MOST_ALIASES) }]);
    }
    case 'delete':
      return step(`Delete ${named(change.tables.map(owned))}`, [], change.tables);
    case 'move-folder': {
      const { from, to } = change;
      const within = [...shelf.own.values()].filter(({ folder }) => isWithin(folder, from));
      if (within.length === 0) refuse('no-such-table', 'None of your tables is in that folder.');
      const moved = within.map((table) => ({
        ...table,
        folder: (to + table.folder.slice(from.length)).replace(/^\//, ''),
      }));
      mustBeFree(shelf, moved);
      return step(`Rename the folder ${from}`, moved);
    }
    case 'favour':
      shelf.write({ kind: 'favour', table: change.table, favourite: change.favourite });
      return [];
    case 'undo':
    case 'redo': {
      const next =
        shelf.next(change.type) ??
        refuse(`nothing-to-${change.type}`, `There is nothing to ${change.type} on the shelf.`);
      shelf.write({ kind: change.type, of: next.id });
      return [...next.put.map(({ id }) => id), ...next.remove].filter((id) => shelf.own.has(id));
    }
  }
}

function named(tables: { name: string }[]): string {
  return tables.length === 1 ? (tables[0]?.name ?? '') : counted(tables.length, 'table');
}

const placeOf = (table: NewTable): string => folded(pathOf(table));

function mustBeFree(shelf: Shelf, tables: ShelfTable[]): void {
  const ids = new Set(tables.map(({ id }) => id));
  const taken = new Set([...shelf.own.values()].filter(({ id }) => !ids.has(id)).map(placeOf));
  const clash = tables.find((table) => taken.has(placeOf(table)));
  if (clash)
    refuse('name-taken', `That folder already has a table called ${clash.name}. Choose another name.`);
}

/** Nothing is replaced. Tables that came together get a new folder together, so that their links stay among them. */
function placed(shelf: Shelf, tables: NewTable[]): NewTable[] {
  const taken = new Set([...shelf.own.values()].map(placeOf));
  for (let count = 1; ; count++) {
    const moved = tables.map((table) => {
      if (count === 1) return table;
      if (tables.length === 1) return { ...table, name: `${table.name.slice(0, LIMITS.name - 6)} ${count}` };
      return {
        ...table,
        folder: table.folder.slice(0, 490).replace(/^[^/]*/, (top) => `${top || 'Tables'} ${count}`),
      };
    });
    if (!moved.some((table) => taken.has(placeOf(table)))) return moved;
  }
}
