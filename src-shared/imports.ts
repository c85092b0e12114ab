import { z } from 'zod';
import type { OwnMeanings } from './own-cards';
import type { TableContents } from './random-tables';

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
