import { z } from 'zod';
import type { CardId } from './cards';
import { cardIdField, idField, lineField } from './fields';

export const SEARCH_KINDS = ['prose', 'scene', 'oracle', 'action', 'character', 'change', 'note'] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export const searchSchema = z.object({
  words: lineField('A search', 200),
  /** A character or topic that the entry must mention, which makes this a list of backlinks. */
  mention: idField.optional(),
  card: cardIdField.optional(),
  kind: z.enum(SEARCH_KINDS).optional(),
  /** Only entries that are secret. */
  secret: z.boolean().optional(),
  limit: z.int().min(1).max(200),
});

export type Search = z.infer<typeof searchSchema>;

export interface Hit {
  kind: SearchKind;
  /** "Session 2, scene 3", or whose notes these are. */
  where: string;
  /** The words round the first match. */
  excerpt: { text: string; found: boolean }[];
  target:
    | { entry: string; order: number }
    | { subject: string }
    | { card: CardId }
    | { secrets: true }
    | { adventure: string };
}

/** Names and notes first, and then the journal, newest first. */
export interface Found {
  count: number;
  hits: Hit[];
}
