import { Dexie, type Table } from 'dexie';

export interface DraftRow {
  campaign: string;
  key: string;
  value: unknown;
}

/** What belongs to this window and this machine. Never game state. */
export const database = new Dexie('wheelhouse') as Dexie & {
  preferences: Table<{ key: string; value: unknown }, string>;
  drafts: Table<DraftRow, [string, string]>;
};

database.version(1).stores({ preferences: 'key', drafts: '[campaign+key], campaign' });
