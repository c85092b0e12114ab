import { HOST } from '@shared/seats';
import { knows, type Seat } from '../engine/campaign/seats';
import type { Step, Timeline } from '../engine/campaign/timeline';

/**
 * Who is at the laptop, and how far they may undo. The host can take back anything. A player can take back only
 * what they have done since sitting down, so they neither lose another's move nor come upon a secret one.
 */
export class Sitting {
  private reach = { undo: 0, redo: 0 };

  constructor(readonly seatId: string = HOST) {}

  /** What Undo or Redo would be called, or null if there is nothing that this seat may undo or redo. */
  label(kind: 'undo' | 'redo', timeline: Timeline, seat: Seat): string | null {
    const step = this.step(kind, timeline, seat);
    return step ? (knows(seat, step.keeper) ? step.label : 'Something done in secret') : null;
  }

  step(kind: 'undo' | 'redo', timeline: Timeline, seat: Seat): Step | undefined {
    if (seat.role !== 'host' && this.reach[kind] === 0) return undefined;
    return kind === 'undo' ? timeline.toUndo : timeline.toRedo;
  }

  did(kind: 'play' | 'undo' | 'redo'): void {
    const { undo, redo } = this.reach;
    if (kind === 'play') this.reach = { undo: undo + 1, redo: 0 };
    else if (kind === 'undo') this.reach = { undo: Math.max(undo - 1, 0), redo: redo + 1 };
    else this.reach = { undo: undo + 1, redo: Math.max(redo - 1, 0) };
  }
}
