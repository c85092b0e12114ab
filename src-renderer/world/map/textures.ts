import { CELL, cornerOf, COVERED, type Fog, type Size } from '@shared/maps/grid';
import { penFor } from '../../ui/shrink-picture';

/** The same number from 0 to 1 for the same seed, so that a map looks the same each time. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;
}

/** Soft blots all over, in each of these colours. */
function mottle(pen: OffscreenCanvasRenderingContext2D, colours: string[], count: number): void {
  const { width, height } = pen.canvas;
  for (let blot = 1; blot <= count; blot++) {
    const [x, y] = [scatter(blot) * width, scatter(blot + 0.3) * height];
    const radius = (0.02 + scatter(blot + 0.7) ** 2 * 0.12) * Math.max(width, height);
    const colour = colours[blot % colours.length] as string;
    const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour.slice(0, 7)}00`);
    pen.fillStyle = fade;
    pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
}

export function parchmentFor(size: Size): OffscreenCanvas {
  const pen = penFor(size.width / 8, size.height / 8);
  const { width, height } = pen.canvas;
  pen.fillStyle = '#eee0bd';
  pen.fillRect(0, 0, width, height);
  mottle(pen, ['#fff8e230', '#b98d4a14'], 160);
  pen.filter = 'blur(14px)';
  pen.strokeStyle = '#8a5a2266';
  pen.lineWidth = 16;
  pen.strokeRect(0, 0, width, height);
  return pen.canvas;
}

const FOG_SCALE = 12 / CELL;

/** Solid over every covered cell, and billowing a little way beyond. */
export function fogFor(size: Size, fog: Fog): OffscreenCanvas {
  const [width, height] = [size.width * FOG_SCALE, size.height * FOG_SCALE];
  const [billows, pen] = [penFor(width, height), penFor(width, height)];
  const side = CELL * FOG_SCALE;
  billows.fillStyle = pen.fillStyle = '#39445a';
  for (const [cell, state] of [...fog].entries()) {
    if (state !== COVERED) continue;
    const { x, y } = cornerOf(size, cell);
    pen.fillRect(x * FOG_SCALE - 1, y * FOG_SCALE - 1, side + 2, side + 2);
    billows.beginPath();
    billows.arc(
      x * FOG_SCALE + side / 2,
      y * FOG_SCALE + side / 2,
      side * (0.95 + scatter(cell) * 0.3),
      0,
      7,
    );
    billows.fill();
  }
  pen.filter = 'blur(2.5px)';
  pen.drawImage(billows.canvas, 0, 0);
  pen.filter = 'none';
  pen.globalCompositeOperation = 'source-atop';
  mottle(pen, ['#aab6c826', '#12141d33'], 120);
  return pen.canvas;
}
