import { crc32 } from 'node:zlib';
import type { Prose } from '@shared/prose';
import type { Splice } from '../journal/splice';
import type { Beginning, Step } from '../engine/campaign/timeline';

export const FORMAT = 'wheelhouse-campaign';
export const FORMAT_VERSION = 1;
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
  | ({ kind: 'edit'; key: string } & Splice)
  | { kind: 'rename'; name: string };

export type LogRecord = { seq: number; at: number } & Change;

/** Every line is JSON that ends with the CRC-32 of all the bytes before `,"crc"`. */
const SEAL = /^,"crc":"([0-9a-f]{8})"\}$/;
const SEAL_LENGTH = ',"crc":"00000000"}'.length;

export function makeLine(record: Header | LogRecord): string {
  const body = JSON.stringify(record).slice(0, -1);
  return `${body},"crc":"${crc32(body).toString(16).padStart(8, '0')}"}\n`;
}

/** Null unless the line is whole. */
export function parseLine(line: Buffer): unknown {
  const end = line.length - SEAL_LENGTH;
  const seal = end > 0 ? SEAL.exec(line.toString('latin1', end))?.[1] : undefined;
  if (!seal || parseInt(seal, 16) !== crc32(line.subarray(0, end))) return null;
  try {
    return JSON.parse(`${line.toString('utf8', 0, end)}}`);
  } catch {
    return null;
  }
}
