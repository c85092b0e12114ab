import { z } from 'zod';
import { cardIdField, LIMITS, lineField } from './fields';
import { pictureField } from './pictures';
import { WHOLE_CAMPAIGN } from './seats';

export const DESIGN_IDS = ['classic', 'midnight', 'plain'] as const;
export type Design = (typeof DESIGN_IDS)[number];

/** `accent` is for drop capitals and verdicts, and `ornament` for rules and wheels. A `grey` design has no colour. */
export const DESIGNS: Record<
  Design,
  { name: string; pitch: string; accent: string; ornament: string; cover: string; grey: boolean }
> = {
  classic: {
    name: 'Classic',
    pitch: 'Red initials and gilt rules',
    accent: '#8c2318',
    ornament: '#b8964a',
    cover: '#4a1512',
    grey: false,
  },
  midnight: {
    name: 'Midnight',
    pitch: 'Deep blue and silver',
    accent: '#23407a',
    ornament: '#8793ab',
    cover: '#131c36',
    grey: false,
  },
  plain: {
    name: 'Black and white',
    pitch: 'No colour, for the cheapest printing',
    accent: '#000000',
    ornament: '#777777',
    cover: '#1c1c1c',
    grey: true,
  },
};

const coverSchema = z.union([z.object({ card: cardIdField }), z.object({ picture: pictureField })]);

const wholeSchema = z.object({
  title: lineField('The title', LIMITS.name),
  subtitle: lineField('The subtitle', LIMITS.name),
  author: lineField('The author', LIMITS.name),
  dedication: lineField('The dedication', LIMITS.line),
  cover: coverSchema,
  design: z.enum(DESIGN_IDS),
  /** These four are parts of the `book` detail. */
  cast: z.boolean(),
  maps: z.boolean(),
  web: z.boolean(),
  sheets: z.boolean(),
  /** A second PDF beside the book: back, spine and front, with bleed. */
  printersCover: z.boolean(),
});

/** What the author has chosen for their book. */
export const editionSchema = wholeSchema.partial();
export type EditionChoices = z.infer<typeof editionSchema>;

/** The same, with the usual wherever they chose nothing. */
export type Edition = z.infer<typeof wholeSchema>;

export function editionOf(chosen: EditionChoices, usual: Pick<Edition, 'title' | 'subtitle'>): Edition {
  return {
    title: chosen.title || usual.title,
    subtitle: chosen.subtitle || usual.subtitle,
    author: chosen.author ?? '',
    dedication: chosen.dedication ?? '',
    cover: chosen.cover ?? { card: 'major-10' },
    design: chosen.design ?? 'classic',
    cast: chosen.cast ?? true,
    maps: chosen.maps ?? true,
    web: chosen.web ?? false,
    sheets: chosen.sheets ?? false,
    printersCover: chosen.printersCover ?? false,
  };
}

type Part = keyof Edition;
export const EDITION_PARTS = Object.keys(wholeSchema.shape) as Part[];

/** Each part is kept with the campaign as a note of its own, so no undo of play reaches it. */
export const editionKey = (part: Part): string => `note:${WHOLE_CAMPAIGN}:edition:${part}`;

export function editionNote(value: Edition[Part]): string {
  return typeof value === 'object' ? ('card' in value ? value.card : value.picture) : String(value);
}

/** A part that is empty or cannot be read counts as not chosen. */
export function keptEdition(noteAt: (key: string) => string | undefined): EditionChoices {
  const parts = EDITION_PARTS.flatMap((part) => {
    const text = (noteAt(editionKey(part)) ?? '').replace(/\s+/g, ' ').trim();
    const readings = [text, { card: text }, { picture: text }, { true: true, false: false }[text]];
    const read = readings
      .map((each) => wholeSchema.shape[part].safeParse(each))
      .find(({ success }) => success);
    return text && read ? [[part, read.data]] : [];
  });
  return Object.fromEntries(parts) as EditionChoices;
}
