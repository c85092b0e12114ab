import { statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { GAME_IDS, PLAY_STYLE_IDS } from '@shared/games';
import { attempt } from '@shared/outcome';
import type { CampaignSummary } from '@shared/views';
import { readHistory, type History } from '../history';
import { onDisk, readJson } from '../../saves/disk';
import { LOG_FILE } from '../../saves/records';

/** A cache, so that the library need not replay every log. It can be deleted at any time. */
const SUMMARY_FILE = 'summary.json';

const cacheSchema = z.object({
  stamp: z.string(),
  name: z.string(),
  playedAt: z.number(),
  gameId: z.enum(GAME_IDS),
  style: z.enum(PLAY_STYLE_IDS),
  session: z.int(),
  scene: z.int(),
});
type Facts = Omit<z.infer<typeof cacheSchema>, 'stamp'>;

/** Never refuses: one damaged campaign must not hide the others. */
export function summarise(folder: string): CampaignSummary {
  const id = basename(folder);
  const cached = cacheSchema.safeParse(readJson(join(folder, SUMMARY_FILE))).data;
  if (cached) {
    const { stamp, ...facts } = cached;
    const now = attempt(() => onDisk('read the campaign', () => stampOf(folder)));
    if (now.ok && now.value === stamp) return { id, readable: true, problem: null, ...facts };
  }
  const read = attempt(() => readHistory(folder));
  if (!read.ok)
    return { id, name: cached?.name ?? id, playedAt: 0, readable: false, problem: read.refusal.message };
  const { history, log } = read.value;
  if (!log.problem) remember(folder, history);
  return { id, readable: true, problem: log.problem, ...factsOf(history) };
}

function factsOf({ name, playedAt, header, timeline }: History): Facts {
  const { session, scene } = timeline.state;
  return { name, playedAt, gameId: header.game, style: timeline.state.style, session, scene };
}

function stampOf(folder: string): string {
  const { size, mtimeMs } = statSync(join(folder, LOG_FILE));
  return `${size}@${mtimeMs}`;
}

/** Also when a campaign is closed, so that the library need not read again what was just played. */
export function remember(folder: string, history: History): void {
  try {
    writeFileSync(
      join(folder, SUMMARY_FILE),
      JSON.stringify({ stamp: stampOf(folder), ...factsOf(history) }),
    );
  } catch {
    // Without the cache the library is only slower.
  }
}
