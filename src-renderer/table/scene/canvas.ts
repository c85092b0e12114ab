import { CanvasSource, Texture } from 'pixi.js';

export type Pen = CanvasRenderingContext2D;

export function newPen(width: number, height: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The table cannot be drawn: there is no memory left for pictures.');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export const textureOf = (pen: Pen): Texture =>
  new Texture({ source: new CanvasSource({ resource: pen.canvas, transparent: true }) });

/** Frees the pixels now, since the collector does not know how large they are. */
export function release(texture: Texture): void {
  const canvas: unknown = texture.source.resource;
  texture.destroy(true);
  if (canvas instanceof HTMLCanvasElement) canvas.width = 0;
}

/** A star about the origin, with a point to the north. */
export function traceStar(pen: Pen, points: number, outer: number, inner: number): void {
  for (let corner = 0; corner < points * 2; corner++) {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 ? inner : outer;
    pen[corner ? 'lineTo' : 'moveTo'](Math.sin(angle) * radius, -Math.cos(angle) * radius);
  }
  pen.closePath();
}
