/** Enough for the widest card on a screen of three times the density. */
const WIDEST = 750;

/**
 * Gives null if the picture cannot be read. The caller closes the bitmap. An image drawn directly would
 * leave its pixels in Chromium's cache, once for each time that the card was dealt.
 */
export async function loadPicture(address: string): Promise<ImageBitmap | null> {
  const image = new Image();
  image.crossOrigin = 'anonymous';
  try {
    await new Promise((loaded, failed) => {
      image.onload = loaded;
      image.onerror = failed;
      image.src = address;
    });
    const shrink: ImageBitmapOptions = { resizeWidth: WIDEST, resizeQuality: 'high' };
    return await createImageBitmap(image, image.naturalWidth > WIDEST ? shrink : {});
  } catch {
    return null;
  }
}
