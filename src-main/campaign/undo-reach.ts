import { knows, type Seat } from '../engine/campaign/seats';
import type { Step, Timeline } from '../engine/campaign/timeline';
import type { LogRecord } from '../saves/records';

export type Direction = 'undo' | 'redo';

/**
 * How far one session may undo. The host seat can take back anything. A player can take back only their own moves
 * since sitting down, and only while nobody else's stands on top, so they neither lose another's nor see a secret.
 */
export class UndoReach {
  /** The steps that the seat knows of, with null for those made elsewhere. */
  private readonly steps: Record<Direction, (Pick<Step, 'seq' | 'label'> | null)[]> = { undo: [], redo: [] };

  /** What Undo or Redo would be called. A player's does not change when something is done in secret. */
  label(kind: Direction, timeline: Timeline, seat: Seat): string | null {
    if (seat.role !== 'host') return this.steps[kind].at(-1)?.label ?? null;
    const step = this.step(kind, timeline, seat);
    return step ? (knows(seat, step.keeper) ? step.label : 'Something done in secret') : null;
  }

  /** The `seq` of the step that `label` names. */
  named(kind: Direction, timeline: Timeline, seat: Seat): number | undefined {
    return (seat.role === 'host' ? this.step(kind, timeline, seat) : this.steps[kind].at(-1))?.seq;
  }

  step(kind: Direction, timeline: Timeline, seat: Seat): Step | undefined {
    const step = kind === 'undo' ? timeline.toUndo : timeline.toRedo;
    return seat.role === 'host' || step?.seq === this.steps[kind].at(-1)?.seq ? step : undefined;
  }

  follow(record: LogRecord, own: boolean): void {
    const { steps } = this;
    if (record.kind === 'play') {
      steps.undo.push(own ? { seq: record.seq, label: record.label } : null);
      steps.redo = [];
    } else if ('of' in record) {
      const step = steps[record.kind].pop();
      // What the GM has taken back is not the player's to bring back.
      steps[record.kind === 'undo' ? 'redo' : 'undo'].push(own && step ? step : null);
    }
  }
}
