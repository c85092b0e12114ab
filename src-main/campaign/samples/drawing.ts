import type { Line, Pen, Stroke } from '@shared/maps/commands';
import { PARCHMENT, within } from '@shared/maps/grid';

type Pair = Line[number];

/** "0,0 10,5" */
function lineOf(points: string): Line {
  return points.split(/\s+/).map((point) => point.split(',').map(Number) as Pair);
}

const STEP = 24;

/** Through every point, with no corners. */
export function curve(points: string): Line {
  const line = lineOf(points);
  const at = (index: number): Pair => line[Math.max(0, Math.min(line.length - 1, index))] as Pair;
  return line.flatMap((from, index) => {
    const [before, to, after] = [at(index - 1), at(index + 1), at(index + 2)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP) || 1;
    const spline = (axis: 0 | 1, t: number): number => {
      const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return Array.from({ length: steps }, (_, step): Pair => [
      spline(0, step / steps),
      spline(1, step / steps),
    ]);
  });
}

/** The same line, moved to its left. */
export function beside(line: Line, by: number): Line {
  return line.map(([x, y], index) => {
    const [from, to] = [
      line[Math.max(0, index - 7)] as Pair,
      line[Math.min(line.length - 1, index + 7)] as Pair,
    ];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    return [x + ((to[1] - from[1]) / length) * by, y - ((to[0] - from[0]) / length) * by];
  });
}

export function ring(x: number, y: number, across: number, down = across): Line {
  const steps = Math.max(14, Math.ceil(across / 4));
  return Array.from({ length: steps + 2 }, (_, step) => {
    const angle = (step / steps) * 2 * Math.PI;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  });
}

/** The strokes of a sample's map, drawn as a player could draw them. The same script always gives the same ink. */
export class Drawing {
  readonly strokes: Stroke[] = [];
  private seed = 1;

  /** From -1 to 1. */
  waver(): number {
    this.seed = (this.seed * 16_807) % 2_147_483_647;
    return (this.seed / 2_147_483_647) * 2 - 1;
  }

  stroke(line: Line, size = 11, pen: Pen = 'ink'): void {
    const points = line.map(([x, y]) => within(PARCHMENT, { x, y })).map(({ x, y }): Pair => [x, y]);
    this.strokes.push({ pen, size, line: points });
  }

  /** Straight from point to point. Its points are about the given one, and several lines are parted by `|`. */
  figure(x: number, y: number, lines: string, { scale = 1, size = 10, pen = 'ink' as Pen } = {}): void {
    for (const points of lines.split('|')) {
      const corners = lineOf(points.trim()).map(([dx, dy]): Pair => [x + dx * scale, y + dy * scale]);
      const line = corners.flatMap((to, index) => {
        const from = corners[index - 1] ?? to;
        const steps = Math.min(
          12,
          Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / (size * 1.5)) || 1,
        );
        const part = (axis: 0 | 1, step: number): number =>
          from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps;
        return Array.from({ length: steps }, (_, step): Pair => [part(0, step), part(1, step)]);
      });
      this.stroke(line, size, pen);
    }
  }

  dashes(line: Line, size = 9, length = 3): void {
    for (let from = 0; from < line.length; from += length + 1)
      this.stroke(line.slice(from, from + length), size);
  }

  /** Water lies on the line's left. */
  shore(smooth: Line, ripples = 3): void {
    this.stroke(
      smooth.map(([x, y]) => [x + this.waver() * 9, y + this.waver() * 9]),
      17,
    );
    this.stroke(beside(smooth, -60), 120, 'earth');
    for (let ripple = 1; ripple <= ripples; ripple++) {
      if (ripple < 3) this.stroke(beside(smooth, ripple * 45).slice(3, -3), ripple * 90, 'water');
      const line = beside(smooth, 22 * ripple * (ripple + 1));
      if (ripple < 3) this.stroke(line, 8 - ripple);
      else this.dashes(line, 5, 7);
    }
  }

  /** Washes all the water that can be reached from a point, in one stroke so that it is of one shade. */
  flood(x: number, y: number, shores: Line[]): void {
    const [step, reach] = [116, 95];
    const land = shores.flat();
    const [line, seen] = [[] as Line, new Set<string>()];
    const isWater = (atX: number, atY: number): boolean =>
      Math.min(atX, atY, PARCHMENT.width - atX, PARCHMENT.height - atY) > 100 + reach &&
      land.every((point) => Math.hypot(point[0] - atX, point[1] - atY) > reach);
    const visit = (atX: number, atY: number): boolean => {
      if (seen.has(`${atX} ${atY}`) || !seen.add(`${atX} ${atY}`) || !isWater(atX, atY)) return false;
      line.push([atX, atY]);
      for (const [dx, dy] of lineOf('0,1 0,-1 1,0 -1,0'))
        if (visit(atX + dx * step, atY + dy * step)) line.push([atX, atY]);
      return true;
    };
    visit(x, y);
    this.stroke(line, 220, 'water');
  }

  /** Calls `draw` for each point of a list. */
  each(points: string, draw: (x: number, y: number) => void): void {
    for (const [x, y] of lineOf(points)) draw(x, y);
  }

  waves(points: string): void {
    this.each(points, (x, y) =>
      this.figure(x, y, '-90,0 -70,10 -50,6 -32,-12 -16,6 2,11 20,5 36,-12 52,6 70,10 90,0', { size: 8 }),
    );
  }

  hills(points: string, scale = 1): void {
    this.each(points, (x, y) => {
      const look = { scale: scale * (1 + this.waver() * 0.2) };
      this.figure(x, y, '0,-110 60,-30 110,0 20,0 0,-110', { ...look, size: 70, pen: 'earth' });
      this.figure(x, y, '-170,0 -100,-55 -50,-125 -10,-165 40,-120 100,-50 175,0', { ...look, size: 13 });
      this.figure(x, y, '-8,-160 5,-105 -15,-60 0,-15 | 42,-105 28,-60 | 74,-66 60,-28 | 108,-34 98,-8', {
        ...look,
        size: 7,
      });
    });
  }

  wood(x: number, y: number, across: number, down: number): void {
    for (let dy = -down, row = 0; dy <= down; dy += 125, row++) {
      for (let dx = -across + (row % 2) * 70; dx <= across; dx += 140) {
        if (Math.hypot(dx / across, dy / down) > 1.05) continue;
        const [atX, atY] = [x + dx + this.waver() * 22, y + dy + this.waver() * 18];
        this.stroke(ring(atX, atY - 50, 20), 90, 'wood');
        this.figure(atX, atY, '0,22 0,-8 -42,-8 -16,-44 -30,-44 0,-104 30,-44 16,-44 42,-8 0,-8', {
          size: 8,
        });
      }
    }
  }

  houses(points: string): void {
    this.each(points, (x, y) => {
      const look = { scale: 1 + this.waver() * 0.15, size: 9 };
      this.figure(x, y, '-36,-66 40,-66', { ...look, size: 30, pen: 'red' });
      this.figure(
        x,
        y,
        '-50,-46 -50,0 52,0 52,-46 | -64,-46 -40,-86 42,-86 66,-46 -64,-46 | 0,0 0,-24',
        look,
      );
    });
  }

  tower(x: number, y: number, scale = 1): void {
    this.figure(x, y, '0,-20 0,-210', { scale, size: 80, pen: 'earth' });
    this.figure(x, y, '-50,0 -40,-230 40,-230 50,0 -50,0 | -56,-230 0,-330 56,-230 -56,-230', {
      scale,
      size: 12,
    });
    this.figure(x, y, '0,-190 0,-155 | 0,-45 0,-5', { scale, size: 20 });
  }

  /** A ruled border and a compass rose. */
  furnish(x: number, y: number): void {
    for (const [inset, size] of [
      [60, 18],
      [105, 7],
    ] as const) {
      const [right, bottom] = [PARCHMENT.width - inset, PARCHMENT.height - inset];
      const sides = [`${inset},${inset} ${right},${inset}`, `${right},${inset} ${right},${bottom}`];
      sides.push(`${right},${bottom} ${inset},${bottom}`, `${inset},${bottom} ${inset},${inset}`);
      this.figure(0, 0, sides.join('|'), { size });
    }
    this.stroke(ring(x, y, 205), 9);
    this.stroke(ring(x, y, 175), 5);
    this.figure(x, y, '0,-330 45,-45 300,0 45,45 0,300 -45,45 -300,0 -45,-45 0,-330');
    this.figure(x, y, '0,-330 0,300 | -300,0 300,0 | -135,-135 135,135 | 135,-135 -135,135', { size: 6 });
    this.figure(x, y, '0,-290 10,-45 28,-45 0,-290', { size: 20, pen: 'red' });
    this.figure(x, y, '-30,-370 -30,-460 30,-370 30,-460', { size: 12 });
  }
}
