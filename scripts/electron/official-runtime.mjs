import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { inProject, readJson } from '../project.mjs';
import { AS_PROGRESS, mustSucceed, run } from '../system/processes.mjs';
import { say } from '../system/report.mjs';

const PACKAGE = inProject('node_modules', 'electron');

/** The limit is on silence, not on the whole download, so that a slow connection still succeeds. */
const SILENCE_LIMIT_MS = 15_000;

/** @returns {string | undefined} the executable, if it was downloaded before */
export function findOfficialRuntime() {
  // The installer writes this file last, so it also shows that unpacking finished.
  const pointer = path.join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const executable = path.join(PACKAGE, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

/** Fills the cache that Electron's installer reads, because the installer shows no progress and never gives up. */
async function download() {
  const { downloadArtifact } = createRequire(path.join(PACKAGE, 'install.js'))('@electron/get');
  const { version } = readJson(path.join(PACKAGE, 'package.json'));
  say(`Downloading Electron ${version}…`);

  const abort = new AbortController();
  const silence = new Error(`no data came for ${SILENCE_LIMIT_MS / 1000} seconds`);
  const watchdog = setTimeout(() => abort.abort(silence), SILENCE_LIMIT_MS);
  let shown = 0;
  /** @param {{ percent: number }} progress */
  const getProgressCallback = ({ percent }) => {
    watchdog.refresh();
    const tenths = Math.floor(percent * 10);
    if (tenths > shown) say(`  ${tenths * 10}%`);
    shown = tenths;
  };
  try {
    await downloadArtifact({
      version,
      artifactName: 'electron',
      platform: process.platform,
      arch: process.arch,
      cacheRoot: process.env.electron_config_cache,
      checksums: readJson(path.join(PACKAGE, 'checksums.json')),
      downloadOptions: { quiet: true, signal: abort.signal, getProgressCallback },
    });
  } finally {
    clearTimeout(watchdog);
  }
}

/** @returns {Promise<string>} the executable */
export async function installOfficialRuntime() {
  await download();
  // Naming the architecture stops the installer from fetching a different one under Rosetta.
  const env = { ...process.env, npm_config_arch: process.arch };
  const installer = path.join(PACKAGE, 'install.js');
  await mustSucceed('Unpacking', run(process.execPath, [installer], { ...AS_PROGRESS, env }));
  const executable = findOfficialRuntime();
  if (!executable) throw new Error('the download held no executable');
  return executable;
}
