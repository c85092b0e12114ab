import { sharp } from '../imaging/sharp';
import type { Typesetter } from './pdf/typesetter';

const FACES = {
  regular: { font: 'EB Garamond', style: 'normal' },
  italic: { font: 'EB Garamond', style: 'italic' },
  title: { font: 'Cinzel', style: 'normal' },
};

let typesetter: Typesetter | undefined;

export interface Look {
  face: keyof typeof FACES;
  /** These are in pixels. Longer words wrap. */
  size: number;
  width: number;
  colour: string;
}

interface Lettering {
  input: Buffer;
  raw: { width: number; height: number; channels: 4 };
}

/** Words as a layer for a picture, in the book's own faces. Null if there is nothing in them to see. */
export async function lettering(words: string, assets: string, look: Look): Promise<Lettering | null> {
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(words)) return null;
  typesetter ??= new (await import('./pdf/typesetter')).Typesetter(assets);
  typesetter.load('lettering', null, { ...look, ...FACES[look.face], words });
  // A point is taken for a pixel.
  const svg = typesetter.svg().replace(/<svg[^>]*>/, (root) => root.replaceAll('pt"', '"'));
  const { data, info } = await sharp(Buffer.from(svg))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { input: data, raw: { width: info.width, height: info.height, channels: 4 } };
}
