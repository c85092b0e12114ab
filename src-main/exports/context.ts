import type { Paper } from '@shared/exports';
import type { Chapter } from './book';
import type { PictureCache } from './picture-cache';

export type Contents = string | Uint8Array;

/** What a writer makes, by path from the folder that the export goes in. */
export type Files = Map<string, Contents>;

/** What a writer has besides the book. */
export interface WriterContext {
  /** The name of the file or folder to make. */
  name: string;
  /** For Lonelog, its Markdown form. */
  markdown?: boolean;
  paper: Paper;
  /** The folder of built card pictures and fonts. */
  assets: string;
  pictures: PictureCache;
  onChapter(chapter: Chapter): void;
  /** Counted from 0, as its pages are about to be laid out. */
  onVolume(index: number, count: number): void;
}
