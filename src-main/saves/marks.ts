import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { isSealed, linesIn } from './records';

/** How many records are marked before other work has a turn. */
const SLICE = 2_000;

/**
 * A running checksum after each record of a log, so two logs with one mark hold the same play up to there. The
 * header is left out, since its version may differ. Item 0 is the mark of no records.
 */
export type Marks = number[];

/** Where a log ends. */
export const tipSchema = z.object({ records: z.int(), mark: z.int() });
export type Tip = z.infer<typeof tipSchema>;

/** A sealed line ends with its own checksum. */
export function markAfter(mark: number, line: Buffer): number {
  return crc32(line.subarray(-10), mark);
}

export function marksOf(log: Iterable<Buffer>): Marks {
  return [...eachMark(log)];
}

export async function marksInSlices(log: Iterable<Buffer>): Promise<Marks> {
  const marks: Marks = [];
  for (const mark of eachMark(log)) if (marks.push(mark) % SLICE === 0) await setImmediate();
  return marks;
}

export function tipOf(marks: Marks): Tip {
  return { records: marks.length - 1, mark: marks.at(-1) ?? 0 };
}

/** Whether this log has all the play of the one that ends at `tip`. */
export function reaches(marks: Marks, tip: Tip): boolean {
  return marks[tip.records] === tip.mark;
}

/** How many records two logs have before they part. */
export function sharedBy(one: Marks, other: Marks): number {
  const parting = one.findIndex((mark, index) => mark !== other[index]);
  return (parting < 0 ? one.length : parting) - 1;
}

/** No line may straddle two chunks. Lines after a damaged one count too, since they may yet be wanted. */
function* eachMark(log: Iterable<Buffer>): Generator<number> {
  let mark: number | undefined;
  for (const bytes of log) {
    for (const { line } of linesIn(bytes)) {
      if (mark === undefined) yield (mark = 0);
      else if (isSealed(line)) yield (mark = markAfter(mark, line));
    }
  }
  if (mark === undefined) yield 0;
}
