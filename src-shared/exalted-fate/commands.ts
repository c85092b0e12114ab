import { z } from 'zod';
import { countField, sideField } from '../conflicts';
import { idField, LIMITS, lineField, nameField, wholeField } from '../fields';
import { aspectRefSchema, rollSchema, sideSchema, strengthField } from './rolls';
import { charmDesignSchema, MOST, sheetSchema } from './sheet';
import { POOLS, POWERS, TRAITS, USES } from './terms';

export const MOST_POINTS = {
  fate: 99,
  essence: 999,
  stress: 30,
  experience: 200,
  uses: 99,
  freeTags: 9,
} as const;

const about = z.object({ character: idField });
const invoking = about.extend({ aspect: aspectRefSchema });
const told = (what: string, ask: string): z.ZodString => lineField(what).min(1, ask);
const stress = wholeField('Stress', 0, MOST_POINTS.stress);
const freeTags = wholeField('The number of free tags', 0, MOST_POINTS.freeTags);

const raiseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('trait'), trait: z.enum(TRAITS) }),
  z.object({ kind: z.literal('pool'), pool: z.enum(POOLS) }),
  z.object({ kind: z.literal('expert'), id: idField }),
  z.object({ kind: z.literal('new-expert'), name: nameField('An Expert Pool') }),
]);

export const commandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('create-character'),
    sheet: sheetSchema,
    count: countField,
    /** The side that they join, if there is a conflict. */
    side: sideField.nullable().default(null),
  }),
  about.extend({ type: z.literal('duplicate-character') }),
  about.extend({ type: z.literal('edit-character'), sheet: sheetSchema }),
  about.extend({ type: z.literal('remove-character') }),
  about.extend({
    type: z.literal('correct'),
    fate: wholeField('FATE', 0, MOST_POINTS.fate).optional(),
    essence: wholeField('Essence', 0, MOST_POINTS.essence).optional(),
    experience: wholeField('Experience', 0, MOST_POINTS.experience).optional(),
    stress: z.partialRecord(z.enum(TRAITS), stress).default({}),
    uses: z.partialRecord(z.enum(USES), wholeField('A number of uses', 0, MOST_POINTS.uses)).default({}),
  }),

  rollSchema.extend({ type: z.literal('roll') }),
  rollSchema.extend({ type: z.literal('hand-over') }),
  z.object({ type: z.literal('withdraw-roll') }),
  z.object({ type: z.literal('repeat-roll') }),
  invoking.extend({ type: z.literal('reroll') }),
  z.object({ type: z.literal('keep'), withStress: z.boolean().default(false) }),
  z.object({
    type: z.literal('recapture'),
    essence: wholeField('The Essence recaptured', 0, MOST.spellCost),
  }),
  z.object({ type: z.literal('impose-aspects'), aspects: z.array(nameField('An Aspect')).max(MOST.listed) }),
  z.object({ type: z.literal('take-stress'), trait: z.enum(TRAITS), stress }),
  about.extend({ type: z.literal('win-decadence'), own: z.boolean() }),
  z.object({
    type: z.literal('set-sides'),
    /** In the order that they act. */
    fighters: z.array(z.object({ id: idField, side: sideField })).max(MOST.characters),
  }),
  sideSchema.extend({ type: z.literal('set-defence'), against: z.enum(TRAITS) }),
  about.extend({ type: z.literal('pass') }),
  z.object({ type: z.literal('next-round') }),
  z.object({ type: z.literal('end-rounds') }),

  invoking.extend({ type: z.literal('declare'), text: told('A fact', 'Say what the fact is.') }),
  invoking.extend({
    type: z.literal('invoke-dramatically'),
    text: told('An effect', 'Say what the invocation does.'),
    lock: z.boolean().default(false),
  }),
  about.extend({ type: z.literal('lock'), effect: idField }),
  invoking.extend({
    type: z.literal('compel'),
    text: told('A compel', 'Say what trouble the Aspect brings.'),
  }),
  about.extend({ type: z.literal('refresh-fate') }),
  about.extend({ type: z.literal('refresh-essence') }),
  about.extend({ type: z.literal('decline-breeding') }),
  z.object({
    type: z.literal('place-aspect'),
    name: nameField('An Aspect'),
    on: idField.nullable().default(null),
    freeTags: freeTags.default(0),
    lasting: z.boolean().default(false),
  }),
  z.object({ type: z.literal('change-aspect'), id: idField, name: nameField('An Aspect'), freeTags }),
  z.object({ type: z.literal('remove-aspect'), id: idField }),
  z.object({ type: z.literal('tell-secret'), id: idField }),

  about.extend({
    type: z.literal('use-charm'),
    charm: idField,
    strength: strengthField,
    conferOn: z.array(idField).max(MOST.listed).default([]),
  }),
  about.extend({
    type: z.literal('use-power'),
    power: z.enum(POWERS),
    text: lineField('That description', LIMITS.name).default(''),
    /** Where an Aspect goes: on a character, on the user's troops, or with neither on the scene. */
    on: idField.nullable().default(null),
    troops: z.boolean().default(false),
    brief: z.boolean().default(false),
  }),
  about.extend({ type: z.literal('end-effect'), effect: idField }),
  z.object({ type: z.literal('dismiss'), conjured: idField }),

  about.extend({
    type: z.literal('earn-experience'),
    text: told('An accomplishment', 'Write what was accomplished this session.'),
    /** It is for the session that has just ended. */
    late: z.boolean().default(false),
  }),
  about.extend({ type: z.literal('advance'), raise: raiseSchema }),
]);

export const querySchema = z.discriminatedUnion('type', [
  rollSchema.extend({ type: z.literal('roll') }),
  z.object({ type: z.literal('sheet'), character: idField.nullable().default(null), sheet: sheetSchema }),
  charmDesignSchema.extend({ type: z.literal('charm') }),
  z.object({ type: z.literal('starting-points') }),
]);

export type ExaltedCommand = z.infer<typeof commandSchema>;
export type CommandOf<Type extends ExaltedCommand['type']> = Extract<ExaltedCommand, { type: Type }>;
/** A command as it is sent, which may leave out whatever has a default. */
export type ExaltedOrder = z.input<typeof commandSchema>;
export type ExaltedQuery = z.infer<typeof querySchema>;
export type Raise = z.infer<typeof raiseSchema>;
