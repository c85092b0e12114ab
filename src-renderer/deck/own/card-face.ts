import { decodePicture, penFor } from '../../ui/shrink-picture';
import type { Source } from './sources';

const RATIO = 527 / 300;
/** Twice the card reader's width, for a high-density screen. */
export const FULL_WIDTH = 600;
export const PREVIEW_WIDTH = 150;

/**
 * A picture in a card's shape, so that it looks the same wherever it is shown. One of nearly that shape fills
 * the card, and any other lies whole on a dark mount. `pixels` is how many the original has.
 */
export async function cardFace(
  source: Source,
  most: number,
): Promise<{ face: OffscreenCanvas; pixels: number }> {
  const bitmap = await decodePicture(await source.open(), source.path);
  const ratio = bitmap.height / bitmap.width;
  const across = Math.min(most, Math.max(bitmap.width, FULL_WIDTH / 2));
  const pen = penFor(across, across * RATIO);
  const card = pen.canvas;
  const fills = Math.abs(ratio / RATIO - 1) < 0.07;
  const width = fills ? card.width : Math.min(card.width, card.height / ratio);
  const height = fills ? card.height : width * ratio;
  const box = [(card.width - width) / 2, (card.height - height) / 2, width, height] as const;
  pen.fillStyle = '#15172b';
  pen.fillRect(0, 0, card.width, card.height);
  // Line art on a clear ground needs paper behind it.
  pen.fillStyle = '#f3ead6';
  pen.fillRect(...box);
  pen.drawImage(bitmap, ...box);
  const pixels = bitmap.width * bitmap.height;
  bitmap.close();
  return { face: card, pixels };
}
