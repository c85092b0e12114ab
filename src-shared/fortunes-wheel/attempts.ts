import { z } from 'zod';
import { idField, LIMITS, lineField, nameField, wholeField } from '../fields';
import { assignedOrDrawn, elementField, MOST } from './fields';

const ids = z.array(idField).max(500).default([]);
const modifier = wholeField('A one-off edge or distraction', -MOST, MOST).default(0);

/** How one character goes about an action. */
export const approach = z.object({
  character: z.string('Choose a character.').min(1, 'Choose a character.').max(200),
  skill: nameField('A skill').optional(),
  facet: nameField('A facet').optional(),
  edges: ids,
  /** Distractions that do not bear on this action. */
  ignoring: ids,
  modifier,
  /** False for a side that takes no card. */
  card: z.boolean().default(true),
});

export const stance = approach.extend({ element: elementField });

/** `element` is what the opposition resists with. A spell chooses that itself. */
const opposition = z.discriminatedUnion('kind', [
  stance.extend({
    kind: z.literal('character'),
    /** The defender has the say, starting from what they used last. Only the Element and the modifier are the attacker's. */
    chooses: z.boolean().optional(),
  }),
  z.object({
    kind: z.literal('stranger'),
    name: nameField('A stranger'),
    element: elementField,
    modifier,
    card: z.boolean().default(true),
  }),
  z.object({
    kind: z.literal('difficulty'),
    name: lineField('An obstacle’s name', LIMITS.name).default(''),
    value: assignedOrDrawn('The difficulty'),
    modifier,
    card: z.boolean().default(false),
  }),
  z.object({ kind: z.literal('edge'), edge: idField, modifier, card: z.boolean().default(false) }),
]);

/** Damage hits the Element that the loser used, another Element, or nothing. */
export const harmField = z.union([z.enum(['used', 'none']), elementField]);

/** The four ways to begin an action. */
export const ATTEMPTS = [
  z.object({
    type: z.literal('act'),
    purpose: lineField('What is attempted', 200).default(''),
    actor: stance,
    opposition,
    harm: harmField.default('used'),
    /** An attack on an unwilling victim, which earns their blood in place of the margin. */
    sacrifice: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('heal'),
    actor: stance,
    patient: idField,
    element: elementField,
  }),
  z.object({
    type: z.literal('work'),
    task: idField,
    /** Without an Element, the maker uses the one that is being built. */
    actor: approach.extend({ element: elementField.optional() }),
  }),
  z.object({
    type: z.literal('cast'),
    spell: idField,
    actor: approach,
    opposition,
    harm: harmField.default('used'),
  }),
] as const;

export const attemptSchema = z.discriminatedUnion('type', ATTEMPTS);

export type Attempt = z.output<typeof attemptSchema>;
export type AttemptInput = z.input<typeof attemptSchema>;
export type Approach = z.output<typeof approach>;
export type Stance = z.output<typeof stance>;
export type Opposition = z.output<typeof opposition>;
export type Harm = z.output<typeof harmField>;
