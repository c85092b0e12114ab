import { z } from 'zod';
import { ORIENTATIONS, SUITS } from '../cards';
import { countField, sideField } from '../conflicts';
import { cardField, cardIdField, idField, LIMITS, lineField, nameField, wholeField } from '../fields';
import { pictureField } from '../pictures';
import { ATTEMPTS, attemptSchema, harmField, stance } from './attempts';
import { AWARD_IDS } from './awards';
import { assignedOrDrawn, eachElement, elementField } from './fields';
import { MOST, MOST_FORTUNE } from './fields';
import { NATURES, SPELL_FORMS, TIME_UNITS, TOP_FACET, TOP_SCORE, TOP_SKILL, USUAL_CEILING } from './sheets';

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

const character = idField;
const item = idField;
const element = elementField;
/** Who pays. */
const by = z.string('Choose who pays.').min(1, 'Choose who pays.').max(200);
const owner = idField.nullable();
const name = nameField('A character');
const role = lineField('A role', LIMITS.name);
const nature = z.enum(NATURES);
/** The conflict that is under way. */
const joins = z.boolean().optional();
const properties = eachElement(wholeField('Each Element', 0, TOP_SCORE));
const propertiesOrDrawn = eachElement(z.union([z.literal('draw'), properties.shape.fire]));
const spellDesign = { effect: lineField('A spell’s effect').default(''), master: element, target: element };
const unit = z.enum(TIME_UNITS).default('hour');
export const MOST_FIGHTERS = 20;
export const TOO_MANY_FIGHTERS = `A conflict holds at most ${MOST_FIGHTERS} characters.`;
/** Without a side, players' characters are the party and the rest are foes. */
const fighter = z.object({ character, element, edge: idField.optional(), side: sideField.optional() });
const entrants = {
  fighters: z.array(fighter).max(MOST_FIGHTERS, TOO_MANY_FIGHTERS),
  /** They join the cast, and the conflict after everyone else. */
  strangers: z
    .array(
      z.object({ name: nameField('A stranger'), element, side: sideField.optional(), count: countField }),
    )
    .max(MOST_FIGHTERS, TOO_MANY_FIGHTERS)
    .default([]),
};

const CHARACTERS = [
  command('create-character', { name, role: role.default(''), player: z.boolean().default(true) }),
  command('rotate', { direction: z.enum(['clockwise', 'anticlockwise']) }),
  command('gift', { element }),
  command('draw-detail', { element }),
  command('finish-creation', { fortune: z.boolean().default(true) }),
  command('enter-character', {
    name,
    role: role.default(''),
    nature: nature.default('person'),
    player: z.boolean().default(true),
    scores: eachElement(wholeField('Each Element', 1, MOST).nullable()),
    fortune: wholeField('Fortune', 0, MOST_FORTUNE).nullable(),
    ceiling: wholeField('The Fortune ceiling', 1, MOST_FORTUNE).default(USUAL_CEILING),
    count: countField,
    joins,
  }),
  command('add-stranger', { name, nature: nature.default('person'), count: countField, joins }),
  command('duplicate', { character, count: countField }),
  command('edit-character', {
    character,
    name: name.optional(),
    role: role.optional(),
    nature: nature.optional(),
    player: z.boolean().optional(),
    portrait: pictureField.nullable().optional(),
  }),
  command('remove-character', { character }),
  command('reveal-element', { character, element, score: assignedOrDrawn('An Element', 1) }),
  command('draw-fortune', { character, points: wholeField('Fortune', 0, USUAL_CEILING).optional() }),
  command('deal-hand', { character }),
  command('return-hand', { character }),
  command('character-spread', { character, subject: lineField('The subject', LIMITS.name) }),
  command('set-skill', {
    character,
    element,
    name: nameField('A skill'),
    points: wholeField('A skill', 0, TOP_SKILL),
  }),
  command('set-facets', {
    character,
    element,
    facets: z
      .array(z.object({ name: nameField('A facet'), modifier: wholeField('A facet', -TOP_FACET, TOP_FACET) }))
      .max(8, 'An Element can have at most 8 facets.'),
  }),
  command('add-equipment', { character, name: nameField('A piece of equipment') }),
  command('drop-equipment', { character, name: nameField('A piece of equipment') }),
] as const;

