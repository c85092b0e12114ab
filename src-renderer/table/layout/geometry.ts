/** A card's height over its width. */
export const CARD_RATIO = 527 / 300;

export interface Point {
  x: number;
  y: number;
}

/** Measured from its top left corner. */
export interface Box extends Point {
  w: number;
  h: number;
}

/** How a thing lies, measured from its middle. All numbers, so that any two poses can be mixed. */
export interface Pose extends Point {
  /** A card's width, that of the square that a die lies within, or the rose's diameter. */
  size: number;
  angle: number;
  /** From 0, face down, to 1, face up. */
  face: number;
  /** From 0, on the felt, to 1, held well above it. */
  lift: number;
  dim: number;
  glow: number;
  alpha: number;
  /** Radians that a die has yet to roll. */
  tumble: number;
}

export function poseAt({ x, y }: Point, size: number, rest: Partial<Pose> = {}): Pose {
  return { x, y, size, angle: 0, face: 1, lift: 0, dim: 0, glow: 0, alpha: 1, tumble: 0, ...rest };
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const middleOf = (box: Box): Point => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });

export const boxAround = ({ x, y }: Point, w: number, h: number): Box => ({
  x: x - w / 2,
  y: y - h / 2,
  w,
  h,
});

/** A card's outline before it is turned. */
export const cardBox = (pose: Pose): Box => boxAround(pose, pose.size, pose.size * CARD_RATIO);

/** From -1 to 1 and always the same for a key, so that things lie a little askew yet never shift. */
export function scatter(key: string): number {
  let hash = 2166136261;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 31 - 1;
}

/** A limit in pixels, which grows with type as large as a TV's. */
export function grown(pixels: number, em: number): number {
  return pixels * Math.max(1, em / 18);
}
