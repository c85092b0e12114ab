import { join } from 'node:path';
import sharp from 'sharp';
import { escape } from './html/markup';

const FACES = {
  regular: { font: 'EB Garamond', file: 'EBGaramond_400Regular.ttf' },
  italic: { font: 'EB Garamond Italic', file: 'EBGaramond_400Regular_Italic.ttf' },
  title: { font: 'Cinzel', file: 'Cinzel_400Regular.ttf' },
};

export interface Look {
  face: keyof typeof FACES;
  /** These are in pixels. Longer words wrap. */
  size: number;
  width: number;
  colour: string;
}

export interface Lettering {
  input: Buffer;
  raw: { width: number; height: number; channels: 4 };
}

/** Words as a layer for a picture, in the book's own faces. Null if there is nothing in them to see. */
export async function lettering(words: string, assets: string, look: Look): Promise<Lettering | null> {
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(words)) return null;
  const { font, file } = FACES[look.face];
  const { data, info } = await sharp({
    text: {
      text: `<span foreground="${look.colour}">${escape(words)}</span>`,
      font: `${font} ${Math.max(1, Math.round(look.size))}px`,
      fontfile: join(assets, file),
      width: Math.round(look.width * 0.96),
      wrap: 'word-char',
      align: 'centre',
      rgba: true,
    },
  })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { input: data, raw: { width: info.width, height: info.height, channels: 4 } };
}
