import { cubicOut } from 'svelte/easing';
import { clamp, type Point, type Pose } from '../layout/geometry';
import type { Piece } from '../layout/pieces';

/** How a piece gets from one pose to another, as `share` goes from 0 to 1. */
type Path = (from: Pose, to: Pose, share: number) => Pose;

export interface Leg {
  start: number;
  duration: number;
  /** A change to the piece's resting pose, which is looked up afresh since it may move meanwhile. */
  to: Partial<Pose>;
  path: Path;
}

/** One piece's part in an animation, in milliseconds at normal speed. */
export interface Track {
  piece: Piece;
  from: Pose;
  legs: Leg[];
  /** What it looked like before it was turned over. */
  was?: { piece: Piece; until: number };
  /** Words about its place are held back until then. */
  lands?: number;
}

export type SoundName = 'deal' | 'land' | 'sweep' | 'riffle' | 'rattle' | 'clack' | 'whammy' | 'enchant';

export interface Script {
  tracks: Track[];
  sounds: { at: number; name: SoundName }[];
}

export const leg = (start: number, duration: number, path: Path, to: Partial<Pose> = {}): Leg => ({
  start,
  duration,
  path,
  to,
});

export const endOf = (track: Track): number =>
  Math.max(0, ...track.legs.map(({ start, duration }) => start + duration));

export function poseOn(track: Track, rest: Pose, time: number): Pose {
  let pose = track.from;
  for (const { start, duration, to, path } of track.legs) {
    if (time < start) break;
    const target = { ...rest, ...to };
    pose = time >= start + duration ? target : path(pose, target, (time - start) / duration);
  }
  return pose;
}

function mix(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...to };
  for (const key of Object.keys(pose) as (keyof Pose)[]) pose[key] += (from[key] - to[key]) * (1 - share);
  return pose;
}

const smooth = (share: number): number => share * share * (3 - 2 * share);
const hump = (share: number): number => Math.sin(Math.PI * share);
const between = (share: number, from: number, to: number): number =>
  clamp((share - from) / (to - from), 0, 1);

export const glide: Path = (from, to, share) => mix(from, to, cubicOut(share));

export const slide: Path = (from, to, share) => mix(from, to, smooth(share));

/** Picked up, carried in a curve, turned over on the way if need be, and let down. */
export const arc: Path = (from, to, share) => {
  const along = smooth(1 - (1 - share) ** 1.5);
  const pose = mix(from, to, along);
  const across = to.x - from.x;
  pose.y += hump(along) * Math.abs(across) * 0.1;
  pose.angle +=
    hump(along) * Math.sign(across) * 0.16 - hump(between(share, 0.7, 1)) * Math.sign(across) * 0.02;
  pose.lift = Math.max(pose.lift, hump(share ** 0.9));
  pose.face = from.face + (to.face - from.face) * smooth(between(share, 0.22, 0.78));
  return pose;
};

/** Turned face down and up again where it lies, shining. */
export const transform: Path = (from, to, share) => ({
  ...glide(from, to, share),
  face: 1 - smooth(1 - Math.abs(2 * share - 1)),
  lift: hump(share),
  glow: hump(share),
});

/** The short way round a hub. */
export function orbit(hub: Point): Path {
  return (from, to, share) => {
    const along = smooth(share);
    const bearing = (pose: Pose): number => Math.atan2(pose.y - hub.y, pose.x - hub.x);
    const radius = (pose: Pose): number => Math.hypot(pose.x - hub.x, pose.y - hub.y);
    const gap = bearing(to) - bearing(from);
    const angle = bearing(from) + Math.atan2(Math.sin(gap), Math.cos(gap)) * along;
    const out = radius(from) + (radius(to) - radius(from)) * along;
    const at = { x: hub.x + Math.cos(angle) * out, y: hub.y + Math.sin(angle) * out };
    return { ...mix(from, to, along), ...at, lift: hump(share) * 0.4 };
  };
}

/** Thrown: three bounces, each lower, rolling all the way. */
export const bounce: Path = (from, to, share) => ({
  ...mix(from, to, 1 - (1 - share) ** 2.4),
  tumble: from.tumble * (1 - share) ** 1.7,
  lift: Math.abs(Math.sin(3 * Math.PI * share ** 1.25)) * (1 - share) ** 1.6,
  alpha: Math.min(1, share * 10),
});

/** Jumps where it lies, as when the table is struck. */
export const jolt: Path = (_from, to, share) => ({ ...to, lift: hump(share) * 0.22 });

export const flare: Path = (_from, to, share) => ({ ...to, glow: hump(share), lift: hump(share) * 0.15 });
