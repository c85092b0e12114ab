import { z } from 'zod';
import type { DieColour } from './dice';
import { cardField } from './fields';

export interface DieWanted {
  sides: number;
  colour?: DieColour;
  /** Its highest face is rolled again and added. */
  explodes: boolean;
}

/** The handful that will be wanted next, which can be entered along with this one. */
export interface NextDice {
  purpose: string;
  dice: DieWanted[];
}

/** What the table must draw or roll before a command can go on. `at` counts the entries that came before it. */
export type Wanted = { at: number; purpose: string } & (
  | {
      kind: 'card';
      /** The rules have just shuffled cards back, so the real deck must have them too. */
      shuffled: boolean;
      /** Why the card that was entered cannot be the one. */
      clash: { message: string; inDiscards: boolean } | null;
    }
  | { kind: 'dice'; about?: string; dice: DieWanted[]; next?: NextDice }
);

const MOST_ENTRIES = 200;
export const MOST_EXPLOSIONS = 50;

const entrySchema = z.union([
  z.literal('app'),
  z.object({
    card: cardField,
    fromDiscards: z.boolean().optional(),
  }),
  z.object({ faces: z.array(z.array(z.int()).max(MOST_EXPLOSIONS + 1)).max(MOST_ENTRIES) }),
]);

/** What happened on the real table, in the order that it was asked for. `app` leaves that one to Wheelhouse. */
export const enteredField = z.array(entrySchema).max(MOST_ENTRIES);

export type Entered = z.infer<typeof enteredField>;
