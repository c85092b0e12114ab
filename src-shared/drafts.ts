import { z } from 'zod';
import type { JournalChanges } from './journal';

/**
 * What a draft was made from. An id alone does not say, because after a restore or a sync tool's change it may
 * name another entry. `of` stands for the entry or the note's subject, and `text` for the words that it had.
 */
export const draftBaseSchema = z.object({
  of: z.string().max(100),
  text: z.string().max(100),
  secret: z.boolean(),
});
export type DraftBase = z.infer<typeof draftBaseSchema>;

export interface Revised extends JournalChanges {
  /** What a further draft is made from, if this one took the place of its base. */
  base?: DraftBase | null;
  /** Its base had changed, so the draft was kept as well: as a passage of its own, or at the end of the note. */
  keptAs?: 'passage' | 'note';
}
