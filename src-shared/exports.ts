import { z } from 'zod';
import { editionSchema } from './edition';
import { idField } from './fields';
import { recapRequest } from './previously';
import { campaign, nothing } from './requests';

export const FORMAT_IDS = ['md', 'pdf', 'epub', 'docx', 'html', 'vault', 'lonelog'] as const;
export type Format = (typeof FORMAT_IDS)[number];

/** A format with no extension is a folder. */
export const FORMATS: Record<Format, { name: string; pitch: string; extension: string; paper?: true }> = {
  md: { name: 'Markdown', pitch: 'Plain text for any editor', extension: 'md' },
  pdf: { name: 'PDF', pitch: 'A typeset book to print and keep', extension: 'pdf', paper: true },
  epub: { name: 'EPUB', pitch: 'A book for an e-reader', extension: 'epub' },
  docx: { name: 'Word', pitch: 'A document to go on editing', extension: 'docx', paper: true },
  html: { name: 'Web page', pitch: 'One file for any browser', extension: 'html' },
  vault: { name: 'Obsidian vault', pitch: 'A folder of linked notes', extension: '' },
  lonelog: { name: 'Lonelog', pitch: 'The shorthand of solo play', extension: 'txt' },
};

export const DETAIL_IDS = ['book', 'story', 'results', 'everything', 'sheets'] as const;
export type Detail = (typeof DETAIL_IDS)[number];

export const DETAILS: Record<Detail, { name: string; pitch: string }> = {
  book: { name: 'Book', pitch: 'The story unbroken, with play as short notes.' },
  story: { name: 'Story only', pitch: 'Your own writing, and nothing else.' },
  results: { name: 'Story with results', pitch: 'Adds questions, cards, dice and an index of the cast.' },
  everything: { name: 'Everything', pitch: 'Every result and change, the character sheets and the index.' },
  sheets: { name: 'Character sheets', pitch: 'The sheets alone, as they stand now.' },
};

export const PAPER_IDS = ['a4', 'letter', 'a5', '6x9'] as const;
export type Paper = (typeof PAPER_IDS)[number];

/** In millimetres. */
export const PAPERS: Record<Paper, { name: string; width: number; height: number; margin: number }> = {
  a4: { name: 'A4', width: 210, height: 297, margin: 30 },
  letter: { name: 'Letter', width: 215.9, height: 279.4, margin: 32 },
  a5: { name: 'A5', width: 148, height: 210, margin: 17 },
  '6x9': { name: '6×9 in', width: 152.4, height: 228.6, margin: 18 },
};

/** With no scene, the whole session. */
const bound = z.object({ session: z.int().min(1), scene: z.int().min(1).optional() });
export type Bound = z.infer<typeof bound>;

const choicesSchema = z.object({
  format: z.enum(FORMAT_IDS),
  detail: z.enum(DETAIL_IDS),
  paper: z.enum(PAPER_IDS),
  from: bound.optional(),
  to: bound.optional(),
  /** Whose sheet alone. */
  character: idField.optional(),
  /** With the secrets that the seat knows. */
  secrets: z.boolean().optional(),
  /** For Lonelog, its Markdown form. */
  markdown: z.boolean().optional(),
  edition: editionSchema.optional(),
});

export type ExportChoices = z.infer<typeof choicesSchema>;

export function extensionOf({ format, markdown }: ExportChoices): string {
  return FORMATS[format === 'lonelog' && markdown ? 'md' : format].extension;
}

export const USUAL_CHOICES = { format: 'md', detail: 'everything', paper: 'a4' } as const;

export interface Progress {
  doing: string;
  /** From 0 to 1. */
  done: number;
}

/** How the export begins: the file's own text, or the book's own markup and styles. */
export type ExportPreview = { more: boolean } & ({ text: string } | { html: string; css: string });

/** Before the first page come the back and the front of a printer's cover. */
export const COVER_OPENING = -1;

/** One opening of a PDF's preview. */
export interface PreviewPages {
  /** Of each picture, in pixels. */
  width: number;
  height: number;
  /** A WebP of each. Opening 0 is the first page alone, on the right. */
  pages: Uint8Array<ArrayBuffer>[];
  /** The book's last opening. Null while only its beginning has been set. */
  last: number | null;
}

const order = campaign.extend({ choices: choicesSchema });

export const EXPORT_REQUESTS = {
  'export:preview': order,
  'export:pages': order.extend({ opening: z.int().min(COVER_OPENING).max(10_000) }),
  'export:run': order,
  'export:previously': recapRequest.extend({ paper: z.enum(PAPER_IDS) }),
  'export:progress': nothing,
  'export:cancel': nothing,
  'export:reveal': nothing,
} as const;

export interface ExportReplies {
  'export:preview': ExportPreview;
  'export:pages': PreviewPages;
  /** Null if the player cancelled. */
  'export:run': Exported | null;
  'export:previously': Exported | null;
  'export:progress': Progress | null;
  'export:cancel': null;
  'export:reveal': null;
}

export interface Exported {
  path: string;
  /** What had to be left out. */
  warnings: string[];
}
