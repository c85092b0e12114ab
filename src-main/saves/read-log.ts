import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { GAME_IDS, PLAY_STYLE_IDS } from '@shared/games';
import { refuse } from '@shared/outcome';
import { onDisk } from './disk';
import { HeldLog } from './held-log';
import { LOG_TOO_LARGE, SAVE_LIMITS } from './limits';
import { FORMAT, FORMAT_VERSION, isSealed, linesIn, LOG_FILE, parseBody, type Header } from './records';

export interface Log {
  header: Header;
  /** Every line up to the first that is not sealed. Only a replay tells whether their records fit. */
  held: HeldLog;
  /** The bytes after those. */
  rest: Buffer;
  /** Whether the last of those lines has its line break. */
  finished: boolean;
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

/** Passes over what editors and version control add: a byte-order mark, carriage returns, blank lines. */
export function parseLog(bytes: Buffer): Log {
  const [first] = linesIn(bytes, bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf' ? 3 : 0);
  const { line: heading, next: body } = first ?? { line: bytes, next: 0 };
  const header = parseHeader(heading);
  // Copies, since compressing frees the file's bytes.
  const held = new HeldLog(Buffer.from(bytes.subarray(0, body)));
  const rest = Buffer.from(held.add(bytes.subarray(body)));
  const damage = rest.includes(0x0a) ? damageAfter(held.count) : null;
  const problem = header.version > FORMAT_VERSION ? NEWER : damage;
  const finished = bytes[held.size - 1] === 0x0a;
  return { header, held, rest, finished, torn: rest.length > 0 && !damage, problem };
}

function parseHeader(line: Buffer): Header {
  try {
    if (isSealed(line)) return headerSchema.parse(parseBody(line));
  } catch {
    // It is told apart from a newer header below.
  }
  const version = /"version":\s*(\d+)/.exec(line.toString('utf8', 0, 200))?.[1];
  if (Number(version) > FORMAT_VERSION) refuse('newer', NEWER);
  return refuse('damaged', `The first line of ${LOG_FILE} is damaged, or it is not a Wheelhouse campaign.`);
}
