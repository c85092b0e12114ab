import { z } from 'zod';
import { idField, LIMITS, lineField, nameField, wholeField } from './fields';

export const TOPIC_KINDS = ['thread', 'goal', 'clock', 'feature', 'place', 'item', 'faction'] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

export const KIND_NAMES: Record<TopicKind | 'character', string> = {
  character: 'Character',
  thread: 'Thread',
  goal: 'Goal',
  clock: 'Clock',
  feature: 'Story feature',
  place: 'Place',
  item: 'Item',
  faction: 'Faction',
};

export const MOST_SEGMENTS = 12;
export const MOST_POSITIONS = 7;

/** Something in the story that is worth keeping track of, and has no sheet. */
export interface Topic {
  id: string;
  kind: TopicKind;
  name: string;
  status: 'open' | 'achieved' | 'failed';
  /** Its progress clock. With no segments it has none. */
  segments: number;
  filled: number;
  /** How often a story feature has been brought back. */
  returns: number;
}

/** The characters, as the journal knows them. */
export interface CastMember {
  id: string;
  name: string;
  /** A player's character has a seat of their own in group play. */
  player: boolean;
  /** "Harbour pilot" */
  about?: string;
  /** "Earth 5 of 8", while anything is wrong. */
  hurt?: string;
  picture?: string | null;
  /** Where the game's sheet says that it is not a person. */
  kind?: TopicKind;
}

export interface OwnSpread {
  id: string;
  name: string;
  positions: string[];
}

/** A turn in the story that a game may reward. */
export type Deed = 'achieved' | 'failed' | 'reintegrated';

export interface NotebookView {
  cast: CastMember[];
  topics: Topic[];
  spreads: OwnSpread[];
  /** What the game offers for the last deed, until it is taken or passed over. */
  offer: { about: string; choices: string[] } | null;
}

/** Where the player's notes on a topic or a character are kept. */
export function aboutKey(id: string): string {
  return `note:${id}:about`;
}

export function canBeSettled(kind: TopicKind | 'person'): boolean {
  return kind === 'thread' || kind === 'goal' || kind === 'clock';
}

const topic = idField;
const name = nameField('It');
const segments = wholeField('The number of segments', 0, MOST_SEGMENTS);

export const notebookCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('introduce'), name: nameField('A character') }),
  z.object({ type: z.literal('add-topic'), kind: z.enum(TOPIC_KINDS), name, segments: segments.optional() }),
  z.object({ type: z.literal('rename-topic'), topic, name }),
  z.object({ type: z.literal('remove-topic'), topic }),
  z.object({ type: z.literal('size-clock'), topic, segments }),
  z.object({ type: z.literal('fill-clock'), topic, filled: wholeField('Progress', 0, MOST_SEGMENTS) }),
  z.object({ type: z.literal('settle-topic'), topic, status: z.enum(['open', 'achieved', 'failed']) }),
  z.object({ type: z.literal('reintegrate'), topic }),
  z.object({ type: z.literal('answer-offer'), choice: z.int().min(0).nullable() }),
  z.object({
    type: z.literal('save-spread'),
    /** The one being changed, if it is not a new one. */
    spread: idField.optional(),
    name: nameField('A spread'),
    positions: z
      .array(lineField('A position', 40).min(1, 'Each position needs a name.'))
      .min(1, 'A spread needs at least one position.')
      .max(MOST_POSITIONS, `A spread can have at most ${MOST_POSITIONS} positions.`),
  }),
  z.object({ type: z.literal('forget-spread'), spread: idField }),
  z.object({
    type: z.literal('lay-spread'),
    spread: idField,
    subject: lineField('The subject of a spread', LIMITS.name),
  }),
]);

export type NotebookCommand = z.infer<typeof notebookCommandSchema>;
