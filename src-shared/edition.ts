import { z } from 'zod';
import { cardIdField, LIMITS, lineField } from './fields';
import { pictureField } from './pictures';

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
export type Cover = z.infer<typeof coverSchema>;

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
