import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { refuse } from '@shared/outcome';

export interface Folders {
  campaigns: string;
  /** Chromium's profile, which holds Dexie. */
  profile: string;
}

interface System {
  platform: NodeJS.Platform;
  home: string;
}

/**
 * A data folder of the player's choosing gets a profile of its own, so two can be open at once. The profile
 * stays on this machine, because the data folder may well be synced.
 */
export function chooseFolders(
  argv: string[],
  userData: string,
  { platform, home }: System = { platform: process.platform, home: homedir() },
): Folders {
  const { join, resolve } = platform === 'win32' ? win32 : posix;
  const index = argv.findLastIndex((word) => /^--data-dir(=|$)/.test(word));
  if (index < 0) return { campaigns: join(userData, 'campaigns'), profile: userData };
  const word = argv[index] ?? '';
  const given = word.includes('=') ? word.slice(word.indexOf('=') + 1) : argv[index + 1];
  if (!given || given.startsWith('--')) refuse('no-folder', '--data-dir needs a folder after it.');
  // Windows reads the end of "C:\Saves\" as an escaped quote, which no name there can hold.
  const unquoted = platform === 'win32' ? given.replace(/"$/, '') : given;
  // No shell expands a tilde after an equals sign, and nor does a shortcut.
  const campaigns = resolve(unquoted.replace(/^~(?=$|[\\/])/, () => home));
  if (argv.some((each) => each.startsWith('--user-data-dir'))) return { campaigns, profile: userData };
  // Where the disk ignores case, two spellings are one folder, and must not open it twice.
  const identity = platform === 'linux' ? campaigns : campaigns.normalize().toLowerCase();
  const name = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  return { campaigns, profile: join(userData, 'profiles', name) };
}
