import { PREVIEW_PAGES, type ExportChoices, type PreviewPages } from '@shared/exports';
import { makeBook } from '../book';
import type { Exportable } from '../source';
import { previewPages } from './off-thread';

/** About as many as fill a page, when most are results. */
const ENTRIES_A_PAGE = 8;
const HEIGHT = 1_100;

interface Order {
  history: Exportable;
  seat: string;
  choices: ExportChoices;
  /** The first page wanted, from 0. */
  from: number;
  campaign: string;
  assets: string;
}

/** Sets only as much of the story as fills the pages wanted, so that it costs the same however long the journal is. */
export async function pagesOf({ history, seat, choices, from, ...folders }: Order): Promise<PreviewPages> {
  const to = from + PREVIEW_PAGES;
  for (let entries = to * ENTRIES_A_PAGE; ; entries *= 2) {
    const book = makeBook(history, choices, seat, entries);
    const wanted = { book, paper: choices.paper, from, most: PREVIEW_PAGES, height: HEIGHT, ...folders };
    const { all, ...pictures } = await previewPages(wanted);
    // Where the story was cut, the last page is not as the book will have it.
    if (!book.cutShort || all > to) return { ...pictures, more: all > to };
  }
}
