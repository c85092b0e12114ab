import { crc32 } from 'node:zlib';
import type { Prose } from '@shared/prose';
import type { Beginning, Step } from '../engine/campaign/timeline';

export const FORMAT = 'wheelhouse-campaign';
export const FORMAT_VERSION = 2;
export const LOG_FILE = 'campaign.jsonl';

export interface Header extends Beginning {
  format: typeof FORMAT;
  version: number;
  name: string;
  at: number;
}

/** One part of a revision. A move with no `after` is to the top, and an entry added with none is at the end. */
export type Operation =
  | { op: 'add'; entry: string; kind: 'prose' | 'scene'; after?: string; keeper?: string }
  | { op: 'edit'; key: string; from: number; cut: number; text: string }
  | { op: 'move'; entries: string[]; after?: string }
  | { op: 'strike'; entry: string; struck: boolean }
  | { op: 'conceal'; entry: string; keeper: string | null };

/** `by` is the seat that can undo it. One that `joins` is undone together with that seat's last. */
interface Authored {
  by?: string;
  joins?: true;
}

/** `id` is the window's name for a request, kept so that one sent twice is done once. */
export type Change =
  | ({ kind: 'play'; id: string } & Omit<Step, 'seq'>)
  | { kind: 'undo' | 'redo'; id: string; of: number }
  | ({ kind: 'prose'; id: string; entry?: string; body: Prose; after?: string; keeper?: string } & Authored)
  | ({ kind: 'conceal'; entry: string; keeper: string | null } & Authored)
  | ({ kind: 'strike'; entry: string; struck: boolean } & Authored)
  | ({ kind: 'edit'; key: string; from: number; cut: number; text: string } & Authored)
  | ({
      kind: 'revision';
      id: string;
      label: string;
      ops: Operation[];
      keeper?: string;
      /** It is the seat's undo or redo of writing, and `ops` say all that this did. */
      does?: 'undo' | 'redo';
      /** That could not be done, so the step is dropped. */
      passedOver?: true;
    } & Authored)
  | { kind: 'rename'; name: string };

export type LogRecord = { seq: number; at: number } & Change;

/** Every line is JSON that ends with the CRC-32 of all the bytes before `,"crc"`. */
function sealOf(body: string | Buffer): string {
  return `,"crc":"${crc32(body).toString(16).padStart(8, '0')}"}`;
}

const SEAL_LENGTH = sealOf('').length;
const SPACE = [0x0a, 0x0d, 0x20, 0x09];

export function makeLine(record: Header | LogRecord): string {
  const body = JSON.stringify(record).slice(0, -1);
  return `${body}${sealOf(body)}\n`;
}

/** Whether a line is as it was written. */
export function isSealed(line: Buffer): boolean {
  const end = line.length - SEAL_LENGTH;
  return end > 0 && line.toString('latin1', end) === sealOf(line.subarray(0, end));
}

/** A sealed line's record. */
export function parseBody(line: Buffer): unknown {
  // The seal is parsed too and then dropped, which is quicker than copying the line to close it early.
  const record = JSON.parse(line.toString()) as { crc?: undefined };
  record.crc = undefined;
  return record;
}

/** The lines that are not blank, without the space that an editor may have left at their ends. */
export function* linesIn(bytes: Buffer, from = 0): Generator<{ line: Buffer; start: number; next: number }> {
  for (let start = from, next; start < bytes.length; start = next) {
    next = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    let end = next;
    while (end > start && SPACE.includes(bytes[end - 1] as number)) end--;
    if (end > start) yield { line: bytes.subarray(start, end), start, next };
  }
}
