import { COVER_OPENING, type ExportChoices, type PreviewPages } from '@shared/exports';
import { makeBook } from '../book';
import type { Exportable } from '../source';
import { previewPages } from './off-thread';

/** About as many as fill a page, when most are results. */
const ENTRIES_A_PAGE = 8;
const LEAST_ENTRIES = 64;
const HEIGHT = 1_100;

interface Order {
  history: Exportable;
  seat: string;
  choices: ExportChoices;
  opening: number;
  campaign: string;
  assets: string;
}

/** Sets only as much of the story as fills the pages wanted, so that it costs the same however long the journal is. */
export async function pagesOf({ history, seat, choices, opening, ...folders }: Order): Promise<PreviewPages> {
  if (opening === COVER_OPENING) {
    const book = makeBook(history, choices, seat, 1);
    const wanted = { book, paper: choices.paper, cover: true, most: 2, height: HEIGHT, ...folders };
    const { width, height, pages } = await previewPages(wanted);
    return { width, height, pages, last: null };
  }
  const [from, to] = [Math.max(0, opening * 2 - 1), opening * 2 + 1];
  // In doublings, so that neighbouring openings are cut from the same setting.
  const least = Math.max(LEAST_ENTRIES, 2 ** Math.ceil(Math.log2(to * ENTRIES_A_PAGE)));
  for (let entries = least; ; entries *= 2) {
    const book = makeBook(history, choices, seat, entries);
    const wanted = { book, paper: choices.paper, from, most: to - from, height: HEIGHT, ...folders };
    const { all, ...pictures } = await previewPages(wanted);
    if (!book.cutShort) return { ...pictures, last: all >> 1 };
    if (pictures.pages.length > 0) return { ...pictures, last: null };
  }
}
