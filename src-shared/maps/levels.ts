import { CELL, MOST_CELLS, type Size } from './grid';

/** No level is made with smaller tiles, as the whole map would be less than a window wide. */
const LEAST_PIXELS = 24;

/**
 * How a picture of this many pixels is cut: the map's size, a cell's side in the picture, and the levels, still without
 * files. They are its full size, and a half and a quarter if it is large.
 */
export function levelsFor({ width, height }: Size): {
  size: Size;
  full: number;
  levels: { pixels: number; files: string[] }[];
} {
  const full = Math.ceil(Math.max(width, height) / MOST_CELLS);
  const levels = [4, 2, 1]
    .filter((part) => part === 1 || full / part >= LEAST_PIXELS)
    .map((part) => ({ pixels: Math.ceil(full / part), files: [] }));
  const inUnits = (side: number): number => Math.ceil((side * CELL) / full);
  return { size: { width: inUnits(width), height: inUnits(height) }, full, levels };
}
