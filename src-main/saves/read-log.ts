import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { GAME_IDS, PLAY_STYLE_IDS } from '@shared/games';
import { refuse } from '@shared/outcome';
import { onDisk } from './disk';
import { LOG_TOO_LARGE, SAVE_LIMITS } from './limits';
import { FORMAT, FORMAT_VERSION, LOG_FILE, parseLine, type Header, type LogRecord } from './records';
import { isWellFormed } from './well-formed';

export interface Log {
  header: Header;
  /** Every record up to the first that is not whole. */
  records: LogRecord[];
  bytes: Buffer;
  /** Where the whole records end. */
  end: number;
  /** The last line was cut short by a crash, before its command was acknowledged. */
  torn: boolean;
  /** Why the log must not be written to, if so. */
  problem: string | null;
}

const stream = z.array(z.int()).length(4);
const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  name: z.string(),
  at: z.number(),
  game: z.enum(GAME_IDS),
  style: z.enum(PLAY_STYLE_IDS),
  streams: z.object({ cards: stream, dice: stream }),
});

export const NEWER = 'This campaign was saved by a newer Wheelhouse. Update Wheelhouse to play it.';

export function damageAfter(seq: number): string {
  return `This campaign’s file is damaged at line ${seq + 2}. Everything before that can be read and exported. To play on, restore a backup or carry on in a copy.`;
}

/** Changes nothing. */
export function readLog(folder: string): Log {
  return parseLog(readLogFile(folder));
}

export function readLogFile(folder: string): Buffer {
  const file = join(folder, LOG_FILE);
  if (!existsSync(folder))
    refuse('no-campaign', `There is no campaign at ${folder}: the folder is not there.`);
  if (!existsSync(file)) refuse('no-campaign', `${folder} is not a campaign folder: it has no ${LOG_FILE}.`);
  return onDisk('read the campaign', () =>
    statSync(file).size > SAVE_LIMITS.logBytes ? refuse('too-large', LOG_TOO_LARGE) : readFileSync(file),
  );
}

export function parseLog(bytes: Buffer): Log {
  const lines = linesOf(bytes);
  const first = lines.next().value;
  const header = parseHeader(first?.line ?? Buffer.alloc(0));
  const log: Log = { header, records: [], bytes, end: first?.end ?? 0, torn: false, problem: null };
  for (const { line, end, finished } of lines) {
    const record = parseLine(line) as LogRecord | null;
    if (record?.seq !== log.records.length + 1 || !isWellFormed(record)) {
      if (finished || record) log.problem = damageAfter(log.records.length);
      else log.torn = true;
      break;
    }
    log.records.push(record);
    log.end = end;
  }
  if (header.version > FORMAT_VERSION) log.problem = NEWER;
  return log;
}

function parseHeader(line: Buffer): Header {
  const header = headerSchema.safeParse(parseLine(line));
  if (header.success) return header.data;
  const version = /"version":\s*(\d+)/.exec(line.toString('utf8', 0, 200))?.[1];
  if (Number(version) > FORMAT_VERSION) refuse('newer', NEWER);
  return refuse('damaged', `The first line of ${LOG_FILE} is damaged, or it is not a Wheelhouse campaign.`);
}

/** Passes over what editors and version control add: a byte-order mark, carriage returns, blank lines. */
function* linesOf(bytes: Buffer): Generator<{ line: Buffer; end: number; finished: boolean }, undefined> {
  let start = bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf' ? 3 : 0;
  while (start < bytes.length) {
    const newline = bytes.indexOf(0x0a, start);
    const finished = newline >= 0;
    const end = finished ? newline + 1 : bytes.length;
    let last = end;
    while (last > start && [0x0a, 0x0d, 0x20, 0x09].includes(bytes[last - 1] ?? 0)) last--;
    if (last > start) yield { line: bytes.subarray(start, last), end, finished };
    start = end;
  }
}
