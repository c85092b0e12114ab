import { BLOCK, CELL, COVERED, withCells, type Fog } from '@shared/maps/grid';
import type { MapView, StrokeView } from '@shared/maps/views';
import type { Camera } from '../view/camera.svelte';
import { PEN_LOOKS } from '@shared/maps/pens';
import { outlineOf } from './ink';
import type { PictureBlocks } from './picture-blocks.svelte';
import { fogFor, parchmentFor } from './textures';
import type { Gesture } from './tools.svelte';

/** How solid the fog is to whoever can see through it. */
const THIN_FOG = 0.62;

/** Paints one map's picture or parchment, its ink and its fog, keeping what is slow to make between frames. */
export class Painter {
  private parchment: OffscreenCanvas | undefined;
  private fog: { cells: Fog; image: OffscreenCanvas } | undefined;
  private outlines = new Map<string, Path2D>();

  constructor(private readonly blocks: Pick<PictureBlocks, 'inSight'>) {}

  paint(canvas: HTMLCanvasElement, camera: Camera, map: MapView, gestures: Gesture[]): void {
    const pen = canvas.getContext('2d');
    if (!pen || !camera.width) return;
    const density = devicePixelRatio;
    const [width, height] = [Math.round(camera.width * density), Math.round(camera.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { k, x, y } = camera.transform;
    const [scale, left, top] = [k * density, x * density, y * density];
    pen.reset();
    pen.setTransform(scale, 0, 0, scale, left, top);
    pen.rect(0, 0, map.width, map.height);
    pen.clip();

    pen.drawImage((this.parchment ??= parchmentFor(map)), 0, 0, map.width, map.height);
    // On whole pixels, or a hairline would show between the blocks.
    pen.resetTransform();
    for (const block of map.levels.length > 0 ? this.blocks.inSight(map, camera.sight, scale) : []) {
      const [fromX, toX] = span(left + block.x * scale, BLOCK * CELL * scale);
      const [fromY, toY] = span(top + block.y * scale, BLOCK * CELL * scale);
      pen.drawImage(block.image, fromX, fromY, toX - fromX, toY - fromY);
    }
    pen.setTransform(scale, 0, 0, scale, left, top);

    this.paintInk(pen, map, gestures);
    this.paintFog(pen, map, gestures);
  }

  private paintInk(pen: CanvasRenderingContext2D, map: MapView, gestures: Gesture[]): void {
    const erased = new Set(gestures.flatMap((gesture) => (gesture.tool === 'erase' ? gesture.strokes : [])));
    const kept = this.outlines;
    this.outlines = new Map();
    const strokes = map.ink
      .filter(({ id }) => !erased.has(id))
      .map((stroke) => {
        const key = keyOf(stroke);
        const outline = kept.get(key) ?? outlineOf(stroke, stroke.lines);
        this.outlines.set(key, outline);
        return { look: PEN_LOOKS[stroke.pen], outline };
      });
    for (const gesture of gestures) {
      if (gesture.tool === 'ink')
        strokes.push({ look: PEN_LOOKS[gesture.pen], outline: outlineOf(gesture, [gesture.line]) });
    }
    for (const wash of [true, undefined]) {
      for (const { look, outline } of strokes.filter((stroke) => stroke.look.wash === wash)) {
        pen.fillStyle = look.colour;
        pen.fill(outline);
      }
    }
  }

  private paintFog(pen: CanvasRenderingContext2D, map: MapView, gestures: Gesture[]): void {
    const cells = gestures.reduce(
      (fog, gesture) =>
        'cells' in gesture ? withCells(map, fog, gesture.cells, gesture.tool === 'cover') : fog,
      map.fog,
    );
    if (!cells.includes(COVERED)) return;
    if (this.fog?.cells !== cells) this.fog = { cells, image: fogFor(map, cells) };
    pen.globalAlpha = map.seesThrough ? THIN_FOG : 1;
    pen.drawImage(this.fog.image, 0, 0, map.width, map.height);
  }
}

const span = (from: number, length: number): [number, number] => [
  Math.round(from),
  Math.round(from + length),
];

/** A stroke never changes, but the part of it that is clear of fog does. */
function keyOf({ id, lines }: StrokeView): string {
  return `${id} ${lines.map((line) => `${line[0]?.[0]},${line[0]?.[1]},${line.length}`).join(' ')}`;
}
