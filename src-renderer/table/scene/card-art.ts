import type { Texture } from 'pixi.js';
import { CARD_RATIO } from '../layout/geometry';
import { newPen, textureOf, traceStar, type Pen } from './canvas';

/** Cards are painted 100 units wide. */
const HEIGHT = 100 * CARD_RATIO;
const CORNER = 5;
const GOLD = '#d9b86c';
/** Clear pixels round a card, without which WebGL gives a tilted one jagged edges. */
export const MARGIN = 2;
/** A halo's width over that of its card. */
export const HALO_SPREAD = 1.5;

/** Paints a card at the very size that it will be shown, which is what keeps its lines crisp. */
function bake(pixels: number, paint: (pen: Pen) => void): Texture {
  const height = Math.round(pixels * CARD_RATIO);
  const pen = newPen(pixels + 2 * MARGIN, height + 2 * MARGIN);
  pen.translate(MARGIN, MARGIN);
  pen.scale(pixels / 100, height / HEIGHT);
  pen.beginPath();
  pen.roundRect(0, 0, 100, HEIGHT, CORNER);
  pen.clip();
  paint(pen);
  return textureOf(pen);
}

function outline(pen: Pen, inset: number, width: number, colour: string): void {
  pen.beginPath();
  pen.roundRect(inset, inset, 100 - 2 * inset, HEIGHT - 2 * inset, Math.max(1.5, CORNER - inset));
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/** Without its picture, a card still has its name. */
export function bakeFace(pixels: number, picture: ImageBitmap | null, name: string): Texture {
  return bake(pixels, (pen) => {
    pen.fillStyle = '#f3ead6';
    pen.fillRect(0, 0, 100, HEIGHT);
    if (picture) paintPicture(pen, picture);
    else paintName(pen, name);
    outline(pen, 0, 1.4, '#17130c');
  });
}

/** A picture of nearly a card's shape fills it. Any other is shown whole, on a dark mount. */
function paintPicture(pen: Pen, picture: ImageBitmap): void {
  const ratio = picture.height / picture.width;
  if (Math.abs(ratio / CARD_RATIO - 1) < 0.07) return pen.drawImage(picture, 0, 0, 100, HEIGHT);
  const width = Math.min(100, HEIGHT / ratio);
  pen.fillStyle = '#15172b';
  pen.fillRect(0, 0, 100, HEIGHT);
  pen.drawImage(picture, (100 - width) / 2, (HEIGHT - width * ratio) / 2, width, width * ratio);
}

function paintName(pen: Pen, name: string): void {
  outline(pen, 6, 0.8, '#8a7440');
  pen.fillStyle = '#2a2218';
  pen.font = '600 13px "Cinzel Variable", Georgia, serif';
  pen.textAlign = 'center';
  const words = name.split(' ');
  words.forEach((word, line) =>
    pen.fillText(word, 50, HEIGHT / 2 + (line + 0.8 - words.length / 2) * 17, 80),
  );
}

/** A gold compass wheel on midnight blue, the same either way up so that it gives nothing away. */
export function bakeBack(pixels: number): Texture {
  return bake(pixels, (pen) => {
    const sky = pen.createRadialGradient(50, HEIGHT / 2, 5, 50, HEIGHT / 2, 100);
    sky.addColorStop(0, '#2a3272');
    sky.addColorStop(1, '#11142f');
    pen.fillStyle = sky;
    pen.fillRect(0, 0, 100, HEIGHT);
    outline(pen, 0, 2.6, '#c9a65a');
    outline(pen, 5.5, 0.9, GOLD);
    outline(pen, 8, 0.4, '#d9b86c99');
    pen.translate(50, HEIGHT / 2);
    pen.fillStyle = pen.strokeStyle = GOLD;
    paintWheel(pen);
    paintSky(pen);
    pen.rotate(Math.PI);
    paintSky(pen);
  });
}

function paintWheel(pen: Pen): void {
  for (const [radius, width] of [
    [35, 1.1],
    [30.5, 0.5],
    [17, 0.5],
  ] as const) {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.lineWidth = width;
    pen.stroke();
  }
  for (let tick = 0; tick < 32; tick++) {
    pen.fillRect(-0.3, -35, 0.6, 4.5);
    pen.rotate(Math.PI / 16);
  }
  for (const length of [22, 30.5]) {
    pen.rotate(Math.PI / 4);
    for (let half = 0; half < 8; half++) {
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.lineTo(0, -length);
      pen.lineTo(half % 2 ? 4.6 : -4.6, -4.6);
      pen.fillStyle = half % 2 ? '#f0d690' : '#a07f38';
      pen.fill();
      if (half % 2) pen.rotate(Math.PI / 2);
    }
  }
  pen.rotate(-Math.PI / 2);
  pen.fillStyle = GOLD;
}

function paintSky(pen: Pen): void {
  const stars = [
    [0, -58, 9],
    [-20, -50, 3.2],
    [20, -50, 3.2],
    [-33, -71, 4],
    [33, -71, 4],
    [-14, -70, 1.8],
    [14, -70, 1.8],
    [-33, -37, 1.8],
    [33, -37, 1.8],
  ] as const;
  for (const [x, y, size] of stars) {
    pen.translate(x, y);
    pen.beginPath();
    traceStar(pen, 4, size, size * 0.28);
    pen.fill();
    pen.translate(-x, -y);
  }
}

/** A card's shape, blurred: a shadow, or a glow. */
export function bakeHalo(colour: string, blur: number): Texture {
  const edge = 50 * (HALO_SPREAD - 1);
  const pen = newPen(100 + 2 * edge, HEIGHT + 2 * edge);
  pen.shadowColor = colour;
  pen.shadowBlur = blur;
  pen.shadowOffsetX = 1000;
  pen.roundRect(edge - 1000 - 1, edge - 1, 102, HEIGHT + 2, CORNER);
  pen.fill();
  return textureOf(pen);
}

/** Laid over a card to dim it. */
export function bakeVeil(): Texture {
  return bake(200, (pen) => {
    pen.fillStyle = '#0a1216';
    pen.fillRect(0, 0, 100, HEIGHT);
  });
}
