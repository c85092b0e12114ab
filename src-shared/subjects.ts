import { z } from 'zod';
import type { CardId } from './cards';
import { cardIdField, idField, LIMITS, lineField, nameField, wholeField, writingField } from './fields';
import { KIND_NAMES, MOST_SEGMENTS, type Topic } from './notebook';
import { pictureField } from './pictures';
import { beginsWords, folded } from './words';

export const SUBJECT_KINDS = [
  'person',
  'place',
  'item',
  'faction',
  'thread',
  'goal',
  'clock',
  'feature',
] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export const SUBJECT_KIND_NAMES: Record<SubjectKind, string> = { ...KIND_NAMES, person: 'Person' };

export const PRESENCES = ['here', 'elsewhere', 'away', 'retired', 'dead'] as const;
export type Presence = (typeof PRESENCES)[number];

export const PRESENCE_NAMES: Record<Presence, string> = {
  here: 'In this scene',
  elsewhere: 'Elsewhere',
  away: 'Away',
  retired: 'Retired',
  dead: 'Dead',
};

export function isLoss(presence: Presence | null | undefined): presence is 'retired' | 'dead' {
  return presence === 'retired' || presence === 'dead';
}

export const MOST_ALIASES = 30;

/** A scene, by its numbers. */
export interface Moment {
  session: number;
  scene: number;
}

/** Anything with a name, as one seat knows it. Only a thread, a goal or a clock is ever settled or has segments. */
export interface Subject extends Omit<Topic, 'kind'> {
  kind: SubjectKind;
  aliases: string[];
  /** "Keeps the chapel" */
  about: string;
  /** Its significator. */
  card: CardId | null;
  picture: string | null;
  presence: Presence;
  lastSeen: Moment | null;
  began: Moment;
  /** When they died or retired, or it was settled. */
  ended: Moment | null;
  secret: boolean;
  /** The game has a sheet with this id. Every person has one. */
  sheet: boolean;
  /** The sheet is kept from the other seats. */
  privateSheet: boolean;
  /** This is one of those seats. */
  withheld: boolean;
  /** Its sheet is changed only from another seat. */
  theirs: boolean;
  player: boolean;
  /** "Earth 5 of 8", while anything is wrong. */
  hurt: string;
  /** Those merged into it. Their ids lead here, and their notes are shown with its own. */
  merged: { id: string; name: string; secret: boolean }[];
}

/** It reads as a sentence: `from`, the label, `to`. */
export interface Tie {
  id: string;
  from: string;
  to: string;
  label: string;
  secret: boolean;
  began: Moment;
  ended: Moment | null;
}

/** The subjects come in lists that each grow at the end, so that a move sends only those that it changed. */
export interface WorldView {
  cast: Subject[];
  topics: Subject[];
  secrets: Subject[];
  ties: Tie[];
}

export function subjectsIn({ cast, topics, secrets }: WorldView): Subject[] {
  return [...cast, ...topics, ...secrets];
}

/** The id of one that was merged leads to the survivor. */
export function subjectsById(subjects: Subject[]): ReadonlyMap<string, Subject> {
  return new Map(subjects.flatMap((each) => [each, ...each.merged].map(({ id }) => [id, each] as const)));
}

/** Below zero if `one` is the earlier. */
export function compareMoments(one: Moment, other: Moment): number {
  return one.session - other.session || one.scene - other.scene;
}

/** Anyone may say that a minor character walks in, as they could by acting against them. */
export function walksIn({ player, presence }: Subject, to: Presence): boolean {
  return !player && presence === 'elsewhere' && to === 'here';
}

/** The rest are matters of the story, which are nowhere and have no sheet. */
export function isTangible(kind: SubjectKind): boolean {
  return kind === 'person' || kind === 'place' || kind === 'item' || kind === 'faction';
}

type Named = Pick<Subject, 'name' | 'aliases'>;

/** A subject is never changed in place, and folding a thousand names afresh slows every page that asks. */
const foldings = new WeakMap<Named, string[]>();

function foldedNames(subject: Named): string[] {
  const names = foldings.get(subject) ?? [subject.name, ...subject.aliases].map(folded);
  foldings.set(subject, names);
  return names;
}

/** Those who go by exactly this name or alias. */
export function namesakesOf<Each extends Named>(name: string, subjects: readonly Each[]): Each[] {
  const wanted = folded(name.trim());
  return subjects.filter((each) => foldedNames(each).includes(wanted));
}

