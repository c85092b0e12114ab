import { z } from 'zod';
import { idField, lineField, nameField } from './fields';
import { GENERATOR_IDS } from './generators';
import { NUMBER_ROLES, sourceField, TABLE_FILE_LIMITS, type TablesReading } from './imports';
import { tableContentsField, type NamedTable, type TableSummary } from './random-tables';
import { campaign } from './requests';

export const SHELF_TABLES = 20_000;

/** "Ironsworn/Names" */
const folderField = lineField('A folder’s name', 500).overwrite((path) =>
  path
    .split('/')
    .map((part) => part.trim())
    .filter(Boolean)
    .join('/'),
);

const newTableField = tableContentsField.extend({
  name: nameField('A table'),
  folder: folderField,
  aliases: z.array(z.string().max(1_000)).max(100).optional(),
});

export const shelfTableField = newTableField.extend({ id: idField, version: idField });

const tables = z.array(idField).min(1).max(SHELF_TABLES);

const changeField = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('add'),
    tables: z
      .array(newTableField)
      .min(1)
      .max(TABLE_FILE_LIMITS.tables * 2),
  }),
  /** `version` is the one that was edited. */
  z.object({ type: z.literal('save'), table: shelfTableField }),
  z.object({ type: z.literal('copy'), tables }),
  z.object({ type: z.literal('delete'), tables }),
  z.object({ type: z.literal('move-folder'), from: folderField, to: folderField }),
  z.object({ type: z.literal('favour'), table: idField, favourite: z.boolean() }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('redo') }),
]);

export type NewTable = z.infer<typeof newTableField>;
export type ShelfChange = z.infer<typeof changeField>;

export interface ShelfTable extends NamedTable {
  version: string;
}

/** `kept` is the campaign's copy of a table that it has used and that this shelf lacks. */
export type TableHome = 'campaign' | 'shelf' | 'bundled' | 'kept';

export interface ShelfEntry extends TableSummary {
  folder: string;
  home: TableHome;
  favourite: boolean;
}

/** Every table that can be rolled in a campaign, but for its own, which are in its view. */
export interface ShelfView {
  tables: ShelfEntry[];
  undo: string | null;
  redo: string | null;
  /** Part of the shelf's file could not be read. */
  problem: string | null;
}

export interface OpenTable {
  table: ShelfTable;
  /** The lowest roll of each row that has been drawn and not put back. */
  drawn: number[];
  /** The tables that its rows link to, by the name in the link. Null where there is none. */
  links: Record<string, string | null>;
}

export function isWithin(folder: string, outer: string): boolean {
  return folder === outer || folder.startsWith(`${outer}/`);
}

export const SHELF_REQUESTS = {
  'shelf:list': campaign,
  'shelf:flavours': campaign,
  'shelf:suggest-name': campaign.extend({ generator: z.enum(GENERATOR_IDS) }),
  'shelf:table': campaign.extend({ table: idField }),
  'shelf:search': campaign.extend({ words: lineField('A search') }),
  'shelf:change': campaign.extend({ change: changeField }),
  'import:read-tables': z.object({
    files: z
      .array(z.object({ path: z.string().max(2_000), source: sourceField }))
      .max(TABLE_FILE_LIMITS.files),
    numbers: z.enum(NUMBER_ROLES).optional(),
  }),
} as const;

export interface ShelfReplies {
  'shelf:list': ShelfView;
  /** The folders that the generators can draw on. */
  'shelf:flavours': string[];
  'shelf:suggest-name': string;
  'shelf:table': OpenTable;
  /** The ids of the tables whose rows have those words. */
  'shelf:search': string[];
  /** `touched` are the tables that were made or changed. */
  'shelf:change': ShelfView & { touched: string[] };
  'import:read-tables': TablesReading;
}
