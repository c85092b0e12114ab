import type { Item } from '../../journal/items';
import type { JournalStore } from '../../journal/store';
import type { LogRecord, Operation } from '../../saves/records';
import type { Direction } from '../undo-reach';

const TYPING = 'Typing';
const DELETING = 'Delete words';
/** A new step of undo begins after this long a pause, or once one has gone on for the longest. */
const PAUSE_MS = { [TYPING]: 3_000, [DELETING]: 2_000 };
const LONGEST_MS = 20_000;
/** Mending a slip is part of typing. Taking out more is a step by itself. */
const A_FEW_LETTERS = 16;

/** Where entries lay before they were moved: after the last open entry, and then after these secret ones. */
export interface Departure {
  entries: string[];
  after: string | undefined;
  secrets: string[];
}

/** What one undo takes back: the records from `first` to `last` that a seat made at these keys. */
export interface WritingStep {
  label: string;
  first: number;
  last: number;
  began: number;
  ended: number;
  keys: string[];
  redone: boolean;
  departures: Departure[] | undefined;
}

export function typingLabel(ops: Operation[]): typeof TYPING | typeof DELETING {
  const gained = ops.reduce((sum, op) => sum + (op.op === 'edit' ? op.text.length - op.cut : 0), 0);
  return gained < 0 || ops.some((op) => op.op === 'strike' && op.struck) ? DELETING : TYPING;
}

/** Each seat's steps of writing. An undo is a step too, which is what a redo takes back. */
export class WritingSteps {
  private readonly bySeat = new Map<string, Record<Direction, WritingStep[]>>();
  private departures: Departure[] | undefined;

  constructor(private readonly store: JournalStore) {}

  next(seat: string, kind: Direction): WritingStep | undefined {
    return this.bySeat.get(seat)?.[kind].at(-1);
  }

  /** Whether typing runs on from the seat's last step, in the same words, with nobody else's in between. */
  continues(seat: string, ops: Operation[], now: number): boolean {
    const step = this.next(seat, 'undo');
    const cuts = ops.some((op) => op.op === 'strike' || (op.op === 'edit' && op.cut > A_FEW_LETTERS));
    const doing = step?.label === TYPING && !cuts ? TYPING : DELETING;
    if (step?.label !== doing || (doing === DELETING && typingLabel(ops) !== DELETING)) return false;
    if (step.redone || this.next(seat, 'redo')) return false;
    const keys = keysOf(ops);
    const isOwn = (key: string): boolean => {
      const trace = this.store.traces.get(key)?.at(-1);
      return !trace || trace.by === seat || trace.seq < step.first;
    };
    return (
      now - step.ended < PAUSE_MS[doing] &&
      now - step.began < LONGEST_MS &&
      keys.some((key) => step.keys.includes(key)) &&
      [...keys, ...step.keys].every(isOwn)
    );
  }

  beforeMove(entries: string[]): void {
    const { items } = this.store;
    const departures = (this.departures ??= []);
    // Entries that lay apart go back apart. The last is listed first, since an undo goes backwards.
    const runs: Item[][] = [];
    const moved = entries.flatMap((id) => this.store.item(id) ?? []).sort((a, b) => a.order - b.order);
    for (const item of moved) {
      const run = runs.at(-1);
      if (run?.at(-1)?.order === item.order - 1) run.push(item);
      else runs.push([item]);
    }
    for (const run of runs.reverse()) {
      const secrets: string[] = [];
      let order = (run[0] as Item).order - 1;
      for (; items[order]?.keeper; order--) secrets.push((items[order] as Item).id);
      departures.push({ entries: run.map(({ id }) => id), after: items[order]?.id, secrets });
    }
  }

  /** After a record that names its author has been taken. */
  follow(record: LogRecord, touched: string[]): void {
    const { seq, at, by = '' } = this.store.stamp;
    const departures = record.kind === 'revision' ? this.departures : undefined;
    this.departures = undefined;
    let steps = this.bySeat.get(by);
    if (!steps) this.bySeat.set(by, (steps = { undo: [], redo: [] }));
    const keys =
      record.kind === 'revision' ? keysOf(record.ops) : record.kind === 'edit' ? [record.key] : touched;
    const last = 'joins' in record && record.joins ? steps.undo.at(-1) : undefined;
    if (last) {
      [last.last, last.ended] = [seq, at];
      for (const key of keys) if (!last.keys.includes(key)) last.keys.push(key);
      if (departures) last.departures = [...(last.departures ?? []), ...departures];
      return;
    }
    const [label, redone] = [labelOf(record), 'does' in record && record.does === 'redo'];
    const step = { label, first: seq, last: seq, began: at, ended: at, keys, redone, departures };
    if (record.kind === 'revision' && record.does) {
      steps[record.does].pop();
      if (!record.passedOver) steps[record.does === 'undo' ? 'redo' : 'undo'].push(step);
    } else {
      steps.undo.push(step);
      steps.redo.length = 0;
    }
  }
}

export function keysOf(ops: Operation[]): string[] {
  return [...new Set(ops.flatMap((op) => (op.op === 'move' ? [] : op.op === 'edit' ? op.key : op.entry)))];
}

function labelOf(record: LogRecord): string {
  switch (record.kind) {
    case 'revision':
      return record.label;
    case 'edit':
      return record.text.length < record.cut ? DELETING : TYPING;
    case 'strike':
      return record.struck ? 'Delete an entry' : 'Restore an entry';
    case 'conceal':
      return record.keeper ? 'Make it secret' : 'Reveal';
    default:
      return 'Write a passage';
  }
}
