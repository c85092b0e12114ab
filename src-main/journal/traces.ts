import { applySplice, type Splice } from './splice';

/** The record that is being taken, and the seat whose writing it is. */
export interface Stamp {
  seq: number;
  at: number;
  by: string | undefined;
}

/** One change to what is kept at a key. */
export type Trace = Stamp & (Splice | { struck: boolean } | { keeper: string | null });

/** How things stood at a key after a record. */
export interface Past extends Stamp {
  text: string;
  struck: boolean;
  keeper: string | undefined;
}

/** One for each record that touched the key, oldest first. */
export function* pastsFrom(first: Past, traces: readonly Trace[]): Generator<Past> {
  let past = first;
  for (const trace of traces) {
    if (trace.seq !== past.seq) yield past;
    past = { ...past, seq: trace.seq, at: trace.at, by: trace.by };
    if ('struck' in trace) past.struck = trace.struck;
    else if ('keeper' in trace) past.keeper = trace.keeper ?? undefined;
    else past.text = applySplice(past.text, trace);
  }
  yield past;
}
