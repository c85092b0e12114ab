import { MAP_LIMITS, type MapPicture } from '@shared/maps/commands';
import { cuttingOf } from '@shared/maps/cutting';
import { refuse, unwrap } from '@shared/outcome';
import { invoke } from '../../campaign/ipc';
import { checkPixels, refuseUnreadable } from '@shared/picture-size';
import { penFor } from '../../ui/shrink-picture';

/** An uncompressed picture of the largest size fits. */
const MOST_MEGABYTES = 260;
/** Enough of a file to find its size in, behind a colour profile or a thumbnail. */
const HEADER_BYTES = 16_000_000;
const QUALITY = 0.93;

/** Refuses from the header alone, before anything is decoded. */
export async function checkMapFile(file: File): Promise<void> {
  const header = await file
    .slice(0, HEADER_BYTES)
    .arrayBuffer()
    .catch(() => refuseUnreadable(file.name));
  checkPixels(new Uint8Array(header), file.name, MAP_LIMITS.pixels);
  if (file.size > MOST_MEGABYTES * 1_000_000)
    refuse('too-large', `${file.name} is larger than ${MOST_MEGABYTES} MB.`);
}

/**
 * Stores a picture as a tile for each cell of each level.
 * `progress` is told the part that is done. It gives undefined if it is stopped.
 */
export async function cutPicture(
  campaign: string,
  file: File,
  progress: (done: number) => void,
  stop: AbortSignal,
): Promise<MapPicture | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => refuseUnreadable(file.name));
  try {
    const { size, full, levels, blocks } = cuttingOf(bitmap);
    for (const [block, corners] of blocks.entries()) {
      if (stop.aborted) return undefined;
      const cuts = corners.map(({ x, y }) => {
        const pen = penFor(full, full, { willReadFrequently: true });
        pen.drawImage(bitmap, x, y, full, full, 0, 0, full, full);
        return pen.canvas;
      });
      for (const { pixels, files } of levels) {
        const tiles = await Promise.all(cuts.map((cut) => tileOf(cut, pixels)));
        files.push(unwrap(await invoke('map:add-tiles', { campaign, tiles })).file);
      }
      progress((block + 1) / blocks.length);
    }
    return stop.aborted ? undefined : { ...size, levels };
  } finally {
    bitmap.close();
  }
}

async function tileOf(cut: OffscreenCanvas, pixels: number): Promise<Uint8Array<ArrayBuffer>> {
  const pen = penFor(pixels, pixels, { willReadFrequently: true });
  pen.drawImage(cut, 0, 0, pixels, pixels);
  const blob = await pen.canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
  return new Uint8Array(await blob.arrayBuffer());
}
