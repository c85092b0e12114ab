import type { Region, Sharp } from 'sharp';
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
  /** The back and the front of the printer's cover, in place of pages. */
  cover?: boolean;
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
  const prepared = await prepare(
    opening,
    { ...wanted, pictures: await PictureCache.open(wanted, opening) },
    'svg',
  );
  const { typesetter, setup, volumes } = prepared;
  const [volume] = volumes as [(typeof volumes)[number]];
  // The spine's width is not known until the whole book is set.
  if (wanted.cover)
    typesetter.load('wrap-round', setup, { front: volume.front, spine: 0, bleed: 0, lettered: false });
  else layOut(prepared, volume);
  const svg = typesetter.svg();
  typesetter.age();
  const width = Math.round((height * setup.page.width) / setup.page.height);
  if (wanted.cover) {
    const sheet = sharp(Buffer.from(svg), { unlimited: true }).resize(width * 2, height, { fit: 'fill' });
    const halves = [0, width].map((left) => ({ left, top: 0, width, height }));
    return { width, height, pages: await cutUp(sheet, halves), all: 2 };
  }

  const [root = '', across = '', down = ''] =
    /<svg[^>]* viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>/.exec(svg) ?? [];
  const all = Math.round(Number(down) / setup.page.height);
  const count = Math.min(most, all - from);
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
  const strip = sharp(Buffer.from(shown + kept.join('')), { unlimited: true });
  const places = Array.from({ length: count }, (_, page) => ({ left: 0, top: page * height, width, height }));
  return { width, height, pages: await cutUp(strip, places), all };
}

async function cutUp(drawing: Sharp, places: Region[]): Promise<PagePictures['pages']> {
  const { data, info } = await drawing
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pages = places.map((place) =>
    sharp(data, { raw: info }).extract(place).webp({ quality: 88, effort: 0 }).toBuffer(),
  );
  return (await Promise.all(pages)).map((page) => new Uint8Array(page));
}
