import type { Sharp } from 'sharp';
import { sharp } from '../imaging/sharp';
import type { Picture } from './picture-cache';
import { isTall, piecesOf } from './tall-picture';

/** Codes made for each picture would save 2% of its bytes, for a sixth more time. */
export const JPEG = { quality: 88, optimiseCoding: false };

/** JPEG has no transparency, so the picture is laid on white paper. */
export async function asJpeg(image: Sharp, file: string): Promise<Picture> {
  const { data, info } = await image
    .flatten({ background: 'white' })
    .jpeg(JPEG)
    .toBuffer({ resolveWithObject: true });
  return { file, bytes: data, width: info.width, shape: info.height / info.width };
}

/** Whole, and as it goes on pages. Null if it cannot be decoded. */
export async function converted(
  bytes: Uint8Array,
  file: string,
  inverted: boolean,
): Promise<{ whole: Picture; pieces: Picture[] } | null> {
  const whole = await asJpeg(inverted ? sharp(bytes).rotate(180) : sharp(bytes), file).catch(() => null);
  if (!whole || inverted || !isTall(whole.shape)) return whole && { whole, pieces: [whole] };
  const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const pieces = piecesOf({ data, width: info.width, height: info.height }).map(({ data, ...size }, index) =>
    asJpeg(sharp(data, { raw: { ...size, channels: 4 } }), file.replace('.jpg', `-${index + 1}.jpg`)),
  );
  return { whole, pieces: await Promise.all(pieces) };
}