/** Those whose names share a word with this one, the most first. "The" and "Mr" do not count. */
export function likelyDoublesOf<Each extends Named>(subject: Named, subjects: readonly Each[]): Each[] {
  const wordsOf = (each: Named): Set<string> =>
    new Set(
      foldedNames(each).flatMap((name) =>
        name.split(/[^\p{L}]+/u).filter((word) => word.length > 2 && word !== 'the'),
      ),
    );
  const words = wordsOf(subject);
  return subjects
    .map((each) => ({ each, shared: [...wordsOf(each)].filter((word) => words.has(word)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((one, other) => other.shared - one.shared)
    .map(({ each }) => each);
}

/** Whoever has a name or an alias whose words begin with what is typed, the closest first. */
export function findSubjects<Each extends Named>(typed: string, subjects: readonly Each[]): Each[] {
  const wanted = folded(typed.trim());
  const distance = (subject: Named): number => {
    const names = foldedNames(subject);
    const exact = names.indexOf(wanted);
    if (exact >= 0) return Math.min(exact, 1);
    return names.some((each) => each.startsWith(wanted)) ? 2 : 3;
  };
  return subjects
    .filter(({ name, aliases }) => beginsWords([name, ...aliases].join(' '), typed))
    .map((subject) => ({ subject, distance: distance(subject) }))
    .sort((one, other) => one.distance - other.distance)
    .map(({ subject }) => subject);
}

const subject = idField;
const tie = idField;
const kind = z.enum(SUBJECT_KINDS);
const name = nameField('It');
const label = lineField('A tie', LIMITS.name).min(1, 'Say how they are tied, such as “owes”.');

const particulars = {
  aliases: z
    .array(nameField('An alias'))
    .max(MOST_ALIASES, `There can be at most ${MOST_ALIASES} aliases.`)
    .optional(),
  about: lineField('A line about them', LIMITS.name).optional(),
  card: cardIdField.nullable().optional(),
  picture: pictureField.nullable().optional(),
};

/** Whatever concerns a secret is itself done in secret, from any seat. Behind a screen, what is made is secret. */
export const subjectCommandSchema = z.discriminatedUnion('type', [
  /** As an outside journal names them. They make no entrance, and are not in the scene. */
  z.object({
    type: z.literal('make-many'),
    subjects: z
      .array(z.object({ kind, name, ...particulars, description: writingField.optional() }))
      .min(1)
      .max(500),
  }),
  z.object({
    type: z.literal('make'),
    kind,
    name,
    ...particulars,
    segments: wholeField('The number of segments', 0, MOST_SEGMENTS).optional(),
    description: writingField.optional(),
    privateNotes: writingField.optional(),
    secret: z.boolean().optional(),
  }),
  z.object({ type: z.literal('describe'), subject, name: name.optional(), ...particulars }),
  z.object({ type: z.literal('change-kind'), subject, kind }),
  z.object({ type: z.literal('give-sheet'), subject }),
  z.object({ type: z.literal('merge'), subject, into: subject }),
  z.object({ type: z.literal('remove'), subject }),
  z.object({ type: z.literal('set-presence'), subject, presence: z.enum(PRESENCES) }),
  z.object({ type: z.literal('hide'), subject }),
  /** Also of one who was merged in secret. */
  z.object({ type: z.literal('reveal'), subject }),
  z.object({ type: z.literal('set-private-sheet'), subject, private: z.boolean() }),
  /** A name in this entry was taken for the subject's, and is not. `secret` says that the entry is one. */
  z.object({
    type: z.literal('dismiss-appearance'),
    subject,
    entry: idField,
    dismissed: z.boolean(),
    secret: z.boolean().optional(),
  }),
  z.object({ type: z.literal('tie'), from: subject, to: subject, label, secret: z.boolean().optional() }),
  z.object({ type: z.literal('reword-tie'), tie, label }),
  z.object({ type: z.literal('end-tie'), tie, ended: z.boolean() }),
  z.object({ type: z.literal('remove-tie'), tie }),
  z.object({ type: z.literal('hide-tie'), tie }),
  z.object({ type: z.literal('reveal-tie'), tie }),
]);

export type SubjectCommand = z.infer<typeof subjectCommandSchema>;
export type SubjectCommandOf<Type> = Extract<SubjectCommand, { type: Type }>;
