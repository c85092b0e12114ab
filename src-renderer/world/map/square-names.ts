import {
  CELL,
  cellsOf,
  cornerOf,
  countOf,
  COVERED,
  SQUARE,
  squareName,
  type Point,
  type Size,
} from '@shared/maps/grid';
import type { MapView } from '@shared/maps/views';

export function middleOf(size: Size, square: number): Point {
  const { x, y } = cornerOf(size, square, SQUARE);
  const middle = (from: number, most: number): number =>
    Math.floor((from + Math.min(most, from + SQUARE * CELL)) / 2);
  return { x: middle(x, size.width), y: middle(y, size.height) };
}

/** Every square of a map, with its fog in words. */
export function squaresOf(map: MapView): { value: number; label: string }[] {
  return Array.from({ length: countOf(map, SQUARE) }, (_, value) => {
    const cells = cellsOf(map, value, SQUARE);
    const covered = cells.filter((cell) => map.fog[cell] === COVERED).length;
    const fog = covered === 0 ? '' : covered < cells.length ? ', partly under fog' : ', under fog';
    return { value, label: squareName(map, value) + fog };
  });
}
