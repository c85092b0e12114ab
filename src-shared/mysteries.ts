import { z } from 'zod';
import { idField, lineField, nameField } from './fields';
import type { TableCard } from './table';

export const CANDIDATES = { least: 3, most: 12 } as const;

export interface Candidate {
  name: string;
  /** Set when it is one of the campaign's subjects, and not only words. */
  subject?: string;
  /** It has been merged with an earlier candidate, which stands for both. This is never saved. */
  double?: true;
}

/** Candidates are known by their place in the list. */
export interface Clue {
  cleared: number;
  /** It says how. */
  card: TableCard;
}

/** What had been seen and taken back. */
export type Peek = 'clue' | 'truth';

export const PEEKS: Record<Peek, string> = {
  clue: 'A clue was seen, and then taken back.',
  truth: 'The truth was seen, and the accusation taken back.',
};

export interface Mystery {
  id: string;
  question: string;
  candidates: Candidate[];
  clues: Clue[];
  /** Null while it is sealed. */
  opened: { accused: number; truth: number; peek?: Peek } | null;
}

export interface MysteryView extends Mystery {
  peek: Peek | null;
  whyNoClue: string | null;
}

const mystery = idField;

export const mysteryCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('seal'),
    question: lineField('A mystery’s question', 200).min(1, 'A mystery needs a question.'),
    candidates: z
      .array(z.union([z.object({ subject: idField }), z.object({ name: nameField('A candidate') })]))
      .min(CANDIDATES.least, `A mystery needs at least ${CANDIDATES.least} candidates.`)
      .max(CANDIDATES.most, `A mystery can have at most ${CANDIDATES.most} candidates.`),
  }),
  z.object({ type: z.literal('clue'), mystery }),
  z.object({ type: z.literal('accuse'), mystery, candidate: z.int().min(0) }),
  z.object({ type: z.literal('remove'), mystery }),
]);

export type MysteryCommand = z.infer<typeof mysteryCommandSchema>;
