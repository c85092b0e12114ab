import { MOST_TOLD } from '@shared/journal';
import type { Cue } from '@shared/table';
import type { Update } from '@shared/views';
import type { Saved } from './host';
import { keysOf } from './revising/steps';
import type { SeatSession } from './session';

/** Gathers what the other sessions do, for a client that has replies only to its own requests. */
export class Follower {
  private readonly touched = new Set<string>();
  private readonly keys = new Set<string>();
  private cues: Cue[] = [];
  private rearranged = false;
  private length: number;

  /** `stirred` is told of secrets too, so it must not pass that on. */
  constructor(
    private readonly session: SeatSession,
    private readonly stirred: () => void,
  ) {
    this.length = session.journal.length;
    session.onChange = (_cues, saved) => this.gather(saved);
  }

  close(): void {
    this.session.onChange = null;
  }

  /** All that has been gathered, as the seat may know it now. */
  take(): Update {
    const { journal, seat } = this.session;
    const seen = [...this.touched].filter((id) => journal.item(id));
    const notes = [...this.keys].filter((key) => !journal.item(key) && journal.canHold(key));
    const update: Update = {
      view: this.session.view(),
      // They tell of the open table, which a seat behind its screen is not looking at.
      events: seat.behindScreen ? [] : this.cues,
      journal:
        this.rearranged || seen.length > MOST_TOLD
          ? { changed: [], removed: [], rearranged: true }
          : journal.changes(seen),
      notes: Object.fromEntries(notes.map((key) => [key, journal.storedAt(key)])),
    };
    this.touched.clear();
    this.keys.clear();
    this.cues = [];
    this.rearranged = false;
    return update;
  }

  private gather({ record, touched, cues, by }: Saved): void {
    const { journal } = this.session;
    const before = this.length;
    this.length = journal.length;
    if (by === this.session) return;
    const grown = this.length - before;
    const appended = Array.from({ length: grown }, (_, index) => journal.idAt(before + index));
    const ops = record.kind === 'revision' ? record.ops : [];
    this.rearranged ||=
      grown < 0 ||
      appended.some((id) => !touched.includes(id ?? '')) ||
      ops.some((op) => op.op === 'move' && op.entries.some((id) => journal.item(id))) ||
      (ops.length > 0 && touched.some((id) => journal.item(id)?.kind === 'scene'));
    for (const id of touched) this.touched.add(id);
    for (const key of record.kind === 'edit' ? [record.key] : keysOf(ops)) this.keys.add(key);
    // Only the last move's, because cues lead up to the view that they come with.
    if (cues.length > 0) this.cues = cues;
    this.stirred();
  }
}
