import { z } from 'zod';
import { MOST_IN_GROUP } from '../conflicts';
import { idField, LIMITS, lineField, wholeField } from '../fields';
import { GAME_IDS, type GameId } from '../games';
import { mapPictureSchema } from '../maps/commands';
import { MOST_SEGMENTS } from '../notebook';
import { pictureField } from '../pictures';
import { figure, normalised } from '../words';

export const ADVENTURE_LIMITS = {
  bytes: 1_000_000,
  packedBytes: 300_000_000,
  shelf: 200,
  parts: 300,
  text: 20_000,
  choices: 12,
  links: 20,
  arrivals: 200,
  statistics: 80,
  scene: 99,
} as const;

/** In pixels, which is enough for a TV. A map keeps its full size. */
export const PICTURE_SIDE = 1920;

export const PART_KINDS = [
  'location',
  'passage',
  'event',
  'clock',
  'character',
  'item',
  'handout',
  'map',
  'hero',
] as const;
export type PartKind = (typeof PART_KINDS)[number];

export const PART_NAMES: Record<PartKind, { one: string; many: string }> = {
  location: { one: 'location', many: 'Locations' },
  passage: { one: 'passage', many: 'Passages' },
  event: { one: 'event', many: 'Events' },
  clock: { one: 'clock', many: 'Clocks' },
  character: { one: 'character', many: 'Characters' },
  item: { one: 'item', many: 'Items' },
  handout: { one: 'handout', many: 'Handouts' },
  map: { one: 'map', many: 'Maps' },
  hero: { one: 'ready-made character', many: 'Ready-made characters' },
};

/** A step of the story: something that a choice can lead to, and that can offer choices of its own. */
export function isStep({ kind }: { kind: PartKind }): boolean {
  return kind === 'location' || kind === 'passage' || kind === 'event';
}

/** Which of a game's sets of statistics a part can have. */
export type Block = 'character' | 'item' | 'scene';

export function blockOf({ kind }: { kind: PartKind }): Block | null {
  if (kind === 'clock' || kind === 'handout' || kind === 'map') return null;
  return kind === 'item' ? 'item' : isStep({ kind }) ? 'scene' : 'character';
}

export interface Arrival {
  id: string;
  count: number;
}

/** What a part brings in, with each run of the same thing as one. */
export function arrivalsOf({ brings }: Pick<Part, 'brings'>): Arrival[] {
  const arrivals: Arrival[] = [];
  for (const id of brings) {
    const last = arrivals.at(-1);
    if (id && last?.id === id && last.count < MOST_IN_GROUP) last.count++;
    else arrivals.push({ id, count: 1 });
  }
  return arrivals;
}

/** "Guard × 5" */
export function arrivalsText(part: Part, nameOf: (id: string) => string): string[] {
  return arrivalsOf(part).map(({ id, count }) => (count > 1 ? `${nameOf(id)} × ${count}` : nameOf(id)));
}

