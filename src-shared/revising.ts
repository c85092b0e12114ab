import { z } from 'zod';
import { draftBaseSchema, type DraftBase } from './drafts';
import { idField, LIMITS, lineField } from './fields';
import type { Entry, JournalChanges } from './journal';
import { proseField, type Prose } from './prose';
import { campaign } from './requests';
import type { Hit } from './search';
import { figure } from './words';

const MOST_CHANGES = 50_000;

/** The label of the revision that puts a new result where the writer is. */
export const PLACING = 'Put a result at the caret';

/** The label of one whose words were written on other days. */
export const IMPORTING = 'Import a journal';

/** The label of the step that brings in the writing of another version. */
export const BRINGING = 'Bring writing across';

/** Whoever adds an entry names it, so that later changes can refer to it before any reply has come. */
export function newEntryId(): string {
  return `w${crypto.randomUUID().replaceAll('-', '').slice(0, 20)}`;
}

const newEntry = z.string().regex(/^w[\w-]{8,60}$/);

const sceneDetails = {
  summary: lineField('A summary').optional(),
  /** In the story's own calendar, so it is only text. */
  date: lineField('A date', LIMITS.name).optional(),
  /** Names the session that the scene is in. */
  sessionName: lineField('A session’s name', LIMITS.name).optional(),
  opensSession: z.boolean().optional(),
};

/** Each sees the journal as the changes before it have left it. With no `after`, an entry goes at the end. */
const changeSchema = z.discriminatedUnion('type', [
  /** A passage, the reading of a result, or a scene's title. It is refused as stale if `base` no longer holds. */
  z.object({ type: z.literal('write'), entry: idField, text: proseField, base: draftBaseSchema.optional() }),
  /** Behind a screen it is secret, unless it says otherwise. */
  z.object({
    type: z.literal('add'),
    entry: newEntry,
    after: idField.optional(),
    text: proseField,
    secret: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('add-scene'),
    entry: newEntry,
    after: idField.optional(),
    title: lineField('A scene’s title').optional(),
    ...sceneDetails,
  }),
  /** Any entry but the first scene's heading. Of a scene, only the break goes. */
  z.object({ type: z.literal('remove'), entry: idField }),
  /** Puts a removed entry back, or with `version` gives it that wording too. */
  z.object({ type: z.literal('restore'), entry: idField, version: z.int().min(0).optional() }),
  /** A passage, a result or a scene break. */
  z.object({ type: z.literal('move'), entry: idField, after: idField }),
  z.object({ type: z.literal('conceal'), entry: idField, secret: z.boolean() }),
  /** `title` rewords a result's, and an empty one gives the first back. A scene that is `leftOut` goes whole. */
  z.object({
    type: z.literal('describe'),
    entry: idField,
    title: lineField('A title').optional(),
    leftOut: z.boolean().optional(),
    ...sceneDetails,
  }),
  /** `head` stays, and `tail` becomes the passage `into`, which is as secret as the first. */
  z.object({ type: z.literal('split'), entry: idField, into: newEntry, head: proseField, tail: proseField }),
  /** Adds the passage's words to the end of another, or of a result's reading. */
  z.object({ type: z.literal('join'), entry: idField, onto: idField }),
  /** With all that is in it, into the session of the scene `to`. It must be a revision's only change. */
  z.object({
    type: z.literal('move-scene'),
    entry: idField,
    to: idField,
    side: z.enum(['before', 'after']),
  }),
]);
export type JournalChange = z.infer<typeof changeSchema>;

const findSchema = z.object({
  find: z.string().min(1, 'Type what to find.').max(LIMITS.line),
  replacement: z.string().max(LIMITS.line),
  matchCase: z.boolean().optional(),
  wholeWords: z.boolean().optional(),
});
export type Finding = z.infer<typeof findSchema>;

export const REVISING_REQUESTS = {
  /** All or nothing, and one step of writing's undo. Saves that are `typing` run together into sensible steps. */
  'journal:revise': campaign.extend({
    id: idField,
    changes: z
      .array(changeSchema)
      .min(1)
      .max(MOST_CHANGES, { error: () => `At most ${figure(MOST_CHANGES)} passages can be changed at once.` }),
    /** What Undo calls it, if not what its first change is called. */
    label: lineField('A label', LIMITS.name).optional(),
    typing: z.boolean().optional(),
  }),
  'journal:undo': campaign.extend({ id: idField }),
  'journal:redo': campaign.extend({ id: idField }),
  'journal:undoable': campaign,
  'journal:versions': campaign.extend({ entry: idField }),
  'journal:deleted': campaign.extend({ limit: z.int().min(1) }),
  /** With `scenes`, only those are listed. */
  'journal:words': campaign.extend({ scenes: z.array(idField).optional() }),
  'journal:find': campaign.extend({ ...findSchema.shape, limit: z.int().min(1) }),
  /** `except` holds the ids of matches to leave as they are. */
  'journal:replace': campaign.extend({
    ...findSchema.shape,
    id: idField,
    except: z.array(z.string().max(300)).optional(),
  }),
} as const;

export interface RevisingReplies {
  'journal:revise': Revision;
  'journal:undo': Revision;
  'journal:redo': Revision;
  'journal:undoable': Undoable;
  /** Newest first, beginning with the words as they are. */
  'journal:versions': Wording[];
  /** What was removed or emptied, latest first, with the last words that it had. */
  'journal:deleted': { count: number; entries: { entry: Entry; version?: number }[] };
  'journal:words': WordCounts;
  'journal:find': Matches;
  'journal:replace': Revision & { replaced: number };
}

export interface Revision extends JournalChanges {
  /** What Undo calls it. */
  label: string;
  /** The last scene's numbers, as read. */
  place: { session: number; scene: number };
  /** The notes that it changed, with their words now. */
  notes: Record<string, string>;
  /** What a further `write` to each entry in `changed` is made from. */
  bases: Record<string, DraftBase>;
  /** Someone else has changed those words since, so an undo or redo left them, and the next goes further. */
  passedOver?: true;
}

/**
 * The seat's own writing. `latest` says that it comes before whatever play has to undo, or to redo. `withPlay` says
 * that it only placed that play's result, so that to the writer the two are one step.
 */
export type Undoable = Record<'undo' | 'redo', { label: string; latest: boolean; withPlay?: true } | null>;

export interface Wording {
  version: number;
  at: number;
  body: Prose;
  words: number;
  /** It was written in secret. */
  secret?: true;
  /** It is a moment in the typing of the next, and is listed only when asked for. */
  fleeting?: true;
}

/** Of passages and readings. A day's count is what was added less what was taken out. */
export interface WordCounts {
  total: number;
  today: number;
  /** By the id of each scene's heading. */
  scenes: Record<string, number>;
  /** The days on which the count changed, latest first, as `2026-03-01` in this computer's time. */
  days: { day: string; words: number }[];
}

export interface Match {
  id: string;
  where: string;
  before: string;
  found: string;
  after: string;
  /** What would take its place. */
  replacement: string;
  secret?: true;
  target: Hit['target'] | null;
}

export interface Matches {
  count: number;
  /** There were too many to count them all. */
  more?: true;
  /** The first of them, in the story's order and then the notes. */
  matches: Match[];
  /** How many more are in mentions, which follow their subject's name and are not replaced. */
  inMentions: number;
}
