import type { Cue } from '@shared/table';
import type { Point, Pose } from '../layout/geometry';
import type { Layout } from '../layout/layout';
import type { Piece, Place } from '../layout/pieces';
import { choreograph } from './choreograph';
import { endOf, glide, poseOn, type Script, type SoundName, type Track } from './track';

/** The card under the pointer or the focus, and where it has been dragged to. */
export interface Touch {
  id: string;
  at?: Point;
}

export const GLIDE_TIME = 300;
export const TOUCH_TIME = 150;

interface Drift {
  from: Pose;
  start: number;
  duration: number;
}

/**
 * The layout is the truth at once; this holds only how far each piece still is from it. A drift eases a
 * resting pose that has shifted, and a track plays on top of that, so a deal survives the table resizing.
 */
export class Animation {
  private layout: Layout | null = null;
  private resting = new Map<string, Piece>();
  private touched: Touch | null = null;
  private readonly drifts = new Map<string, Drift>();
  private readonly tracks = new Map<string, Track & { start: number }>();
  private sounds: Script['sounds'] = [];
  private time = 0;
  private busyUntil = 0;

  /** Whether another frame would differ from this one. */
  get moving(): boolean {
    return this.tracks.size > 0 || this.drifts.size > 0;
  }

  /** Like `moving`, but a card that lifts under the pointer does not count. */
  get busy(): boolean {
    return this.tracks.size > 0 || this.time < this.busyUntil;
  }

  /** Places that a card or a die has yet to reach. */
  get awaited(): Place[] {
    const due = [...this.tracks.values()].filter(({ start, lands = 0 }) => this.time < start + lands);
    return [...new Set(due.map(({ piece }) => piece.place))];
  }

  /** `cues` are given for a new event, which ends the last. Without them, what is under way carries on. */
  show(layout: Layout, cues: Cue[] | null): void {
    const before = this.layout;
    if (cues) {
      this.tracks.clear();
      this.sounds = [];
    }
    const script = before ? choreograph(before, layout, cues ?? []) : { tracks: [], sounds: [] };
    for (const track of script.tracks) {
      // A dragged card sets off from where it was dropped.
      const old = this.resting.get(track.piece.id);
      const from = old && track.from === this.laid(old.id) ? this.restOf(old) : track.from;
      this.tracks.set(track.piece.id, { ...track, from, start: this.time });
    }
    this.sounds.push(...script.sounds.map((sound) => ({ ...sound, at: sound.at + this.time })));
    this.layout = layout;
    const resized = before?.room.width !== layout.room.width || before.room.height !== layout.room.height;
    if (this.settle(resized ? 0 : GLIDE_TIME)) this.busyUntil = this.time + GLIDE_TIME;
    for (const { piece } of script.tracks) this.drifts.delete(piece.id);
  }

  touch(touched: Touch | null): void {
    const dropped = this.touched?.at !== undefined;
    this.touched = touched;
    this.settle(touched?.at ? 0 : dropped ? GLIDE_TIME : TOUCH_TIME);
  }

  /** Ends everything at once, and gives the sounds that were still to come. */
  finish(): SoundName[] {
    const unheard = this.sounds.map(({ name }) => name);
    this.tracks.clear();
    this.drifts.clear();
    this.sounds = [];
    this.busyUntil = 0;
    return unheard;
  }

  /** Moves time on, and gives the sounds that fell due. */
  advance(milliseconds: number): SoundName[] {
    this.time += milliseconds;
    for (const [id, track] of this.tracks)
      if (this.time >= track.start + endOf(track)) this.tracks.delete(id);
    for (const [id, drift] of this.drifts)
      if (this.time >= drift.start + drift.duration) this.drifts.delete(id);
    const due = this.sounds.filter(({ at }) => at <= this.time);
    this.sounds = this.sounds.filter(({ at }) => at > this.time);
    if (!this.moving) this.finish();
    return due.map(({ name }) => name);
  }

  /** Every piece as it is now. */
  frame(): PosedPiece[] {
    const passing = [...this.tracks.values()].filter(({ piece }) => !this.resting.has(piece.id));
    return [...this.resting.values(), ...passing.map(({ piece }) => piece)].map((piece) => {
      const track = this.tracks.get(piece.id);
      const rest = this.restOf(piece);
      if (!track) return { piece, pose: rest, still: !this.drifts.has(piece.id) };
      const time = this.time - track.start;
      const look = track.was && time < track.was.until ? track.was.piece : piece;
      return { piece: look, pose: poseOn(track, rest, time), still: false };
    });
  }

  private laid(id: string): Pose | undefined {
    return this.layout?.pieces.find((piece) => piece.id === id)?.pose;
  }

  private restOf({ id, pose }: Piece): Pose {
    const drift = this.drifts.get(id);
    return drift ? glide(drift.from, pose, (this.time - drift.start) / drift.duration) : pose;
  }

  /** Takes up the resting poses that the layout and the touch now give. Says whether any has to drift. */
  private settle(duration: number): boolean {
    const pieces = (this.layout?.pieces ?? []).map((piece) => handled(piece, this.touched));
    let drifting = false;
    for (const { id, pose } of pieces) {
      const old = this.resting.get(id);
      if (!old || samePose(old.pose, pose)) continue;
      if (duration > 0) this.drifts.set(id, { from: this.restOf(old), start: this.time, duration });
      else this.drifts.delete(id);
      drifting ||= duration > 0;
    }
    this.resting = new Map(pieces.map((piece) => [piece.id, piece]));
    return drifting;
  }
}

export interface PosedPiece {
  piece: Piece;
  pose: Pose;
  still: boolean;
}

const samePose = (one: Pose, other: Pose): boolean =>
  (Object.keys(one) as (keyof Pose)[]).every((key) => one[key] === other[key]);

/** How far a card in the hand rises when touched, as a share of its width. */
export const RISE = 0.2;

function handled(piece: Piece, touched: Touch | null): Piece {
  if (piece.id !== touched?.id) return piece;
  const { pose, place } = piece;
  if (place !== 'hand') return place === 'discards' ? piece : { ...piece, pose: { ...pose, lift: 0.14 } };
  if (touched.at) return { ...piece, pose: { ...pose, ...touched.at, angle: 0, lift: 0.9 } };
  return { ...piece, pose: { ...pose, y: pose.y - pose.size * RISE, dim: pose.dim * 0.6, lift: 0.14 } };
}
