import type { Line } from '@shared/maps/commands';
import { CELL, COVERED, isCovered, type Fog, type Size } from '@shared/maps/grid';

const STEP = CELL / 4;

/** The parts of a line that are clear of fog. */
export function clearOf(size: Size, fog: Fog, line: Line): Line[] {
  if (!fog.includes(COVERED)) return [line];
  const isClear = ([x, y]: Line[number]): boolean => !isCovered(size, fog, { x, y });
  const points = line.flatMap((to, index) => stepsTo(line[index - 1] ?? to, to));
  if (points.every(isClear)) return [line];
  const parts: Line[] = [[]];
  for (const point of points) {
    if (isClear(point)) parts.at(-1)?.push(point);
    else if (parts.at(-1)?.length) parts.push([]);
  }
  return parts.filter(({ length }) => length > 0);
}

/** A long straight stretch can cross fog, or a clearing, with neither end in it. */
function stepsTo([fromX, fromY]: Line[number], [x, y]: Line[number]): Line {
  const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / STEP) || 1;
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(fromX, x, step), along(fromY, y, step)]);
}
