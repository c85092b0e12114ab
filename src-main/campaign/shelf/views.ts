import { refuse } from '@shared/outcome';
import type { OpenTable, ShelfTable, ShelfView, TableHome } from '@shared/shelf';
import { linksIn, type TableSet } from '@shared/table-links';
import { folded } from '@shared/words';
import { summaryOf } from '../../engine/campaign/random-tables';
import { keptIn, tablesIn, useOf } from '../../engine/campaign/tables-in-use';
import type { SeatSession } from '../session';
import type { Shelf } from './shelf';

export function reachOf(shelf: Shelf, { history, seat }: SeatSession): TableSet<ShelfTable> {
  return tablesIn(history.timeline.state, seat, shelf.tables);
}

export function shelfView(shelf: Shelf, { history, seat }: SeatSession): ShelfView {
  const entry = (table: ShelfTable, home: TableHome): ShelfView['tables'][number] => ({
    ...summaryOf(table),
    folder: table.folder,
    home,
    favourite: shelf.favourites.has(table.id),
  });
  return {
    tables: [
      ...shelf.all.map((table) => entry(table, shelf.own.has(table.id) ? 'shelf' : 'bundled')),
      ...keptIn(history.timeline.state, seat, shelf.tables).map((table) => entry(table, 'kept')),
    ],
    undo: shelf.next('undo')?.label ?? null,
    redo: shelf.next('redo')?.label ?? null,
    problem: shelf.problem,
  };
}

export function openTable(shelf: Shelf, session: SeatSession, id: string): OpenTable {
  const reach = reachOf(shelf, session);
  const table = reach.withId(id) ?? refuse('no-such-table', 'That table is no longer on the shelf.');
  const links = table.rows
    .flatMap(linksIn)
    .map((link) => [link.table, reach.target(link, table)?.id ?? null] as const);
  const drawn = table.once ? useOf(session.history.timeline.state, session.seat).drawn[id] : undefined;
  return { table, drawn: drawn ?? [], links: Object.fromEntries(links) };
}

const searchable = new WeakMap<ShelfTable['rows'], string>();

export function tablesWithWords(shelf: Shelf, session: SeatSession, typed: string): string[] {
  const words = folded(typed).split(' ');
  return [...reachOf(shelf, session).tables, ...shelf.all].flatMap(({ id, rows }) => {
    const text = searchable.get(rows) ?? folded(rows.map((row) => row.text).join('\n'));
    searchable.set(rows, text);
    return words.every((word) => text.includes(word)) ? id : [];
  });
}
