import { BLOCK, CELL, cellsOf, cornerOf, countOf, MOST_CELLS, type Point, type Size } from './grid';

/** No level is made with smaller tiles, as the whole map would be less than a window wide. */
const LEAST_PIXELS = 24;

/** How a picture is cut into tiles, whether by a canvas in the window or by sharp in main. */
interface Cutting {
  /** The map's, in its own units. */
  size: Size;
  /** A cell's side in the picture. */
  full: number;
  /** Full size, and a half and a quarter if the picture is large. Each is to have a file for each block. */
  levels: { pixels: number; files: string[] }[];
  /** Where each block's cells begin in the picture. Cut before shrinking, so that no colour bleeds out from under fog. */
  blocks: Point[][];
}

export function cuttingOf({ width, height }: Size): Cutting {
  const full = Math.ceil(Math.max(width, height) / MOST_CELLS);
  const levels = [4, 2, 1]
    .filter((part) => part === 1 || full / part >= LEAST_PIXELS)
    .map((part) => ({ pixels: Math.ceil(full / part), files: [] }));
  const inUnits = (side: number): number => Math.ceil((side * CELL) / full);
  const size = { width: inUnits(width), height: inUnits(height) };
  const blocks = Array.from({ length: countOf(size, BLOCK) }, (_, block) =>
    cellsOf(size, block, BLOCK)
      .map((cell) => cornerOf(size, cell))
      .map(({ x, y }) => ({ x: (x / CELL) * full, y: (y / CELL) * full })),
  );
  return { size, full, levels, blocks };
}
