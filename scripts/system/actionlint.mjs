import { existsSync } from 'node:fs';
import path from 'node:path';
import { USER_CACHE } from '../project.mjs';
import { withLock } from './lock.mjs';
import { AS_PROGRESS, run } from './processes.mjs';
import { say } from './report.mjs';
import { findOnPath, isOnPath } from './search-path.mjs';

const PACKAGE = 'actionlint=1.7.12';
const PREFIX = path.join(USER_CACHE, PACKAGE.replace('=', '-'));
const FETCHED = path.join(PREFIX, 'bin', 'actionlint');

/** @returns {Promise<string | undefined>} the program, from PATH or else from conda-forge */
export async function ensureActionlint() {
  const present = findOnPath('actionlint') ?? findOnPath('actionlint.exe');
  if (present || !isOnPath('micromamba')) return present;
  await withLock(path.join(USER_CACHE, 'actionlint.lock'), async () => {
    if (existsSync(FETCHED)) return;
    say(`Fetching ${PACKAGE} from conda-forge…`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    await run('micromamba', ['create', '--yes', '--quiet', '-p', PREFIX, ...channel, PACKAGE], AS_PROGRESS);
  });
  return existsSync(FETCHED) ? FETCHED : undefined;
}
