import type { z } from 'zod';

/**
 * A half-filled form has the shape of its command, but not yet its limits: a name may be empty, a number too large,
 * or a line end in a space. So checks and tidying are skipped, while defaults still fill in what an upgrade has added.
 */
const SHAPE_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { skipChecks: true };

export function parseDraft<T>(schema: z.ZodType<T>, stored: unknown): z.ZodSafeParseResult<T> {
  return schema.safeParse(stored, SHAPE_ONLY);
}

const NEVER_TYPED = ['type', 'kind', 'id', 'picture', 'portrait', 'character'];

/** All the text in a value of any shape, a line for each field. */
export function wordsIn(stored: unknown): string[] {
  if (typeof stored === 'string') return stored.trim() ? [stored] : [];
  if (typeof stored !== 'object' || stored === null) return [];
  return Object.entries(stored).flatMap(([key, value]) => (NEVER_TYPED.includes(key) ? [] : wordsIn(value)));
}
