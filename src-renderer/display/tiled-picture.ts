import type { MapTiles } from '@shared/display';
import { BLOCK, CELL, cornerOf, indexAt, type Size } from '@shared/maps/grid';
import { penFor } from '../ui/shrink-picture';

export interface PictureBlock {
  image: OffscreenCanvas;
  x: number;
  y: number;
}

/** Puts the tiles together into the blocks that a map's `Painter` draws. One that is damaged is left as parchment. */
export async function blocksOf(size: Size, { pixels, cells }: MapTiles): Promise<PictureBlock[]> {
  const pens = new Map<number, OffscreenCanvasRenderingContext2D>();
  const drawn = cells.map(async ({ cell, bytes }) => {
    const tile = await createImageBitmap(new Blob([bytes]));
    const { x, y } = cornerOf(size, cell);
    const block = indexAt(size, { x, y }, BLOCK);
    const pen = pens.get(block) ?? penFor(BLOCK * pixels, BLOCK * pixels);
    pens.set(block, pen);
    pen.drawImage(tile, ((x / CELL) % BLOCK) * pixels, ((y / CELL) % BLOCK) * pixels);
    tile.close();
  });
  await Promise.allSettled(drawn);
  return [...pens].map(([block, { canvas }]) => ({ image: canvas, ...cornerOf(size, block, BLOCK) }));
}
