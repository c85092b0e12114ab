import { z } from 'zod';
import type { CardId } from './cards';
import { cardIdField, lineField } from './fields';
import type { GameId } from './games';
import type { SubjectKind } from './subjects';

export const GENERATOR_IDS = ['stranger', 'place', 'item', 'rumour', 'complication', 'name'] as const;
export type GeneratorId = (typeof GENERATOR_IDS)[number];

export interface SketchField {
  label: string;
  /** The table of the flavour's folder that fills it. */
  table: string;
  /** Where its words go when the subject is kept. Private notes are in no journal entry or export. */
  to: 'name' | 'about' | 'description' | 'privateNotes';
}

interface Generator {
  /** "A stranger" */
  name: string;
  makes: SubjectKind;
  fields: SketchField[];
}

const field = (label: string, to: SketchField['to'], table = label): SketchField => ({ label, table, to });

export const GENERATORS: Record<GeneratorId, Generator> = {
  stranger: {
    name: 'A stranger',
    makes: 'person',
    fields: [
      field('Name', 'name'),
      field('Calling', 'about'),
      field('Look', 'description'),
      field('Manner', 'description'),
      field('Want', 'privateNotes'),
      field('Secret', 'privateNotes'),
    ],
  },
  place: {
    name: 'A place',
    makes: 'place',
    fields: [
      field('Name', 'name', 'Place'),
      field('First sight', 'description'),
      field('Trouble', 'privateNotes'),
    ],
  },
  item: {
    name: 'An item',
    makes: 'item',
    fields: [
      field('Name', 'name', 'Item'),
      field('Look', 'description', 'Item look'),
      field('Story', 'privateNotes', 'Item story'),
    ],
  },
  rumour: { name: 'A rumour', makes: 'thread', fields: [field('Rumour', 'name')] },
  complication: { name: 'A complication', makes: 'thread', fields: [field('Complication', 'name')] },
  name: { name: 'A name', makes: 'person', fields: [field('Name', 'name')] },
};

/** A flavour is a folder of the shelf. Any folder of the player's that has some of these tables is one too. */
export const STANDARD_FLAVOUR: Record<GameId, string> = {
  'fortunes-wheel': 'Old-world folk tale',
  'exalted-fate': 'Elemental empire',
};

/** What a generator gave, until it is kept. Only the seat that drew it sees it. */
export interface Sketch {
  /** It stays the same while fields are redrawn. */
  id: string;
  generator: GeneratorId;
  /** By each field's label. */
  words: Record<string, string>;
  card: CardId;
}

export interface GeneratorsView {
  flavour: string;
  sketch: Sketch | null;
}

const words = z.record(z.string().max(40), lineField('A field'));

export const generatorCommandSchema = z.discriminatedUnion('type', [
  /** Every field is drawn but those that are `held`, and the card unless it is given. */
  z.object({
    type: z.literal('sketch'),
    generator: z.enum(GENERATOR_IDS),
    held: words.optional(),
    card: cardIdField.optional(),
  }),
  /** `keep` makes the subject. `note` only writes it in the journal. */
  z.object({ type: z.enum(['keep', 'note']), held: words.optional() }),
  z.object({ type: z.literal('set-flavour'), flavour: lineField('A flavour', 500).min(1) }),
]);

export type GeneratorCommand = z.infer<typeof generatorCommandSchema>;