const EDGES_AND_SCENES = [
  command('add-edge', { name: nameField('An edge'), owner, properties: propertiesOrDrawn }),
  command('give-item', { item, to: owner }),
  command('edit-item', {
    item,
    name: nameField('An item'),
    effect: lineField('A spell’s effect').optional(),
  }),
  command('use-item', { item, element }),
  command('fix-item', { item, by, element: element.optional() }),
  command('remove-item', { item }),
  command('add-distraction', {
    name: nameField('A distraction'),
    value: assignedOrDrawn('A distraction'),
    on: owner,
  }),
  command('lift-distraction', { distraction: idField }),
  command('explore-place', { name: nameField('A place') }),
  command('go-to', { place: owner }),
  command('set-dampening', { place: owner, value: assignedOrDrawn('Dampening') }),
] as const;

const ACTIONS = [
  ...ATTEMPTS,
  command('again', {}),
  command('choose-card', { card: z.union([z.literal('blind'), cardIdField]) }),
  /** A card that the laptop does not show. `anyway` takes a real one that should be among the discards. */
  command('name-card', { card: cardField, anyway: z.boolean().default(false) }),
  command('defend', stance.shape),
  command('withdraw', {}),
  command('settle', {
    shrug: wholeField('Shrugging', 0, MOST_FORTUNE).default(0),
    harm: harmField.optional(),
  }),
  command('restore', { character, element, points: wholeField('The energy restored', 1, MOST), by }),
  command('rest', { character }),
  command('begin-conflict', entrants),
  command('join-conflict', fighter.shape),
  command('reinforce', entrants),
  command('change-side', { character, side: sideField }),
  command('leave-conflict', { character }),
  command('pass', {}),
  command('stop-conflict', {}),
  command('begin-task', {
    name: nameField('What is being made'),
    maker: character,
    product: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('edge') }),
      z.object({ kind: z.literal('spell'), ...spellDesign }),
    ]),
    aims: properties,
    unit,
  }),
  command('begin-repair', { item, maker: character, unit }),
  command('finish-task', { task: idField }),
  command('abandon-task', { task: idField }),
] as const;

const MAGIC_AND_FORTUNE = [
  command('add-spell', {
    name: nameField('A spell'),
    owner,
    ...spellDesign,
    properties: propertiesOrDrawn,
    form: z.enum(SPELL_FORMS),
  }),
  command('keep-spell', { item, form: z.enum(SPELL_FORMS) }),
  command('sacrifice', {
    by,
    victim: character,
    damage: wholeField('The damage', 1, MOST),
    /** Left out, only the caster and their own side are willing. An enemy in a conflict never is. */
    willing: z.boolean().optional(),
  }),
  command('enchant-edge', { item, by, element, points: wholeField('The points added', 1, TOP_SCORE) }),
  command('find-edge', { name: nameField('An edge'), by, properties, fix: z.boolean().default(false) }),
  command('enchant-card', { by, card: cardIdField, into: cardField }),
  command('award', { character, award: z.enum(AWARD_IDS) }),
  command('advance', {
    character,
    element,
    suit: z.enum(SUITS).optional(),
    orientation: z.enum(ORIENTATIONS).optional(),
  }),
  command('correct', {
    figure: z.discriminatedUnion('of', [
      z.object({ of: z.enum(['score', 'energy']), character, element }),
      z.object({ of: z.enum(['fortune', 'ceiling', 'initiative']), character }),
      z.object({ of: z.enum(['property', 'full-property']), item, element }),
      z.object({ of: z.enum(['progress', 'aim']), task: idField, element }),
      z.object({ of: z.literal('time'), task: idField }),
      z.object({ of: z.literal('distraction'), distraction: idField }),
      z.object({ of: z.literal('total'), side: z.enum(['actor', 'opposition']) }),
    ]),
    value: wholeField('The number', -MOST_FORTUNE, MOST_FORTUNE),
  }),
] as const;

export const fortunesCommandSchema = z.discriminatedUnion('type', [
  ...CHARACTERS,
  ...EDGES_AND_SCENES,
  ...ACTIONS,
  ...MAGIC_AND_FORTUNE,
]);

/** As a window sends it, with whatever has a default left out. */
export type FortunesCommand = z.input<typeof fortunesCommandSchema>;
export type CheckedCommand = z.output<typeof fortunesCommandSchema>;
export type CommandOf<Type extends CheckedCommand['type']> = Extract<CheckedCommand, { type: Type }>;
export type Figure = CommandOf<'correct'>['figure'];

export const fortunesQuerySchema = z.discriminatedUnion('type', [
  command('odds', { attempt: attemptSchema }),
]);

export type FortunesQuery = z.input<typeof fortunesQuerySchema>;
export type CheckedQuery = z.output<typeof fortunesQuerySchema>;
