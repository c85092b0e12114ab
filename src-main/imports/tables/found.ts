import { LIMITS } from '@shared/fields';
import type { FoundTable, TableReading } from '@shared/imports';
import { attempt } from '@shared/outcome';
import { TABLE_LIMITS, type TableRow } from '@shared/random-tables';
import { isLink, piecesOf, TableSet, THIS_TABLE } from '@shared/table-links';
import { abridged, folded } from '@shared/words';
import { firstNotes, quoted, tidy } from '../grids';

/** What a file held. `skipped` says why each table that could not be read was left out. */
export interface Finds {
  tables: FoundTable[];
  skipped: string[];
}

type Details = Pick<FoundTable, 'name' | 'folder' | 'aliases' | 'about' | 'credit' | 'once' | 'apart'>;

/** Adds a table, or the reason that it cannot be read, so that one table never sinks its file. */
export function keep(finds: Finds, { about, credit, ...details }: Details, read: () => TableReading): void {
  const reading = attempt(read);
  const name = abridged(tidy(details.name), LIMITS.name - 1) || 'Table';
  if (!reading.ok) return void finds.skipped.push(`${name} is left out. ${reading.refusal.message}`);
  finds.tables.push({
    ...reading.value,
    ...details,
    name,
    ...(about && { about: abridged(about, TABLE_LIMITS.row - 1) }),
    ...(credit && { credit: abridged(credit, LIMITS.line - 1) }),
  });
}

/** A link as a reader writes it, to be settled once every table is known. */
export function link(target: string, words: string, times?: string | number): string {
  const safe = (text: string): string => tidy(text.replace(/[[\]|]/g, ' ')).slice(0, 180);
  return `[[${times && times !== 1 ? `${times} × ` : ''}${safe(target)}|${safe(words)}]]`;
}

/** Starts the target of a link that may only be to a note. It is kept if a table beside it has that name. */
export const PERHAPS = '?';
/** Starts an id that may be of something else. The link is kept if any of the tables has that id. */
export const PERHAPS_ID = '!';

/** Starts the target of a link to the notes that have a tag. */
export const TAG = 'tag:';

export function folderOf(...parts: string[]): string {
  return parts.map(tidy).filter(Boolean).join('/').slice(0, 400);
}

/** Gives every table a name of its own, and rewrites links to use those names. */
export function settled(found: FoundTable[]): FoundTable[] {
  const tables = distinct(found).map((table, at) => ({ ...table, id: String(at) }));
  const set = new TableSet(tables);
  return tables.map(({ id, ...table }) => {
    const [missing, tags] = [new Set<string>(), new Set<string>()];
    const rewritten = (whole: string): string => {
      const [piece] = piecesOf(whole);
      if (!piece || !isLink(piece)) return whole;
      const start = `[[${piece.times ? `${piece.times} × ` : ''}`;
      const end = `${piece.formula ? ` @ ${piece.formula}` : ''}]]`;
      if (folded(piece.table) === THIS_TABLE) return whole.includes('|') ? start + THIS_TABLE + end : whole;
      const unsure = [PERHAPS, PERHAPS_ID].find((mark) => piece.table.startsWith(mark)) ?? '';
      // A note that was renamed, or pasted, still links to its own blocks by its old name.
      const block = piece.table.includes('^')
        ? set.find(piece.table.replace(/^.*\^/, ''), table.folder)
        : undefined;
      const target =
        set.find(piece.table.slice(unsure.length), table.folder) ??
        (block?.folder === table.folder ? block : undefined);
      const elsewhere = unsure === PERHAPS && target?.folder !== table.folder;
      if (unsure && (!target || elsewhere || target.id === id)) return piece.words;
      if (!target && piece.table.startsWith(TAG))
        return (tags.add(piece.table.slice(TAG.length)), piece.words);
      if (!target) return (missing.add(piece.words), whole);
      if (/[[\]|#]|^\S+ [×x] |^\d*d\d+$/i.test(target.name)) return whole.replace(`[[${unsure}`, '[[');
      return `${start}${target.name}${piece.column && target.columns ? `#${piece.column}` : ''}${end}`;
    };
    const relinked = (text: string): string => withBareDice(text.replace(/\[\[[^[\]]+\]\]/g, rewritten));
    const rows = table.rows.map((row): TableRow => {
      if (!row.text.includes('[[')) return row;
      const cut = (text: string): string => abridged(relinked(text), TABLE_LIMITS.row - 1);
      return { ...row, text: cut(row.text) || 'Nothing', ...(row.cells && { cells: row.cells.map(cut) }) };
    });
    const notes = [...missing].map(
      (name) => `No table here is called ${quoted(name)}. Until the shelf has one, its name stands for it.`,
    );
    for (const tag of tags)
      notes.push(
        `A row picks a note tagged ${quoted(tag)}. To have it rolled, import the folder that holds those notes.`,
      );
    return { ...table, rows, notes: [...table.notes, ...firstNotes(notes)] };
  });
}

/** Most dice are rolled just the same without their brackets, and read better. */
function withBareDice(text: string): string {
  const bare = text.replace(/\[\[(\d+d[^[\]]+)\]\]/g, '$1');
  return bare !== text && JSON.stringify(piecesOf(bare)) === JSON.stringify(piecesOf(text)) ? bare : text;
}

/** A name that is in several folders takes as many of its own folders as tell it apart. */
function distinct(tables: FoundTable[]): FoundTable[] {
  const within = ({ name, folder }: FoundTable, depth: number): string =>
    [...folder.split('/').filter((part) => part && part !== name), name].slice(-1 - depth).join(': ');
  const folders = [0, 1, 2].map((depth) => {
    const byName = new Map<string, Set<string>>();
    for (const table of tables) {
      const name = folded(within(table, depth));
      byName.set(name, (byName.get(name) ?? new Set()).add(table.folder));
    }
    return byName;
  });
  const taken = new Map<string, number>();
  return tables.map((table) => {
    const depth = folders.findIndex((byName, at) => byName.get(folded(within(table, at)))?.size === 1);
    const base = depth === 0 ? table.name : abridged(within(table, Math.abs(depth)), LIMITS.name - 8);
    let name = base;
    for (let count = taken.get(folded(base)) ?? 1; taken.has(folded(name));) {
      name = `${base.slice(0, LIMITS.name - 6)} ${++count}`;
      taken.set(folded(base), count);
    }
    taken.set(folded(name), 1);
    return name === table.name ? table : { ...table, name, aliases: [...(table.aliases ?? []), table.name] };
  });
}
