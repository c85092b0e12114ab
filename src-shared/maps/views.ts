import type { Moment } from '../subjects';
import type { Line, Stroke } from './commands';
import type { Fog, Point, Size } from './grid';

export interface MapSummary {
  id: string;
  name: string;
  secret: boolean;
  /** The pin that it is in, and the map which that is on. */
  inside: { map: string; pin: string } | null;
}

export interface PinView extends Point {
  id: string;
  /** Its label, or else its subject's name. */
  name: string;
  label: string;
  subject: string | null;
  lettering: boolean;
  secret: boolean;
}

/** Fog may cut a stroke into several lines. */
export type StrokeView = Omit<Stroke, 'line'> & { id: string; lines: Line[] };

export interface StopView extends Point {
  id: string;
  at: Moment;
  /** The name of the pin that it is at, if any. */
  near: string | null;
}

/** One map, as one seat may see it at one scene. */
export interface MapView extends MapSummary, Size {
  /** The side of the picture's tiles in pixels, at each level. Parchment has none. */
  levels: number[];
  fog: Fog;
  /** This seat is given what is under the fog. */
  seesThrough: boolean;
  /** Why this seat cannot lay or lift the fog, and why it cannot change or remove the map itself. */
  whyNot: { fog: string | null; change: string | null };
  ink: StrokeView[];
  pins: PinView[];
  /** Where the party has been, earliest first. */
  trail: StopView[];
}

export interface AtlasView {
  maps: MapSummary[];
  shown: MapView | null;
  /** This seat may begin a map under fog. */
  laysFog: boolean;
}
