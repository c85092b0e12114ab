import { z } from 'zod';
import { idField, LIMITS, lineField, wholeField } from '../fields';
import { MOST } from './sheet';
import { DRAGON_ELEMENTS, ROLLED_POOLS, TRAITS } from './terms';

/** Scarlet and Ebon dice in one roll, after bonus and penalty have cancelled. */
export const MOST_DICE = 60;
export const MOST_TARGET = 999;

/** No owner means an Aspect of the scene. */
export const aspectRefSchema = z.object({ owner: idField.nullable(), id: idField });

/** A Charm with a single effect can be used at any strength. */
export const strengthField = wholeField('A Charm’s Essence', 1, MOST.charmEssence).optional();

const sourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pool'), pool: z.enum(ROLLED_POOLS) }),
  z.object({ kind: z.literal('expert'), id: idField }),
  z.object({ kind: z.literal('specialty'), id: idField }),
  aspectRefSchema.extend({ kind: z.literal('aspect') }),
  z.object({ kind: z.literal('charm'), id: idField, strength: strengthField }),
  z.object({ kind: z.literal('held'), id: idField }),
  z.object({ kind: z.literal('helper'), character: idField, trait: z.enum(TRAITS) }),
  z.object({ kind: z.literal('bonus'), dice: wholeField('The number of bonus dice', 0, MOST_DICE) }),
  z.object({ kind: z.literal('penalty'), dice: wholeField('The number of penalty dice', 0, MOST_DICE) }),
  z.object({ kind: z.literal('stunt'), setback: lineField('A setback', LIMITS.name) }),
  z.object({ kind: z.literal('decadence'), own: z.boolean() }),
  z.object({ kind: z.literal('leap') }),
  z.object({ kind: z.literal('wood'), die: z.enum(['scarlet', 'bonus']) }),
  z.object({ kind: z.literal('meditation') }),
  z.object({ kind: z.literal('disciple') }),
  z.object({ kind: z.literal('vermilion-master') }),
  z.object({ kind: z.literal('style'), element: z.enum(DRAGON_ELEMENTS) }),
  z.object({ kind: z.literal('art-of-war') }),
  z.object({ kind: z.literal('irresistible-commentary') }),
]);

export const sideSchema = z.object({
  character: idField,
  trait: z.enum(TRAITS),
  sources: z.array(sourceSchema).max(100, 'A roll can draw on at most 100 things.').default([]),
});

const oppositionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('target'), target: wholeField('The target', 1, MOST_TARGET) }),
  sideSchema.extend({ kind: z.literal('opponent') }),
  z.object({
    kind: z.literal('resistance'),
    dice: wholeField('The number of resistance dice', 1, MOST_DICE),
  }),
  /** A Jade Master's attack on their own stress. */
  z.object({ kind: z.literal('stress'), trait: z.enum(TRAITS) }),
  /** A roll to bind what a spell has conjured. */
  z.object({ kind: z.literal('conjured'), id: idField }),
]);

/** What Earth and Fire Anima Powers care about. */
export const CIRCUMSTANCES = ['close-combat', 'being-moved', 'magical-fire'] as const;

export const rollSchema = z.object({
  purpose: lineField('What a roll is for', LIMITS.name).default(''),
  actor: sideSchema,
  against: oppositionSchema,
  /** In a conflict, the Trait on which the loser takes stress. */
  conflict: z.enum(TRAITS).nullable().default(null),
  circumstances: z.array(z.enum(CIRCUMSTANCES)).max(CIRCUMSTANCES.length).default([]),
  /** Body against Body, with Body at stake, is close combat unless this says otherwise. */
  distant: z.boolean().optional(),
  spell: idField.nullable().default(null),
});

export type AspectRef = z.infer<typeof aspectRefSchema>;
/** Something that a roll draws on, besides its Trait. */
export type Source = z.infer<typeof sourceSchema>;
export type SourceOf<Kind extends Source['kind']> = Extract<Source, { kind: Kind }>;
export type Side = z.infer<typeof sideSchema>;
export type Opposition = z.infer<typeof oppositionSchema>;
export type Circumstance = (typeof CIRCUMSTANCES)[number];
export type RollRequest = z.infer<typeof rollSchema>;
export type OpposedRoll = RollRequest & { against: { kind: 'opponent' } };

/** A roll takes one source for each slot: one Action Pool, say, but any number of different Specialties. */
export function slotOf(source: Source): string {
  switch (source.kind) {
    case 'specialty':
    case 'held':
      return JSON.stringify([source.kind, source.id]);
    case 'aspect':
      return JSON.stringify([source.kind, source.owner, source.id]);
    case 'helper':
      return JSON.stringify([source.kind, source.character]);
    case 'meditation':
      return 'disciple';
    default:
      return source.kind;
  }
}
