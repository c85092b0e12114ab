import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { diceName, spanOf, TABLE_LIMITS, totalAfter, totalOf } from '@shared/random-tables';
import type { TableCommand, TableContents, TableSummary } from '@shared/random-tables';
import type { Throw } from '@shared/table';
import { counted, folded } from '@shared/words';
import { outcome, remark, say, strong, working } from './lines';
import { putReadingAway } from './oracle';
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
    case 'roll-table':
      return rollOn(play, table);
  }
}

export function tableIn(campaign: CampaignState, id: string): RandomTable {
  return (
    campaign.tables.find((table) => table.id === id) ??
    refuse('no-such-table', 'That table is no longer in this campaign.')
  );
}

export function summaryOf({ id, version, name, dice, rows }: RandomTable): TableSummary {
  return { id, version, name, dice: diceName(dice), rows: rows.length };
}

function addTable(play: Play, name: string, contents: TableContents): void {
  if (play.campaign.tables.length >= TABLE_LIMITS.tables)
    refuse('too-many-tables', `A campaign holds at most ${TABLE_LIMITS.tables} tables. Delete one first.`);
  setTable(play, play.newId(), name, contents);
  play.record({ kind: 'change', title: say`New table: ${name}`, lines: sizeOf(contents) });
}

function setTable(play: Play, id: string, name: string, contents: TableContents): void {
  mustBeFree(play, name, id);
  if (!coversEveryRoll(contents))
    refuse('uneven-table', `The rows of ${name} must cover each roll of ${diceName(contents.dice)} once.`);
  play.emitForCampaign({ type: 'table-set', table: { id, version: play.newId(), name, ...contents } });
}

function coversEveryRoll({ dice, rows }: TableContents): boolean {
  if (dice.digits && dice.sides > 9) return false;
  const span = spanOf(dice);
  let next = span.low;
  for (const { low, high } of rows) {
    if (low !== next || high < low) return false;
    next = totalAfter(dice, high);
  }
  return rows.at(-1)?.high === span.high;
}

function mustBeFree(play: Play, name: string, id: string): void {
  if (play.campaign.tables.some((table) => table.id !== id && folded(table.name) === folded(name)))
    refuse('name-taken', `There is already a table called ${name}. Choose another name.`);
}

function sizeOf({ dice, rows }: TableContents): Line[] {
  return [remark`${counted(rows.length, 'row')}, on ${diceName(dice)}.`];
}

function rollOn(play: Play, { name, dice, rows }: RandomTable): void {
  const wanted = Array.from({ length: dice.count }, () => ({ sides: dice.sides, explodes: false }));
  const faces = play.roll(wanted, { purpose: name }).flat();
  const total = totalOf(dice, faces);
  const row = rows.find(({ high }) => total <= high);
  if (!row) throw new Error(`No row for ${total}`);
  const shift = dice.plus === 0 ? '' : ` ${dice.plus > 0 ? '+' : '−'} ${Math.abs(dice.plus)}`;
  const sum = dice.digits || (faces.length === 1 && !shift) ? '' : `${faces.join(' + ')}${shift}`;
  play.label = `Roll on ${name}`;
  const entry = play.record({
    kind: 'roll',
    title: say`${name}`,
    lines: [working`${diceName(dice)}: ${sum && `${sum} = `}${strong(total)}`, outcome`${strong(row.text)}`],
  });
  const cast: Throw = {
    id: entry,
    label: diceName(dice),
    dice: faces.map((face) => ({ colour: 'ebon', faces: [face], setAside: false })),
    sides: dice.sides,
    total,
    sum,
  };
  putReadingAway(play);
  play.emitForCampaign({
    type: 'reading-begun',
    reading: { kind: 'roll', title: name, positions: [], entry, roll: { cast, row: row.text } },
  });
}
