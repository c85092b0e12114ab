import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { inProject, IS_INSTALLED_COPY, ROOT } from '../project.mjs';
import { withLock } from '../system/lock.mjs';
import { AS_PROGRESS, mustSucceed, runTool } from '../system/processes.mjs';
import { say } from '../system/report.mjs';
import { fingerprintSources } from './fingerprint.mjs';
import { NOTICES, writeNotices } from './notices.mjs';

/** Inside out/main, which every build empties, so that one made by `npm run dev` or by hand voids it. */
const STAMP = inProject('out', 'main', '.sources');
const OUTPUTS = ['main/index.js', 'main/cli.js', 'preload/index.cjs', 'renderer/index.html', NOTICES];

function isUpToDate() {
  const complete = [STAMP, ...OUTPUTS.map((file) => inProject('out', file))].every(existsSync);
  return complete && readFileSync(STAMP, 'utf8') === fingerprintSources(ROOT);
}

/** Builds out/ unless it already matches the sources. */
export async function ensureBuilt({ force = false } = {}) {
  const isNeeded = () => force || !isUpToDate();
  if (IS_INSTALLED_COPY || !isNeeded()) return;
  await withLock(inProject('.cache', 'build.lock'), async () => {
    if (!isNeeded()) return;
    say('Building…');
    // Taken first, so that an edit made during the build leaves it out of date.
    const fingerprint = fingerprintSources(ROOT);
    rmSync(STAMP, { force: true });
    await mustSucceed('The build', runTool('electron-vite', ['build', '--logLevel', 'warn'], AS_PROGRESS));
    writeNotices();
    writeFileSync(STAMP, fingerprint);
  });
}
