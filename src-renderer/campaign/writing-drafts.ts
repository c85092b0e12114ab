import { z } from 'zod';
import { draftBaseSchema } from '@shared/drafts';
import { asProse, isBlank, proseSchema } from '@shared/prose';
import type { JournalChange } from '@shared/revising';

/** What is typed in the box beside the table. */
export const COMPOSER = 'text:composer';
/** Drafts under this prefix are edits that the log does not have yet. */
export const EDIT = 'edit:';
/** A passage that is to go after an entry, and that entry as it was when the passage was begun. */
export const INSERTION = 'text:after:';
export const INSERTION_BASE = 'base:after:';

const placingSchema = z.object({ after: z.string().optional(), secret: z.boolean(), leftOut: z.boolean() });
export type Placing = z.infer<typeof placingSchema>;

export const editSchema = z.object({
  text: z.union([z.string(), proseSchema]),
  base: draftBaseSchema.nullish(),
  /** It is one revision with all the others that say so. */
  together: z.boolean().optional(),
  /** Where a passage goes that the journal does not have yet. */
  add: placingSchema.optional(),
});
export const insertionBaseSchema = draftBaseSchema.optional().catch(undefined);
export type Edit = z.infer<typeof editSchema>;

export function changesFor({ key: entry, text, base, add }: Edit & { key: string }): JournalChange[] {
  if (!add) return [{ type: 'write', entry, text, base: base ?? undefined }];
  if (isBlank(asProse(text))) return [];
  const { after, secret, leftOut } = add;
  const added = { type: 'add', entry, after, text, secret } as const;
  return leftOut ? [added, { type: 'describe', entry, leftOut }] : [added];
}
