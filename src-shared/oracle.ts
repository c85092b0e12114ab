import { z } from 'zod';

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

export interface OracleView {
  /** The exact chance of a yes if it were asked now, from 0 to 1, or null with no card left to draw. */
  chances: Record<Likelihood, number> | null;
  /** Answers can come with "and", "but" or someone involved. */
  twists: boolean;
}

export const oracleCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-twists'), on: z.boolean() }),
]);

export type OracleCommand = z.infer<typeof oracleCommandSchema>;
