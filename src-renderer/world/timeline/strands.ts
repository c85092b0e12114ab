import type { SceneCast } from '@shared/appearances';
import { canBeSettled } from '@shared/notebook';
import { compareMoments, type Moment, type Subject } from '@shared/subjects';

export const MOST_LANES = 8;

/** A thread, a goal or a clock, as a line through the scenes. `from` and `to` are places in their list. */
export interface Strand {
  thread: Subject;
  from: number;
  to: number;
  /** The scenes in which it comes up. */
  knots: Set<number>;
  /** Null if too many run beside it for it to be drawn. */
  lane: number | null;
}

/** `first` is sure of a lane. After it come those that are open, and then whichever came up last. */
export function strandsIn(scenes: SceneCast[], subjects: Subject[], first?: string): Strand[] {
  const threads = subjects.filter(({ kind }) => canBeSettled(kind));
  const knots = new Map(threads.map(({ id }) => [id, [] as number[]]));
  scenes.forEach((scene, at) => scene.subjects.forEach((id) => knots.get(id)?.push(at)));
  const placeOf = (moment: Moment | null): number =>
    moment ? scenes.findIndex(({ played }) => played && compareMoments(played, moment) === 0) : -1;
  const strands = threads.map((thread) => {
    const all = knots.get(thread.id) ?? [];
    const from = all[0] ?? Math.max(0, placeOf(thread.began));
    const ended = placeOf(thread.ended);
    const to =
      thread.status === 'open' ? scenes.length - 1 : Math.max(from, ended < 0 ? (all.at(-1) ?? 0) : ended);
    const weight =
      (thread.id === first ? 2 : Number(thread.status === 'open')) * scenes.length + (all.at(-1) ?? from);
    return { thread, from, to, knots: new Set(all), weight };
  });
  const lanes: Pick<Strand, 'from' | 'to'>[][] = Array.from({ length: MOST_LANES }, () => []);
  return strands
    .sort((one, other) => other.weight - one.weight)
    .map(({ thread, from, to, knots: own }) => {
      const lane = lanes.findIndex((taken) => taken.every((each) => each.to < from || to < each.from));
      lanes[lane]?.push({ from, to });
      return { thread, from, to, knots: own, lane: lane < 0 ? null : lane };
    });
}

/** What a strand does in one scene, if anything. */
export function turnAt({ thread, from, to, knots }: Strand, at: number): string | null {
  const end = at === to && thread.status !== 'open' && (thread.status === 'failed' ? 'fails' : 'ends');
  if (at === from) return end ? `begins and ${end}` : 'begins';
  return end || (knots.has(at) ? 'comes up' : null);
}
