import { z } from 'zod';
import { idField } from '../fields';
import { adventureSchema } from './model';

const place = z.int().min(0);

/** Players name things by their place in the view, because an id could hint at what lies ahead. */
export const adventureCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('load'), adventure: adventureSchema, shelve: z.boolean().optional() }),
  /** `shelved` is its id on the shelf, which may be a new one. Without it, this is the one being played. */
  z.object({ type: z.literal('save'), adventure: adventureSchema, shelved: idField.optional() }),
  /** It goes on the shelf, as does one that another takes the place of. */
  z.object({ type: z.literal('remove') }),
  z.object({ type: z.literal('take-down'), shelved: idField }),
  z.object({ type: z.literal('delete'), shelved: idField }),
  z.object({ type: z.literal('take'), hero: place }),
  z.object({ type: z.literal('begin') }),
  z.object({ type: z.literal('choose'), choice: place }),
  z.object({ type: z.literal('return'), reached: place }),
  z.object({ type: z.literal('read-on') }),
  z.object({ type: z.literal('reveal'), part: idField }),
]);

export type AdventureCommand = z.infer<typeof adventureCommandSchema>;
