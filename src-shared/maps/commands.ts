import { z } from 'zod';
import { idField, LIMITS, lineField, nameField } from '../fields';
import { tilesField } from '../pictures';
import { figure } from '../words';
import { MAP_SIDE, MOST_CELLS } from './grid';

export const MAP_LIMITS = {
  /** A picture's side, in pixels. */
  pixels: 8_000,
  maps: 200,
  pins: 1_000,
  strokes: 5_000,
  /** In one stroke. */
  points: 2_000,
  levels: 3,
} as const;

export const PENS = ['ink', 'red', 'water', 'wood', 'earth'] as const;
export type Pen = (typeof PENS)[number];

const along = z.int().min(0).max(MAP_SIDE);
const point = { x: along, y: along };
const side = z.int().min(1).max(MAP_SIDE);
const name = nameField('A map');

export const mapPictureSchema = z.object({
  width: side,
  height: side,
  /** Coarsest first. Each has the side of its tiles, and a file for each block. */
  levels: z
    .array(z.object({ pixels: z.int().min(1).max(1_000), files: z.array(tilesField).max(100) }))
    .min(1)
    .max(MAP_LIMITS.levels),
});

export type MapPicture = z.infer<typeof mapPictureSchema>;

const strokeSchema = z.object({
  pen: z.enum(PENS),
  size: z.int().min(1).max(400),
  line: z
    .array(z.tuple([along, along]))
    .min(1)
    .max(MAP_LIMITS.points, `One stroke can have at most ${figure(MAP_LIMITS.points)} points.`),
});

export type Stroke = z.infer<typeof strokeSchema>;
export type Line = Stroke['line'];

const map = idField;
const pin = idField;

/** What a pin stands for: a subject, or else just its label. `lettering` is words on the map with no pin. */
const marking = {
  subject: idField.nullable(),
  /** The name of a place to make, which is then its subject. */
  newPlace: nameField('A place'),
  label: lineField('A pin’s label', LIMITS.name),
  lettering: z.boolean(),
  secret: z.boolean(),
};

const onWeb = z.int().min(-100_000).max(100_000);

export const mapCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('add-map'),
    name,
    /** Without one, it is blank parchment. */
    picture: mapPictureSchema.optional(),
    /** The pin that it is inside. */
    pin: pin.optional(),
    secret: z.boolean().optional(),
    fogged: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('change-map'),
    map,
    name: name.optional(),
    pin: pin.nullish(),
    secret: z.boolean().optional(),
  }),
  z.object({ type: z.literal('remove-map'), map }),
  z
    .object(marking)
    .partial()
    .extend({ type: z.literal('add-pin'), map, ...point }),
  z
    .object({ ...marking, to: z.object(point) })
    .partial()
    .extend({ type: z.literal('change-pin'), map, pin }),
  z.object({ type: z.literal('remove-pin'), map, pin }),
  z.object({ type: z.literal('ink'), map, strokes: z.array(strokeSchema).min(1).max(MAP_LIMITS.strokes) }),
  z.object({ type: z.literal('erase'), map, strokes: z.array(idField).min(1).max(MAP_LIMITS.strokes) }),
  z.object({ type: z.literal('move-party'), map, ...point }),
  z.object({ type: z.literal('remove-stop'), map, stop: idField }),
  z.object({
    type: z.literal('set-fog'),
    map,
    covered: z.boolean(),
    /** Without them, the whole map. */
    cells: z
      .array(z.int().min(0))
      .max(MOST_CELLS ** 2)
      .optional(),
  }),
  z.object({
    type: z.literal('arrange-web'),
    cards: z.array(z.object({ subject: idField, x: onWeb, y: onWeb })).max(500),
  }),
  z.object({ type: z.literal('tidy-web') }),
]);

export type MapCommand = z.infer<typeof mapCommandSchema>;
