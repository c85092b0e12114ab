import { current, isDraft } from 'mutative';
import type { ShelfTable } from '@shared/shelf';
import { TableSet } from '@shared/table-links';
import type { Seat } from './seats';
import type { CampaignState } from './state';

/** The version of a table that comes with Wheelhouse, of which no campaign needs a copy. */
export const BUNDLED = 'bundled';

/** What rolling has left in a campaign. A screen has its own, as it has its own deck. */
export interface TableUse {
  /** Copies of the shelf's tables, by id, so that the campaign is whole without the shelf. */
  kept: Record<string, ShelfTable>;
  /** For each table drawn without replacement, the lowest roll of every row that is out. */
  drawn: Record<string, number[]>;
}

/** `by` is the keeper of a screen, or `OPEN`. */
export interface TablesUsed {
  type: 'tables-used';
  by: string;
  kept: ShelfTable[];
  drawn: TableUse['drawn'];
}

const OPEN = '';
const UNUSED: TableUse = { kept: {}, drawn: {} };

export const userOf = (seat: Seat): string => (seat.behindScreen ? seat.id : OPEN);

/** Reading rows through a draft would wrap each of them. */
const plain = <Part extends object>(part: Part): Part => (isDraft(part) ? current(part) : part);

export function useOf({ tableUse }: CampaignState, seat: Seat): TableUse {
  return plain(tableUse)[userOf(seat)] ?? UNUSED;
}

export function applyTablesUsed({ tableUse }: CampaignState, { by, kept, drawn }: TablesUsed): void {
  const use = (tableUse[by] ??= { kept: {}, drawn: {} });
  for (const table of kept) use.kept[table.id] = table;
  Object.assign(use.drawn, drawn);
}

/** The copies that stand in for tables which this shelf lacks. */
export function keptIn(campaign: CampaignState, seat: Seat, shelf?: TableSet<ShelfTable>): ShelfTable[] {
  const kept = { ...plain(campaign.tableUse)[OPEN]?.kept, ...useOf(campaign, seat).kept };
  return Object.values(kept).filter(({ id }) => !shelf?.withId(id));
}

/** All that a seat can roll on: the campaign's own tables, its copies, and the shelf. */
export function tablesIn(
  campaign: CampaignState,
  seat: Seat,
  shelf?: TableSet<ShelfTable>,
): TableSet<ShelfTable> {
  const own = plain(campaign.tables).map((table) => ({ ...table, folder: '' }));
  return new TableSet([...own, ...keptIn(campaign, seat, shelf)], shelf);
}
