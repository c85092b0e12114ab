import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { inProject, ROOT } from '../scripts/project.mjs';
import { AS_PROGRESS, mustSucceed, run } from '../scripts/system/processes.mjs';
import { say, SetupError } from '../scripts/system/report.mjs';

const COMMIT = '7524034e9bb6bc232be2dfe13894185f2ba893e3';

/** Holds the released build, and the campaigns that it has written. */
export const RELEASE_CACHE = inProject('.cache', 'bench', COMMIT.slice(0, 7));
export const RELEASED_ROOT = path.join(RELEASE_CACHE, 'checkout');
/** What this checkout's build has made, which lasts for one run. */
export const OUR_CACHE = inProject('.cache', 'bench', 'ours');

/** @param {...string} args */
const git = (...args) => run('git', args, AS_PROGRESS);

/** Checks the release out, and has its own script build it with the packages of its own lockfile. */
export async function ensureReleased() {
  // The last thing that its build writes.
  if (existsSync(path.join(RELEASED_ROOT, 'out', 'main', '.sources'))) return;
  if ((await git('cat-file', '-e', COMMIT)) !== 0)
    throw new SetupError(
      'The benchmarks need the released commit. In a shallow clone, run `git fetch --unshallow`.',
    );
  say('Building the release, to compare with…');
  rmSync(RELEASED_ROOT, { recursive: true, force: true });
  await mustSucceed('Cloning', git('clone', '--quiet', '--shared', '--no-checkout', ROOT, RELEASED_ROOT));
  await mustSucceed('Checking out', git('-C', RELEASED_ROOT, 'checkout', '--quiet', '--detach', COMMIT));
  const script = path.join(RELEASED_ROOT, 'scripts', 'build.mjs');
  await mustSucceed(
    'The released build',
    run(process.execPath, [script], { ...AS_PROGRESS, cwd: RELEASED_ROOT }),
  );
}
