import type { OverlayOptions } from 'sharp';
import { DESIGNS } from '@shared/edition';
import { sharp } from '../../imaging/sharp';
import type { Book } from '../book';
import { asJpeg } from '../converting';
import { lettering, type Look } from '../lettering';
import type { Picture, PictureCache } from '../picture-cache';

const [WIDTH, HEIGHT] = [1200, 1800];
const ART = { width: 900, height: 860, top: 620 };
const PALE = '#f6eedb';

/** A shelf shows an e-book by one picture, so the title and the author are drawn into it. */
export async function coverOf({ edition }: Book, pictures: PictureCache): Promise<Picture> {
  const { cover, title, subtitle, author } = edition;
  const design = DESIGNS[edition.design];
  const frame = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" fill="none" stroke="${design.ornament}">
<rect x="44" y="44" width="${WIDTH - 88}" height="${HEIGHT - 88}" stroke-width="6"/>
<rect x="62" y="62" width="${WIDTH - 124}" height="${HEIGHT - 124}" stroke-width="2"/></svg>`;
  const layers: OverlayOptions[] = [{ input: Buffer.from(frame) }];
  const centre = (layer: OverlayOptions, size: { width: number; height: number }, middle: number): unknown =>
    layers.push({
      ...layer,
      left: Math.round((WIDTH - size.width) / 2),
      top: Math.round(middle - size.height / 2),
    });

  const art =
    'card' in cover ? pictures.card({ id: cover.card, orientation: 'day' }) : pictures.picture(cover.picture);
  if (art) {
    const { data, info } = await sharp(art.bytes)
      .resize(ART.width, ART.height, { fit: 'inside' })
      .greyscale(design.grey)
      .png({ compressionLevel: 0 })
      .toBuffer({ resolveWithObject: true });
    centre({ input: data }, info, ART.top + ART.height / 2);
    if ('card' in cover) centre({ input: cornersOf(info, design.cover) }, info, ART.top + ART.height / 2);
  }
  const lines: [words: string, face: Look['face'], size: number, room: number, middle: number][] = [
    [title, 'title', 120, 330, 290],
    [subtitle, 'italic', 52, 110, 525],
    [author, 'title', 64, 180, 1610],
  ];
  for (const [words, face, largest, room, middle] of lines) {
    for (let size = largest; size > 8; size *= 0.85) {
      const layer = await lettering(words, pictures.folders.assets, {
        face,
        size,
        colour: PALE,
        width: 1020,
      });
      if (layer && layer.raw.height > room) continue;
      if (layer) centre(layer, layer.raw, middle);
      break;
    }
  }
  const board = sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: design.cover } });
  return asJpeg(board.composite(layers), 'cover.jpg');
}

/** A card's JPEG is white beyond its round corners, so those are painted over. */
function cornersOf({ width, height }: { width: number; height: number }, colour: string): Buffer {
  const radius = width * 0.05;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<rect x="${-radius}" y="${-radius}" width="${width + radius * 2}" height="${height + radius * 2}" rx="${radius * 2}" fill="none" stroke="${colour}" stroke-width="${radius * 2}"/></svg>`);
}
