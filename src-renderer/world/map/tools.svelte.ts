import { MAP_LIMITS, type Line, type MapCommand, type Pen, type Stroke } from '@shared/maps/commands';
import { CELL, cornerOf, countOf, indexAt, within, type Point } from '@shared/maps/grid';
import type { MapView } from '@shared/maps/views';
import { PEN_LOOKS } from '@shared/maps/pens';
import { touches } from './ink';

export type Tool = 'move' | 'pin' | 'party' | 'ink' | 'erase' | 'lift' | 'cover';

/** One drag of the pen, the eraser or the fog's brush. */
export type Gesture =
  | ({ tool: 'ink' } & Stroke)
  | { tool: 'erase'; strokes: string[] }
  | { tool: 'lift' | 'cover'; cells: number[] };

/** In pixels on the screen. */
const [ERASER, BRUSH] = [8, 26];

/** The tool in hand, and what has been done with it that the map does not show yet. */
export class Tools {
  tool: Tool = $state('move');
  pen: Pen = $state('ink');
  /** Times the finest. */
  nib = $state(1);
  /** The fog's, likewise. It clears regions where a pen draws lines, so it begins wider. */
  brush = $state(2);
  private current: Gesture | null = $state.raw(null);
  private sent: Gesture[] = $state.raw([]);
  private saved: Gesture[] = [];
  private last: Point = { x: 0, y: 0 };

  constructor(private readonly send: (command: MapCommand) => Promise<boolean>) {}

  get drags(): boolean {
    return !['move', 'pin', 'party'].includes(this.tool);
  }

  get down(): boolean {
    return this.current !== null;
  }

  get gestures(): Gesture[] {
    return this.current ? [...this.sent, this.current] : this.sent;
  }

  /** `scale` is in pixels to a unit, so a tool is finer the closer one looks. */
  begin(map: MapView, point: Point, scale: number): void {
    const { tool, pen } = this;
    const size = Math.max(1, Math.min(400, Math.round((PEN_LOOKS[pen].size * this.nib) / scale)));
    if (tool === 'ink') this.current = { tool, pen, size, line: [] };
    if (tool === 'erase') this.current = { tool, strokes: [] };
    if (tool === 'lift' || tool === 'cover') this.current = { tool, cells: [] };
    this.last = point;
    this.extend(map, point, scale);
  }

  extend(map: MapView, point: Point, scale: number): void {
    const { current, last } = this;
    if (!current) return;
    this.last = point;
    const steps = Math.ceil((Math.hypot(point.x - last.x, point.y - last.y) * scale) / ERASER) || 1;
    const passed = Array.from({ length: steps }, (_, step) => ({
      x: last.x + ((point.x - last.x) * (step + 1)) / steps,
      y: last.y + ((point.y - last.y) * (step + 1)) / steps,
    }));
    if (current.tool === 'ink') {
      const line: Line = [...current.line, ...passed.map((each) => within(map, each)).map(pair)];
      this.current = { ...current, line };
    } else if (current.tool === 'erase') {
      const touched = map.ink.filter(({ lines, size }) =>
        passed.some((each) => touches(lines, each, size / 2 + ERASER / scale)),
      );
      this.current = {
        ...current,
        strokes: united(
          current.strokes,
          touched.map(({ id }) => id),
        ),
      };
    } else {
      const cells = passed.flatMap((each) => cellsNear(map, each, (BRUSH * this.brush) / scale));
      this.current = { ...current, cells: united(current.cells, cells) };
    }
  }

  async finish(map: MapView): Promise<void> {
    const gesture = this.current;
    this.current = null;
    if (!gesture || (gesture.tool === 'erase' && gesture.strokes.length === 0)) return;
    this.sent = [...this.sent, gesture];
    if (await this.send(commandFor(map.id, gesture))) this.saved.push(gesture);
    else this.sent = this.sent.filter((each) => each !== gesture);
  }

  cancel(): void {
    this.current = null;
  }

  /** A fresh view of the map has come, with all that was saved in it. */
  caughtUp(): void {
    const saved = this.saved.splice(0);
    if (saved.length > 0) this.sent = this.sent.filter((each) => !saved.includes(each));
  }
}

const pair = ({ x, y }: Point): Line[number] => [x, y];

const united = <Member>(some: Member[], others: Member[]): Member[] => [...new Set([...some, ...others])];

function cellsNear(map: MapView, point: Point, reach: number): number[] {
  const near = Array.from({ length: countOf(map) }, (_, cell) => cell).filter((cell) => {
    const { x, y } = cornerOf(map, cell);
    return Math.hypot(x + CELL / 2 - point.x, y + CELL / 2 - point.y) <= reach;
  });
  return [indexAt(map, point), ...near];
}

function commandFor(map: string, gesture: Gesture): MapCommand {
  if (gesture.tool === 'erase') return { type: 'erase', map, strokes: gesture.strokes };
  if (gesture.tool !== 'ink')
    return { type: 'set-fog', map, cells: gesture.cells, covered: gesture.tool === 'cover' };
  // A very long line is kept as several, each beginning where the last ended.
  const { pen, size, line } = gesture;
  const most = MAP_LIMITS.points - 1;
  const strokes = Array.from({ length: Math.ceil(line.length / most) }, (_, part) => ({
    pen,
    size,
    line: line.slice(part * most, (part + 1) * most + 1),
  }));
  return { type: 'ink', map, strokes };
}