/** Text as a file keeps it, so that saving in the app and reading a file give the same. */
export function tidied(text: string): string {
  return normalised(text.replace(/\p{Cs}/gu, '\ufffd'))
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const line = (what: string, limit: number = LIMITS.name): z.ZodString =>
  lineField(what, limit).overwrite((text) => tidied(text).replace(/ +/g, ' '));

const text = (what: string): z.ZodString =>
  z
    .string()
    .max(ADVENTURE_LIMITS.text, {
      error: () => `${what} can be at most ${figure(ADVENTURE_LIMITS.text)} characters long.`,
      abort: true,
    })
    .overwrite(tidied);

const few = <Item extends z.ZodType>(item: Item, most: number, what: string): z.ZodArray<Item> =>
  z.array(item).max(most, `One part can have at most ${most} ${what}.`);

/** Another part's id, or empty for none. */
const link = z.string().max(200);

export const partSchema = z.object({
  id: idField,
  kind: z.enum(PART_KINDS),
  name: line('A name'),
  role: line('A role'),
  text: text('Text to read aloud'),
  notes: text('A GM note'),
  tip: text('A tip'),
  statistics: few(
    z.object({ label: line('A statistic’s name'), value: line('A statistic', 2 * LIMITS.line) }),
    ADVENTURE_LIMITS.statistics,
    'statistics',
  ),
  /** A character who is listed several times comes as a group of that many. */
  brings: few(link, ADVENTURE_LIMITS.arrivals, 'things to bring in'),
  advances: few(
    z.object({ clock: link, by: wholeField('The advance of a clock', 1, MOST_SEGMENTS) }),
    ADVENTURE_LIMITS.links,
    'clocks to advance',
  ),
  choices: few(
    z.object({ label: line('A choice', 200), to: link, if: link, unless: link }),
    ADVENTURE_LIMITS.choices,
    'choices',
  ),
  when: z.discriminatedUnion('type', [
    z.object({ type: z.literal('hand') }),
    z.object({ type: z.literal('scene'), scene: wholeField('The scene', 1, ADVENTURE_LIMITS.scene) }),
    z.object({
      type: z.literal('clock'),
      clock: link,
      /** Null for a full clock. */
      filled: wholeField('The segment', 1, MOST_SEGMENTS).nullable(),
    }),
  ]),
  segments: wholeField('The number of segments', 1, MOST_SEGMENTS),
  newScene: z.boolean(),
  ending: z.enum(['achieved', 'failed']).nullable(),
  /** Where a location is on a map, in hundredths of its width and height. */
  pin: z
    .object({
      map: link,
      across: wholeField('A pin’s place', 0, 100),
      down: wholeField('A pin’s place', 0, 100),
    })
    .optional(),
  /** For a character: only the GM may read their statistics. */
  privateSheet: z.literal(true).optional(),
  /** For a map. */
  fogged: z.literal(true).optional(),
  picture: pictureField.optional(),
  /** A map's picture, cut up so that fog can hide it. */
  tiles: mapPictureSchema.optional(),
});

export const adventureSchema = z.object({
  title: line('The title').min(1, 'An adventure needs a title.'),
  /** Null if it has no statistics, and suits either game. */
  game: z.enum(GAME_IDS).nullable(),
  author: line('The author'),
  blurb: text('The introduction'),
  backstory: text('The backstory'),
  /** What is really going on. */
  truth: text('A GM note'),
  goal: line('The goal'),
  notes: text('A GM note'),
  /** Empty for the first location or passage. */
  start: link,
  parts: z
    .array(partSchema)
    .max(ADVENTURE_LIMITS.parts, `An adventure can have at most ${ADVENTURE_LIMITS.parts} parts.`)
    .refine((parts) => new Set(parts.map(({ id }) => id)).size === parts.length, 'A part is listed twice.')
    .overwrite((parts) => parts.toSorted((a, b) => PART_KINDS.indexOf(a.kind) - PART_KINDS.indexOf(b.kind))),
});

export type Adventure = z.infer<typeof adventureSchema>;
export type Part = z.infer<typeof partSchema>;
export type Choice = Part['choices'][number];
export type Statistic = Part['statistics'][number];

export function blankPart(id: string, kind: PartKind, name = ''): Part {
  const words = { role: '', text: '', notes: '', tip: '' };
  const lists = { statistics: [], brings: [], advances: [], choices: [] };
  return {
    id,
    kind,
    name,
    ...words,
    ...lists,
    when: { type: 'hand' },
    segments: 6,
    newScene: false,
    ending: null,
  };
}

export function blankAdventure(title: string, game: GameId | null): Adventure {
  return {
    title,
    game,
    author: '',
    blurb: '',
    backstory: '',
    truth: '',
    goal: '',
    notes: '',
    start: '',
    parts: [],
  };
}

/** The same adventure with every id and link passed through `to`. */
export function relinked(adventure: Adventure, to: (id: string) => string): Adventure {
  const moved = (id: string): string => id && to(id);
  const parts = adventure.parts.map((part) => ({
    ...part,
    id: moved(part.id),
    brings: part.brings.map(moved),
    advances: part.advances.map(({ clock, by }) => ({ clock: moved(clock), by })),
    choices: part.choices.map((each) => ({
      label: each.label,
      to: moved(each.to),
      if: moved(each.if),
      unless: moved(each.unless),
    })),
    ...(part.pin && { pin: { ...part.pin, map: moved(part.pin.map) } }),
    when: part.when.type === 'clock' ? { ...part.when, clock: moved(part.when.clock) } : part.when,
  }));
  return { ...adventure, start: moved(adventure.start), parts };
}

export function openingOf({ start, parts }: Adventure): Part | undefined {
  return start
    ? parts.find(({ id }) => id === start)
    : parts.find(({ kind }) => kind === 'location' || kind === 'passage');
}

/** "The Tide is full" */
export function whenText({ when }: Part, nameOf: (id: string) => string): string {
  if (when.type === 'clock')
    return `${nameOf(when.clock)} ${when.filled === null ? 'is full' : `reaches ${when.filled}`}`;
  return when.type === 'scene' ? `scene ${when.scene}` : 'by hand';
}
