import { isDice } from './dice-expressions';
import type { NamedTable, TableRow } from './random-tables';
import { folded } from './words';

/** `[[Name]]`, `[[Folder/Name#Column]]`, `[[2 × Name]]`, `[[Name @ 1d10]]`, or `[[Name|words for when there is no such table]]`. */
export interface Link {
  table: string;
  column?: string;
  /** A number or dice. The results differ from one another while they can. */
  times?: string;
  /** Dice to throw in place of the table's own. */
  formula?: string;
  words: string;
}

/** What a row's text is made of. */
type Piece = string | { dice: string } | Link;

export const THIS_TABLE = 'this table';
export const ANY_COLUMN = 'any';

const BARE_DICE = String.raw`(?<![\p{L}\d/#_=]|\d[.,])(?:\d+|(?<!\b(?:[Aa]|[Tt]he|[Rr]olls?|your|one|each) ))(?:d|(?<=\d)D)(?:\d+|%)(?:k[hl]\d*)?(?:(?:[+−-]| [+−] )(?:\d*d\d+|\d+)(?![\d%]))*(?: ?[x×*] ?\d+(?:,\d{3})*)?(?:(?![\p{L}\d])|(?=[cseg]p\b|pp\b|ft\b))`;
const PIECE = new RegExp(String.raw`\[\[([^\[\]]{1,400})\]\]|${BARE_DICE}`, 'gu');

const AGAIN =
  /^(?:re-?)?roll (?:again |on th(?:is|e) (?:table|list|chart) )?(twice|two times|2 times|2x|x2|thrice|three times|3 times|again(?=\W*$| on this table))(?: more| again)?(?: on th(?:is|e) (?:table|list|chart))?(?:[,;]? \(?(?:and )?(?:combin|ignor|re-?roll|disregard|us[ei]|tak[ei]|keep|appl)[^.]*)?(?:[.!:;,] ?|$)/i;

export function piecesOf(text: string): Piece[] {
  const [said, often = 'again'] = AGAIN.exec(text) ?? /^re-?roll\.?$/i.exec(text) ?? [];
  if (said) {
    const times = /again/i.test(often) ? '1' : /^(th|3)/i.test(often) ? '3' : '2';
    const rest = text.slice(said.length);
    return [{ table: THIS_TABLE, times, words: said }, ...(rest ? piecesOf(` (${rest})`) : [])];
  }
  const pieces: Piece[] = [];
  let start = 0;
  for (const { 0: whole, 1: inner = whole, index } of text.matchAll(PIECE)) {
    const piece = isDice(inner) ? { dice: inner } : inner === whole ? whole : linkIn(inner);
    pieces.push(text.slice(start, index), piece);
    start = index + whole.length;
  }
  return [...pieces, text.slice(start)].filter(Boolean);
}

function linkIn(inner: string): Link {
  const [whole = '', words] = inner.split('|').map((part) => part.trim());
  const [, before = '', after = ''] = /^(.+) @ (.+)$/.exec(whole) ?? [];
  const [target, formula] = isDice(after) ? [before, after] : [whole, undefined];
  const [, count = '', rest = ''] = /^(\S+) [×x] (.+)$/.exec(target) ?? [];
  const times = /^\d+$/.test(count) || isDice(count) ? count : undefined;
  const [, table = '', column] = /^(.+?)(?:(?<! )#(.+))?$/.exec(times ? rest : target) ?? [];
  return {
    table,
    column,
    times,
    ...(formula && { formula }),
    words: words ?? table.slice(table.lastIndexOf('/') + 1),
  };
}

export function isLink(piece: Piece): piece is Link {
  return typeof piece === 'object' && 'table' in piece;
}

export function linksIn({ text }: TableRow): Link[] {
  return /\[\[|^(re-?)?roll\b/i.test(text) ? piecesOf(text).filter(isLink) : [];
}

export function pathOf({ folder, name }: Pick<NamedTable, 'folder' | 'name'>): string {
  return folder ? `${folder}/${name}` : name;
}

/** Tables that can roll on one another. Those `behind` it answer too, but yield to its own. */
export class TableSet<Table extends NamedTable = NamedTable> {
  private names?: Map<string, Table[]>;
  private readonly ids: Map<string, Table>;

  constructor(
    readonly tables: readonly Table[],
    private readonly behind?: TableSet<Table>,
  ) {
    this.ids = new Map(tables.map((table) => [table.id, table]));
  }

  withId(id: string): Table | undefined {
    return this.ids.get(id) ?? this.behind?.withId(id);
  }

  /** By name, by the end of its path or by another name that it has. Of several, the nearest to `folder`. */
  find(name: string, folder = ''): Table | undefined {
    const from = folder.split('/');
    const distance = (table: Table): number => {
      if (table.folder === folder) return -Infinity;
      const parts = table.folder.split('/');
      const apart = from.findIndex((part, at) => part !== parts[at]);
      return apart < 0 ? -from.length : -apart;
    };
    return this.called(name).reduce<Table | undefined>(
      (best, table) => (!best || distance(table) < distance(best) ? table : best),
      undefined,
    );
  }

  called(name: string): Table[] {
    this.names ??= this.index();
    return [...(this.names.get(folded(name)) ?? []), ...(this.behind?.called(name) ?? [])];
  }

  target(link: Link, from: Table): Table | undefined {
    return folded(link.table) === THIS_TABLE ? from : this.find(link.table, from.folder);
  }

  /** The table, and every one that a roll on it could reach. */
  reachedFrom(table: Table): Table[] {
    const reached = new Set([table]);
    for (const each of reached)
      for (const link of each.rows.flatMap(linksIn)) reached.add(this.target(link, each) ?? each);
    return [...reached];
  }

  private index(): Map<string, Table[]> {
    const names = new Map<string, Table[]>();
    const add = (name: string, table: Table): void => {
      const known = names.get(name);
      if (!known) names.set(name, [table]);
      else if (known.at(-1) !== table) known.push(table);
    };
    for (const table of this.tables) {
      let path = folded(table.name);
      add(path, table);
      for (const part of folded(table.folder).split('/').reverse()) add((path = `${part}/${path}`), table);
    }
    for (const table of this.tables) for (const alias of table.aliases ?? []) add(folded(alias), table);
    return names;
  }
}
