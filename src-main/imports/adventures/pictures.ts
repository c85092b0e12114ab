import { PICTURE_SIDE, type Adventure, type Part } from '@shared/adventure/model';
import { LIMITS } from '@shared/fields';
import { MAP_LIMITS, type MapPicture } from '@shared/maps/commands';
import { cuttingOf } from '@shared/maps/cutting';
import type { Point } from '@shared/maps/grid';
import { refuse } from '@shared/outcome';
import { checkPixels, refuseUnreadable } from '@shared/picture-size';
import { sharp } from '../../imaging/sharp';
import { addPicture, isWebp } from '../../saves/pictures';
import { addTiles } from '../../saves/tiles';
import type { PictureFile } from './adventure-file';

const QUALITY = 90;

/** Keeps the pictures in a campaign's folder, once all of them have been read, and gives each to its part. */
export async function withPictures(
  adventure: Adventure,
  files: Map<string, PictureFile>,
  folder: string,
): Promise<Adventure> {
  const read = new Map<string, Buffer>();
  for (const { id, kind } of adventure.parts) {
    const file = files.get(id);
    if (file) read.set(id, await asWebp(file, kind === 'map'));
  }
  const parts: Part[] = [];
  for (const part of adventure.parts) {
    const bytes = read.get(part.id);
    const tiles = bytes && part.kind === 'map' && (await cutMap(bytes, folder));
    parts.push({ ...part, ...(bytes && { picture: addPicture(folder, bytes) }), ...(tiles && { tiles }) });
  }
  return { ...adventure, parts };
}

/** WebP is kept as it is, so that an adventure can be passed on again and again and lose nothing. */
async function asWebp({ name, read }: PictureFile, isMap: boolean): Promise<Buffer> {
  const bytes = Buffer.from(await read());
  checkPixels(bytes, name, isMap ? MAP_LIMITS.pixels : undefined);
  const side = isMap ? MAP_LIMITS.pixels : PICTURE_SIDE;
  const picture = sharp(bytes).rotate().resize(side, side, { fit: 'inside', withoutEnlargement: true });
  const webp = await (
    isWebp(bytes)
      ? picture
          .raw()
          .toBuffer()
          .then(() => bytes)
      : picture.webp({ quality: QUALITY }).toBuffer()
  ).catch(() => refuseUnreadable(name));
  if (webp.length > LIMITS.pictureBytes)
    refuse('too-large', `${name} is too large to keep. Make it smaller, and try again.`);
  return webp;
}

export async function cutMap(picture: Buffer, folder: string): Promise<MapPicture> {
  const { size, full, levels, blocks } = cuttingOf(await sharp(picture).metadata());
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .extend({ right: full, bottom: full, background: '#0000' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: full, height: full, channels: 4 } as const;
  // Cut here, since sharp would copy the whole picture for each cell.
  const cut = ({ x, y }: Point): Buffer =>
    Buffer.concat(
      Array.from({ length: full }, (_, row) => {
        const from = ((y + row) * info.width + x) * 4;
        return data.subarray(from, from + full * 4);
      }),
    );
  for (const corners of blocks) {
    const cuts = corners.map(cut);
    for (const { pixels, files } of levels) {
      const tiles = cuts.map((each) =>
        sharp(each, { raw }).resize(pixels).webp({ quality: QUALITY, effort: 1 }).toBuffer(),
      );
      files.push(addTiles(folder, await Promise.all(tiles)));
    }
  }
  return { ...size, levels };
}
