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

/** `id` is the window's name for a request, kept so that one sent twice is done once. */
export type Change =
  | ({ kind: 'play'; id: string } & Omit<Step, 'seq'>)
  | { kind: 'undo' | 'redo'; id: string; of: number }
  | { kind: 'prose'; id: string; body: Prose; after?: string; keeper?: string }
  | { kind: 'conceal'; entry: string; keeper: string | null }
  | { kind: 'strike'; entry: string; struck: boolean }
  | { kind: 'edit'; key: string; from: number; cut: number; text: string }
  | { kind: 'rename'; name: string };

export type LogRecord = { seq: number; at: number } & Change;

/** Every line is JSON that ends with the CRC-32 of all the bytes before `,"crc"`. */
const SEAL = Buffer.from(',"crc":"');
const SEAL_LENGTH = ',"crc":"00000000"}'.length;
const HEX = '0123456789abcdef';

export function makeLine(record: Header | LogRecord): string {
  const body = JSON.stringify(record).slice(0, -1);
  return `${body},"crc":"${crc32(body).toString(16).padStart(8, '0')}"}\n`;
}

/** Whether the line from `start` to `end` is as it was written. It makes no string, since it runs on every line. */
export function isSealed(bytes: Buffer, start: number, end: number): boolean {
  const body = end - SEAL_LENGTH;
  if (body <= start || bytes[end - 2] !== 0x22 || bytes[end - 1] !== 0x7d) return false;
  for (let at = 0; at < SEAL.length; at++) if (bytes[body + at] !== SEAL[at]) return false;
  const crc = crc32(new Uint8Array(bytes.buffer, bytes.byteOffset + start, body - start));
  for (let digit = 0; digit < 8; digit++) {
    if (bytes[end - 3 - digit] !== HEX.charCodeAt((crc >>> (4 * digit)) & 15)) return false;
  }
  return true;
}

/** A sealed line's record. */
export function parseBody(bytes: Buffer, start: number, end: number): unknown {
  // The seal is parsed too and then dropped, which is quicker than copying the line to close it early.
  const record = JSON.parse(bytes.toString('utf8', start, end)) as { crc?: undefined };
  record.crc = undefined;
  return record;
}
