import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { refuse } from '@shared/outcome';

export interface Folders {
  campaigns: string;
  /** Chromium's profile, which holds Dexie. */
  profile: string;
}

/**
 * A data folder of the player's choosing gets a profile of its own, so two can be open at once. The profile
 * stays on this machine, because the data folder may well be synced.
 */
export function chooseFolders(argv: string[], userData: string): Folders {
  const index = argv.findLastIndex((word) => /^--data-dir(=|$)/.test(word));
  if (index < 0) return { campaigns: join(userData, 'campaigns'), profile: userData };
  const word = argv[index] ?? '';
  const given = word.includes('=') ? word.slice(word.indexOf('=') + 1) : argv[index + 1];
  if (!given || given.startsWith('--')) refuse('no-folder', '--data-dir needs a folder after it.');
  const campaigns = resolve(given);
  if (argv.some((each) => each.startsWith('--user-data-dir'))) return { campaigns, profile: userData };
  const name = createHash('sha256').update(campaigns).digest('hex').slice(0, 16);
  return { campaigns, profile: join(userData, 'profiles', name) };
}
