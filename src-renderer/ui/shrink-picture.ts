import { refuse } from '@shared/outcome';

export const LARGEST_PICTURE_MB = 25;

/** Decodes a picture here in the sandbox, and gives it as WebP that fits in a square of `side` pixels. */
export async function shrinkPicture(
  file: Blob,
  name: string,
  side: number,
): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LARGEST_PICTURE_MB * 1_000_000)
    refuse('too-large', `${name} is larger than ${LARGEST_PICTURE_MB} MB.`);
  const bitmap = await createImageBitmap(file).catch(() =>
    refuse('not-a-picture', `${name} is not a picture that Wheelhouse can read. Try PNG, JPEG or WebP.`),
  );
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No 2D canvas');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Uint8Array(
    await (await canvas.convertToBlob({ type: 'image/webp', quality: 0.88 })).arrayBuffer(),
  );
}
