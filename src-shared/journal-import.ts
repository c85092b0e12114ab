import { z } from 'zod';
import { idField } from './fields';
import { pictureField } from './pictures';
import { campaign } from './requests';
import type { Revision } from './revising';
import { SUBJECT_KINDS, type SubjectKind } from './subjects';
import type { CampaignView } from './views';
import { figure } from './words';

export const JOURNAL_LIMITS = {
  files: 2_000,
  textBytes: 10_000_000,
  wordBytes: 50_000_000,
  scenes: 5_000,
  subjects: 500,
  pictures: 500,
} as const;

/** What a program keeps for itself in a folder, such as `.obsidian` or Word's `~$` lock, and Obsidian's templates. */
const HOUSEKEEPING = /(^|\/)(\.|~\$|__MACOSX\/|node_modules\/)|\/_?templates?\/|\.excalidraw\.md$/i;

export const isWordFile = (path: string): boolean => /\.docx$/i.test(path);

export function mayHoldWriting(path: string): boolean {
  return /\.(md|markdown|mdown|txt|text|log|lonelog|docx)$/i.test(path) && !HOUSEKEEPING.test(path);
}

export function mayBePicture(path: string): boolean {
  return /\.(png|jpe?g|jfif|webp|gif|bmp|avif)$/i.test(path) && !HOUSEKEEPING.test(path);
}

/** Why these files are too much for one import, if they are. It needs none of them to be read. */
export function whyTooMuch(files: { path: string; size: number }[]): string | null {
  const { files: most, textBytes, wordBytes } = JOURNAL_LIMITS;
  const bytes = (word: boolean): number =>
    files.reduce((sum, { path, size }) => sum + (isWordFile(path) === word ? size : 0), 0);
  const excess =
    (files.length > most && `${figure(most)} notes`) ||
    (bytes(false) > textBytes && `${textBytes / 1_000_000} MB of text`) ||
    (bytes(true) > wordBytes && `${wordBytes / 1_000_000} MB of Word documents`);
  return excess ? `That is over ${excess}, the most for one import. Import it in parts.` : null;
}

const path = z.string().max(2_000);

const journalFiles = campaign.extend({
  files: z.array(z.object({ path, bytes: z.instanceof(Uint8Array) })),
  /** The pictures that lie beside them. Only those that the writing shows are ever read. */
  pictures: z.array(path).max(50_000),
  /** The player's choices, by each subject's key. Null leaves its name as plain words. */
  kinds: z.record(path, z.enum(SUBJECT_KINDS).nullable()),
});
export type JournalFiles = Omit<z.infer<typeof journalFiles>, 'campaign'>;

export const JOURNAL_IMPORT_REQUESTS = {
  'import:read-journal': journalFiles,
  /** `kept` gives each picture's name in the campaign, by its `standIn`. */
  'import:journal': journalFiles.extend({ id: idField, kept: z.record(pictureField, pictureField) }),
} as const;

export interface JournalImportReplies {
  'import:read-journal': JournalPreview;
  'import:journal': JournalImported;
}

export type JournalImported = Revision & { view: CampaignView };

/** A picture that the writing shows: a file beside it, or the bytes that were inside a document. */
export interface WantedPicture {
  standIn: string;
  path: string;
  bytes?: Uint8Array;
}

export interface JournalPreview {
  words: number;
  scenes: { title: string; session: string | null; words: number; opening: string }[];
  /** One that is `known` is in the campaign already. */
  subjects: { key: string; name: string; kind: SubjectKind | null; known: boolean }[];
  pictures: WantedPicture[];
  /** What was assumed or left out. */
  notes: string[];
}
