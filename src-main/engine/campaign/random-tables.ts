import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { diceName, TABLE_LIMITS } from '@shared/random-tables';
import type { TableCommand, TableContents, TableSummary } from '@shared/random-tables';
import { mustCoverEveryRoll } from '@shared/table-edits';
import { counted, folded } from '@shared/words';
import { remark, say } from './lines';
import type { Play } from './play';
import type { CampaignState } from './state';

export interface RandomTable extends TableContents {
  id: string;
  version: string;
  name: string;
}

export type TableEvent =
  | { type: 'table-set'; table: RandomTable }
  | { type: 'table-renamed'; table: string; name: string }
  | { type: 'table-deleted'; table: string };

export function decideTable(play: Play, command: TableCommand): void {
  if (command.type === 'add-table') return addTable(play, command.name, command.contents);
  const table = tableIn(play.campaign, command.table);
  switch (command.type) {
    case 'replace-table':
      setTable(play, table.id, command.name, command.contents);
      play.record({
        kind: 'change',
        title: say`Table changed: ${command.name}`,
        lines: sizeOf(command.contents),
      });
      return;
    case 'rename-table':
      if (command.name === table.name) return;
      mustBeFree(play, command.name, table.id);
      play.emitForCampaign({ type: 'table-renamed', table: table.id, name: command.name });
      play.record({ kind: 'change', title: say`Table renamed: ${table.name} is now ${command.name}` });
      return;
    case 'delete-table':
      play.emitForCampaign({ type: 'table-deleted', table: table.id });
      play.record({ kind: 'change', title: say`Table deleted: ${table.name}` });
      return;
  }
}

export function tableIn(campaign: CampaignState, id: string): RandomTable {
  return (
    campaign.tables.find((table) => table.id === id) ??
    refuse('no-such-table', 'That table is no longer in this campaign.')
  );
}

export function summaryOf({ id, version, name, dice, rows, modifier }: RandomTable): TableSummary {
  return { id, version, name, dice: diceName(dice), rows: rows.length, ...(modifier && { modifier }) };
}

function addTable(play: Play, name: string, contents: TableContents): void {
  if (play.campaign.tables.length >= TABLE_LIMITS.tables)
    refuse('too-many-tables', `A campaign holds at most ${TABLE_LIMITS.tables} tables. Delete one first.`);
  setTable(play, play.newId(), name, contents);
  play.record({ kind: 'change', title: say`New table: ${name}`, lines: sizeOf(contents) });
}

function setTable(play: Play, id: string, name: string, contents: TableContents): void {
  mustBeFree(play, name, id);
  mustCoverEveryRoll(name, contents);
  play.emitForCampaign({ type: 'table-set', table: { id, version: play.newId(), name, ...contents } });
}

function mustBeFree(play: Play, name: string, id: string): void {
  if (play.campaign.tables.some((table) => table.id !== id && folded(table.name) === folded(name)))
    refuse('name-taken', `There is already a table called ${name}. Choose another name.`);
}

function sizeOf({ dice, rows }: TableContents): Line[] {
  return [remark`${counted(rows.length, 'row')}, on ${diceName(dice)}.`];
}
