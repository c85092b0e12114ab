// A map is measured in units of its own, whatever its picture's size. Fog covers whole cells, and a picture is
// kept as a tile for each cell, so main can withhold what is under fog without decoding anything.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A cell's side, in units. */
export const CELL = 100;
/** Along a map's longer side. */
export const MOST_CELLS = 48;
export const MAP_SIDE = CELL * MOST_CELLS;
/** The side, in cells, of the tiles that are kept in one file and fetched together. */
export const BLOCK = 12;
/** The side, in cells, of the lettered squares by which a place is named in words. */
export const SQUARE = 6;

export const PARCHMENT: Size = { width: MAP_SIDE, height: 3600 };

/** How many columns and rows of `side` cells it takes to cover a map. */
export function gridOf({ width, height }: Size, side = 1): { columns: number; rows: number } {
  return { columns: Math.ceil(width / CELL / side), rows: Math.ceil(height / CELL / side) };
}

export function countOf(size: Size, side = 1): number {
  const { columns, rows } = gridOf(size, side);
  return columns * rows;
}

export function within({ width, height }: Size, { x, y }: Point): Point {
  const held = (value: number, most: number): number => Math.max(0, Math.min(most - 1, Math.round(value)));
  return { x: held(x, width), y: held(y, height) };
}

/** Cells, blocks and squares are each numbered along their rows from the top left. */
export function indexAt(size: Size, point: Point, side = 1): number {
  const { x, y } = within(size, point);
  return Math.floor(y / CELL / side) * gridOf(size, side).columns + Math.floor(x / CELL / side);
}

export function cornerOf(size: Size, index: number, side = 1): Point {
  const { columns } = gridOf(size, side);
  return { x: (index % columns) * CELL * side, y: Math.floor(index / columns) * CELL * side };
}

/** The cells of one block or square. */
export function cellsOf(size: Size, index: number, side: number): number[] {
  const corner = cornerOf(size, index, side);
  const cells: number[] = [];
  for (let y = corner.y; y < Math.min(size.height, corner.y + side * CELL); y += CELL)
    for (let x = corner.x; x < Math.min(size.width, corner.x + side * CELL); x += CELL)
      cells.push(indexAt(size, { x, y }));
  return cells;
}

/** "C4" */
export function squareName(size: Size, square: number): string {
  const { columns } = gridOf(size, SQUARE);
  return `${String.fromCharCode(65 + (square % columns))}${Math.floor(square / columns) + 1}`;
}

export function squareAt(size: Size, point: Point): string {
  return squareName(size, indexAt(size, point, SQUARE));
}

/** A character for each cell, which is `COVERED` or `CLEAR`. The empty string is no fog at all. */
export type Fog = string;
export const COVERED = '#';
export const CLEAR = '.';

export function isCovered(size: Size, fog: Fog, point: Point): boolean {
  return fog[indexAt(size, point)] === COVERED;
}

export function withCells(size: Size, fog: Fog, cells: Iterable<number>, covered: boolean): Fog {
  const changed = new Set(cells);
  return Array.from({ length: countOf(size) }, (_, cell) =>
    changed.has(cell) ? (covered ? COVERED : CLEAR) : (fog[cell] ?? CLEAR),
  ).join('');
}
