import { z } from 'zod';
import type { OwnMeanings } from './own-cards';
import type { TableContents } from './random-tables';
import { figure } from './words';

export const IMPORT_BYTES = 2_000_000;
export const TOO_LONG = `That is larger than ${IMPORT_BYTES / 1_000_000} MB, the most for a table or a set of meanings.`;

/** A file's bytes, or text that was pasted. */
export const sourceField = z.union([z.instanceof(Uint8Array), z.string()]);
export type Source = z.infer<typeof sourceField>;

/** What the player says that a table's numbers are, where the table does not. */
export const NUMBER_ROLES = ['rolls', 'weights', 'text'] as const;
export type NumberRole = (typeof NUMBER_ROLES)[number];

/** `notes` say what was assumed or left out. */
export interface TableReading extends TableContents {
  kind: 'table';
  name: string | null;
  notes: string[];
  /** Each mistake that was put right, and how. They are among the notes too. */
  repairs?: string[];
}

export interface MeaningsReading {
  kind: 'meanings';
  meanings: OwnMeanings;
  notes: string[];
}

/** A table among those that a file or a folder holds. */
export interface FoundTable extends TableReading {
  name: string;
  folder: string;
  aliases?: string[];
}

/** `notes` say which files and tables were left out, and why. */
export interface TablesReading {
  kind: 'tables';
  tables: FoundTable[];
  notes: string[];
  /** It is one table, and only its file gives it a name. */
  unnamed?: true;
}

/** In bytes, but for the counts. A `file` is JSON or a workbook: other text stops at `IMPORT_BYTES`. */
export const TABLE_FILE_LIMITS = {
  file: 20_000_000,
  unpacked: 30_000_000,
  folder: 50_000_000,
  files: 10_000,
  tables: 5_000,
} as const;

export const importTooLarge = (): string =>
  `That is over ${TABLE_FILE_LIMITS.folder / 1_000_000} MB or ${figure(TABLE_FILE_LIMITS.files)} files, the most for one import. Choose a smaller folder.`;

/** Whether a file in a folder is worth reading. */
export function mayHoldTables(path: string): boolean {
  return (
    /\.(md|markdown|txt|csv|tsv|jsonl?|db|ya?ml|xlsx)$/i.test(path) &&
    !/(^|\/)(\.|~\$|node_modules\/|licen[cs]e\.|_folder\.)/i.test(path)
  );
}
