import { z } from 'zod';
import { idField, LIMITS, lineField, nameField, wholeField } from '../fields';
import { pictureField } from '../pictures';
import {
  ACTION_POOLS,
  DRAGON_ELEMENTS,
  ELEMENT_TERMS,
  ROLLED_POOLS,
  SCHOOL_TERMS,
  SCHOOLS,
  TRAITS,
} from './terms';

/** How much a sheet can hold. What a new character may have is a matter for the budgets. */
export const MOST = {
  characters: 2_000,
  traitDice: 20,
  pips: 3,
  poolDice: 12,
  monk: 7,
  age: 9_999,
  listed: 60,
  charmEssence: 3,
  spellCost: 100,
  bindings: 5,
} as const;

export const LEAST_SPELL_COST = 10;

export const ORDINARY_TRAITS = { body: 2, mind: 2, spirit: 2 } as const;

/** Ids are chosen by whoever writes the sheet, and need only differ within their list. */
function listOf<Item extends z.ZodType<{ id: string }>>(
  item: Item,
  what: string,
): z.ZodDefault<z.ZodArray<Item>> {
  return z
    .array(item)
    .max(MOST.listed, `A sheet holds at most ${MOST.listed} ${what}.`)
    .refine(
      (items) => new Set(items.map(({ id }) => id)).size === items.length,
      `One of the ${what} is listed twice.`,
    )
    .default([]);
}

const essenceOn = (what: string): z.ZodDefault<z.ZodInt> =>
  wholeField(`The Essence spent on ${what}`, 0, MOST.charmEssence).default(0);

/** The Essence put into each effect. `scarlet` and `ebon` are the two sorts of Amplify. */
const effectsSchema = z.object({
  scarlet: essenceOn('Amplify'),
  ebon: essenceOn('Amplify'),
  heighten: essenceOn('Heightened Bonus'),
  range: essenceOn('Range'),
  miracle: essenceOn('a Miracle'),
  swap: essenceOn('Swap'),
});

export const charmDesignSchema = z.object({
  effects: effectsSchema,
  confer: z.boolean().default(false),
  /** The skill that it serves, or any. A Charm for the Monk pool is an Immaculate Charm. */
  pool: z.enum(ROLLED_POOLS).nullable().default(null),
  /** The pool that a Swap replaces. */
  insteadOf: z.enum(ACTION_POOLS).nullable().default(null),
});

const charmSchema = charmDesignSchema.extend({
  id: idField,
  name: nameField('A Charm'),
  quirk: lineField('What a Charm does').default(''),
});

const comboSchema = z.object({
  id: idField,
  name: nameField('A Combo'),
  charms: z.array(idField).min(2, 'A Combo needs at least two Charms.').max(MOST.listed),
});

const spellSchema = z.object({
  id: idField,
  name: nameField('A spell'),
  cost: wholeField('A spell’s Essence cost', LEAST_SPELL_COST, MOST.spellCost),
  effect: lineField('A spell’s effect').default(''),
  aspects: z
    .array(nameField('An Aspect'))
    .max(MOST.listed, `A spell lists at most ${MOST.listed} Aspects.`)
    .default([]),
  targets: z.enum([...TRAITS, 'conjuring']),
  harms: z.boolean().default(false),
  fire: z.boolean().default(false),
  /** The Mind rolls that it takes to bind what is conjured. */
  bindings: wholeField('The number of binding rolls', 0, MOST.bindings).default(0),
});

const dice = (what: string): z.ZodInt => wholeField(what, 1, MOST.traitDice);
const pips = wholeField('A Trait’s pips', 0, MOST.pips).default(0);
const pool = (what: string, most: number = MOST.poolDice): z.ZodDefault<z.ZodInt> =>
  wholeField(what, 0, most).default(0);

export const sheetSchema = z.object({
  name: nameField('A character'),
  /** One of the Dragon-Blooded, with budgets, FATE and Essence. Anyone else is a quick opponent. */
  chosen: z.boolean().default(true),
  player: z.boolean().default(true),
  portrait: pictureField.nullable().default(null),
  age: wholeField('Age', 1, MOST.age).nullable().default(null),
  element: z.enum(DRAGON_ELEMENTS).nullable().default(null),
  school: z.enum(SCHOOLS).nullable().default(null),
  schoolSpecialty: lineField('A Specialty', LIMITS.name).default(''),
  traits: z.object({ body: dice('Body'), mind: dice('Mind'), spirit: dice('Spirit') }),
  pips: z.object({ body: pips, mind: pips, spirit: pips }).prefault({}),
  pools: z
    .object({
      assassin: pool('Assassin'),
      courtier: pool('Courtier'),
      emissary: pool('Emissary'),
      scholar: pool('Scholar'),
      soldier: pool('Soldier'),
      monk: pool('Immaculate Monk', MOST.monk),
      sorcerer: pool('Sorcerer'),
    })
    .prefault({}),
  /** Lets Sorcerer pass 6 dice. */
  artifact: z.boolean().default(false),
  styles: z.array(z.enum(DRAGON_ELEMENTS)).max(DRAGON_ELEMENTS.length).default([]),
  experts: listOf(
    z.object({
      id: idField,
      name: nameField('An Expert Pool'),
      dice: wholeField('An Expert Pool', 1, MOST.poolDice),
    }),
    'Expert Pools',
  ),
  specialties: listOf(z.object({ id: idField, name: nameField('A Specialty') }), 'Specialties'),
  aspects: listOf(
    z.object({ id: idField, name: nameField('An Aspect'), breeding: z.boolean().default(false) }),
    'Aspects',
  ),
  charms: listOf(charmSchema, 'Charms'),
  combos: listOf(comboSchema, 'Combos'),
  spells: listOf(spellSchema, 'spells'),
});

/** What a player writes down. What comes and goes in play, such as stress, is kept beside it. */
export type Sheet = z.infer<typeof sheetSchema>;
export type CharmDesign = z.infer<typeof charmDesignSchema>;
export type CharmEffects = CharmDesign['effects'];
export type Charm = z.infer<typeof charmSchema>;
export type Combo = z.infer<typeof comboSchema>;
export type Spell = z.infer<typeof spellSchema>;

/** Whether they have a seat in group play, and earn experience. */
export function isPlayers({ chosen, player }: Sheet): boolean {
  return chosen && player;
}

/** "Water · Spiral Academy", and then "aged 34" if it is given the age. */
export function lineageOf({ element, school }: Sheet, age?: Sheet['age']): string {
  return [element && ELEMENT_TERMS[element].name, school && SCHOOL_TERMS[school].name, age && `aged ${age}`]
    .filter(Boolean)
    .join(' · ');
}
