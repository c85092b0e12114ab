import { imageSize } from 'image-size';
import { refuse } from './outcome';
import { figure } from './words';

const PICTURE_LIMITS = { megabytes: 50, megapixels: 80, side: 25_000 } as const;

/** The kinds that Chromium decodes, as `image-size` names them. */
const KINDS = ['png', 'jpg', 'webp', 'gif', 'bmp', 'avif'];

export function refuseUnreadable(name: string): never {
  refuse('not-a-picture', `${name} is not a picture that Wheelhouse can read. Try PNG, JPEG or WebP.`);
}

export function checkFileSize(bytes: number, name: string): void {
  if (bytes > PICTURE_LIMITS.megabytes * 1_000_000)
    refuse('too-large', `${name} is larger than ${PICTURE_LIMITS.megabytes} MB.`);
}

/** Reads only the header, because a small file can decode to more pixels than there is memory for. */
export function checkPixels(bytes: Uint8Array, name: string, mostSide?: number): void {
  const { width, height, type = '' } = headerOf(bytes) ?? refuseUnreadable(name);
  if (!KINDS.includes(type)) refuseUnreadable(name);
  if (mostSide && Math.max(width, height) > mostSide) {
    refuse(
      'too-large',
      `${name} is ${figure(width)} × ${figure(height)} pixels. The most is ${figure(mostSide)} a side.`,
    );
  }
  const { megapixels, side } = PICTURE_LIMITS;
  if (width * height > megapixels * 1_000_000 || Math.max(width, height) > side) {
    refuse(
      'too-large',
      `${name} is ${figure(width)} × ${figure(height)} pixels. The most is ${megapixels} megapixels, and ${figure(side)} a side.`,
    );
  }
}

function headerOf(bytes: Uint8Array): ReturnType<typeof imageSize> | null {
  try {
    return imageSize(bytes);
  } catch {
    return null;
  }
}
