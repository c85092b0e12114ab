import { getStroke } from 'perfect-freehand';
import type { Line, Stroke } from '@shared/maps/commands';
import type { Point } from '@shared/maps/grid';
import { PEN_LOOKS } from '@shared/maps/pens';

export function outlineOf({ pen, size }: Omit<Stroke, 'line'>, lines: Line[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    const thinning = PEN_LOOKS[pen].wash ? 0 : 0.25;
    const outline = getStroke(line, { size, thinning, smoothing: 0.3, streamline: 0.1, last: true });
    const between = (index: number): [number, number] => {
      const [from, to] = [outline.at(index - 1), outline[index % outline.length]] as Line;
      return [((from?.[0] ?? 0) + (to?.[0] ?? 0)) / 2, ((from?.[1] ?? 0) + (to?.[1] ?? 0)) / 2];
    };
    path.moveTo(...between(0));
    outline.forEach(([x, y], index) => path.quadraticCurveTo(x, y, ...between(index + 1)));
  }
  return path;
}

export function touches(lines: Line[], { x, y }: Point, reach: number): boolean {
  return lines.some((line) =>
    line.some(([toX, toY], index) => {
      const [fromX, fromY] = line[index - 1] ?? [toX, toY];
      const [dx, dy] = [toX - fromX, toY - fromY];
      const part = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
      return Math.hypot(fromX + part * dx - x, fromY + part * dy - y) <= reach;
    }),
  );
}
