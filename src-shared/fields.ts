import { z } from 'zod';
import { CARD_IDS, ORIENTATIONS } from './cards';
import { refuse } from './outcome';
import { figure } from './words';

export const LIMITS = { name: 120, line: 1_000, writing: 200_000, pictureBytes: 16_000_000 } as const;

/** One line of the player's text, which may be empty. `what` starts a sentence: "A question". */
export function lineField(what: string, limit: number = LIMITS.line): z.ZodString {
  return z
    .string(`${what} must be text.`)
    .max(limit, { error: () => `${what} can be at most ${figure(limit)} characters long.`, abort: true })
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

/** `what` starts a sentence: "A character". */
export function nameField(what: string): z.ZodString {
  return lineField(`${what}’s name`, LIMITS.name).min(1, `${what} needs a name.`);
}

/** `what` starts a sentence: "The target". */
export function wholeField(what: string, least: number, most: number): z.ZodInt {
  const error = { error: () => `${what} must be a whole number from ${figure(least)} to ${figure(most)}.` };
  return z.int(error).min(least, error).max(most, error);
}

export const idField = z.string().min(1).max(200);

export const cardIdField = z.literal(CARD_IDS, 'There is no such card.');

export const cardField = z.object({ id: cardIdField, orientation: z.enum(ORIENTATIONS) });

export const writingField = z.string().max(LIMITS.writing, {
  error: () => `One entry holds at most ${figure(LIMITS.writing)} characters. Split it in two.`,
});

/** Refuses with the field's own sentence. Only a program can trip a field that has none. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input, {
    error: () => 'Wheelhouse did not understand that request, so nothing was changed.',
  });
  return parsed.success ? parsed.data : refuse('invalid', parsed.error.issues[0]?.message ?? '');
}
