import type { Paper } from '@shared/exports';
import { sharp } from '../../imaging/sharp';
import type { Book } from '../book';
import { PictureCache } from '../picture-cache';
import { layOut, prepare } from './pdf';

export interface PagesWanted {
  /** Made with few entries, since all of it is set. */
  book: Book;
  paper: Paper;
  assets: string;
  /** The campaign's folder. */
  campaign: string;
  /** The first page wanted, from 0, and how many at most. */
  from?: number;
  most: number;
  /** Of each picture, in pixels. */
  height: number;
}

export interface PagePictures {
  width: number;
  height: number;
  /** A WebP of each. None if too little of the story was given to be sure of them. */
  pages: Uint8Array<ArrayBuffer>[];
  /** How many were set. */
  all: number;
}

/** Pages exactly as the PDF has them. What follows the story is left out of one that is cut short. */
export async function pagePictures(wanted: PagesWanted): Promise<PagePictures> {
  const { book, from = 0, most, height } = wanted;
  const opening = book.cutShort
    ? { ...book, cast: [], plates: [], sheets: [], index: [], subjects: new Map() }
    : book;
  const prepared = await prepare(opening, { ...wanted, pictures: await PictureCache.open(wanted, opening) });
  const { typesetter, setup, volumes } = prepared;
  layOut(prepared, volumes[0] as (typeof volumes)[number]);
  const svg = typesetter.svg();
  typesetter.age();

  const [root = '', across = '', down = ''] =
    /<svg[^>]* viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>/.exec(svg) ?? [];
  const all = Math.round(Number(down) / setup.page.height);
  const count = Math.min(most, all - from);
  const width = Math.round((height * setup.page.width) / setup.page.height);
  // Where the story was cut, the last page is not as the book will have it.
  if (count <= 0 || (book.cutShort && all <= from + most)) return { width, height, pages: [], all };
  const each = Number(down) / all;
  const shown = root
    .replace(/ (viewBox|width|height)="[^"]*"/g, '')
    .replace(
      />$/,
      ` viewBox="0 ${each * from} ${across} ${each * count}" width="${width}" height="${height * count}" preserveAspectRatio="none">`,
    );
  // Drawing is nearly all of the cost, and a page out of view would still have its pictures decoded.
  const parts = svg.split(/\n(?= {4}<(?:g|defs)\b)/).slice(1);
  const kept = parts.filter(
    (part, page) => part.startsWith('    <defs') || (page >= from && page < from + count),
  );
  const strip = await sharp(Buffer.from(shown + kept.join('')), { unlimited: true })
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pages = Array.from({ length: count }, (_, page) =>
    sharp(strip.data, { raw: strip.info })
      .extract({ left: 0, top: page * height, width, height })
      .webp({ quality: 88, effort: 0 })
      .toBuffer(),
  );
  return { width, height, pages: (await Promise.all(pages)).map((page) => new Uint8Array(page)), all };
}
