import { z } from 'zod';
import type { Card, CardId, Orientation } from './cards';
import { idField, lineField } from './fields';
import { mysteryCommandSchema, type MysteryView } from './mysteries';

/** From the least likely to the most. `even` is the book's oracle. */
export const LIKELIHOODS = ['barely-possible', 'unlikely', 'even', 'likely', 'almost-certain'] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];

export const LIKELIHOOD_NAMES: Record<Likelihood, string> = {
  'barely-possible': 'Barely possible',
  unlikely: 'Unlikely',
  even: 'Even',
  likely: 'Likely',
  'almost-certain': 'Almost certain',
};

/** House rule: how many cards are drawn, and which way up any one of them settles the question. */
export const LIKELIHOOD_DRAWS: Record<Likelihood, { cards: number; any: Orientation }> = {
  'barely-possible': { cards: 3, any: 'night' },
  unlikely: { cards: 2, any: 'night' },
  even: { cards: 1, any: 'day' },
  likely: { cards: 2, any: 'day' },
  'almost-certain': { cards: 3, any: 'day' },
};

/** A subject whose card lies in the reading. */
export interface Returning {
  subject: string;
  name: string;
  card: Card;
  /** Only this seat is told, so there is no bringing them back in the open. */
  secret: boolean;
  broughtBack: boolean;
  /** What the game offers for bringing them back. */
  awards: string[];
}

/** The cards that the oracle has turned up most, of all that it has. */
export interface Recurring {
  drawn: number;
  cards: { card: CardId; count: number }[];
}

export interface OracleView {
  /** The exact chance of a yes if it were asked now, from 0 to 1, or null with no card left to draw. */
  chances: Record<Likelihood, number> | null;
  /** Answers can come with "and", "but" or someone involved. */
  twists: boolean;
  returning: Returning[];
  /** Behind a screen, only those that were sealed there. */
  mysteries: MysteryView[];
}

export const oracleCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-twists'), on: z.boolean() }),
  z.object({ type: z.literal('test-scene'), expected: lineField('What you expect') }),
  z.object({ type: z.literal('bring-back'), subject: idField, award: z.int().min(0).nullable() }),
  z.object({ type: z.literal('mystery'), command: mysteryCommandSchema }),
]);

export type OracleCommand = z.infer<typeof oracleCommandSchema>;
