import { z } from 'zod';
import { ORIENTATIONS } from './cards';
import { cardIdField, LIMITS, lineField } from './fields';
import { pictureField } from './pictures';

export const MEANING_LIMITS = { keywords: 40, keyword: LIMITS.name, text: 5_000 } as const;

const artField = z.partialRecord(cardIdField, pictureField);

const meaningField = z.object({
  keywords: z.array(lineField('A keyword', MEANING_LIMITS.keyword).min(1)).max(MEANING_LIMITS.keywords),
  text: lineField('A meaning', MEANING_LIMITS.text),
});

const meaningsField = z.partialRecord(cardIdField, z.partialRecord(z.enum(ORIENTATIONS), meaningField));

/** The campaign's picture for each card that has one of the player's own. */
export type Art = z.infer<typeof artField>;

/** Whatever is missing or empty here falls back to the standard meaning. */
export type OwnMeanings = z.infer<typeof meaningsField>;

/** Each replaces the whole set, so an empty one goes back to the standard. */
export const ownCardCommands = [
  z.object({ type: z.literal('set-art'), art: artField }),
  z.object({ type: z.literal('set-meanings'), meanings: meaningsField }),
] as const;
