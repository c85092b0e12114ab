/** Enough for the widest card on a screen of three times the density. */
const WIDEST = 750;
const MOST_FILES = 100;

/** Still compressed, and so small. Oldest first. */
const files = new Map<string, Promise<HTMLImageElement>>();

function fetchFile(address: string): Promise<HTMLImageElement> {
  return new Promise((loaded, failed) => {
    const image = new Image();
    image.crossOrigin = 'anonymous';
    image.onload = (): void => loaded(image);
    image.onerror = failed;
    image.src = address;
  });
}

/**
 * Gives null if the picture cannot be read. The caller closes the bitmap, which frees its pixels at once:
 * those of an image that is drawn directly stay in Chromium's cache.
 */
export async function loadPicture(address: string): Promise<ImageBitmap | null> {
  const file = files.get(address) ?? fetchFile(address);
  files.set(address, file);
  for (const old of [...files.keys()].slice(0, -MOST_FILES)) files.delete(old);
  try {
    const image = await file;
    const shrink: ImageBitmapOptions = { resizeWidth: WIDEST, resizeQuality: 'high' };
    return await createImageBitmap(image, image.naturalWidth > WIDEST ? shrink : {});
  } catch {
    files.delete(address);
    return null;
  }
}
