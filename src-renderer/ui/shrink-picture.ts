import { checkFileSize, checkPixels, refuseUnreadable } from '@shared/picture-size';

/** Decodes a picture here in the sandbox. The caller closes the bitmap. */
export async function decodePicture(file: Blob, name: string): Promise<ImageBitmap> {
  checkFileSize(file.size, name);
  checkPixels(new Uint8Array(await file.arrayBuffer().catch(() => refuseUnreadable(name))), name);
  return createImageBitmap(file).catch(() => refuseUnreadable(name));
}

export function penFor(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d', settings);
  if (!pen) throw new Error('No 2D canvas');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export async function webpOf(canvas: OffscreenCanvas): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.88 });
  return new Uint8Array(await blob.arrayBuffer());
}

/** In pixels. A picture is longer than `longest` where it would otherwise be narrower than `narrowest`. */
export interface PictureSize {
  longest: number;
  narrowest: number;
}

const WEBP_SIDE = 16_000;

export async function shrinkPicture(
  file: Blob,
  name: string,
  { longest, narrowest }: PictureSize,
): Promise<Uint8Array<ArrayBuffer>> {
  const bitmap = await decodePicture(file, name);
  const [long, short] = [Math.max(bitmap.width, bitmap.height), Math.min(bitmap.width, bitmap.height)];
  const scale = Math.min(1, Math.max(longest / long, narrowest / short), WEBP_SIDE / long);
  const pen = penFor(bitmap.width * scale, bitmap.height * scale);
  pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height);
  bitmap.close();
  return webpOf(pen.canvas);
}
