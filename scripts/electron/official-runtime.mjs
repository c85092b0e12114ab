import { existsSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { readJson, USER_CACHE } from '../project.mjs';
import { withLock } from '../system/lock.mjs';
import { say } from '../system/report.mjs';

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

/** Inside an unpacked runtime. */
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/** The limit is on silence, not on the whole download, so that a slow connection still succeeds. */
const SILENCE_LIMIT_MS = 15_000;

/** Found by name, since npm may have put it beside an installed copy. A fresh checkout has none yet. */
function electronPackage() {
  const manifest = createRequire(import.meta.url).resolve('electron/package.json');
  const { version } = readJson(manifest);
  return {
    version,
    require: createRequire(manifest),
    // Not in the package's own folder, where Electron's installer puts it: a global one may be root's.
    runtime: path.join(USER_CACHE, `official-${version}-${process.arch}`),
  };
}

/** @returns {string | undefined} the executable, if it was downloaded before */
export function findOfficialRuntime() {
  const executable = path.join(electronPackage().runtime, EXECUTABLE);
  return existsSync(executable) ? executable : undefined;
}

/**
 * Electron's own installer shows no progress and never gives up.
 * @returns {Promise<string>} the zip
 */
async function download() {
  const { version, require } = electronPackage();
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
    return await require('@electron/get').downloadArtifact({
      version,
      artifactName: 'electron',
      platform: process.platform,
      arch: process.arch,
      cacheRoot: process.env.electron_config_cache,
      checksums: require('./checksums.json'),
      downloadOptions: { quiet: true, signal: abort.signal, getProgressCallback },
    });
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * @param {() => Promise<string>} fetchZip
 * @returns {Promise<string>} the executable
 */
export async function installOfficialRuntime(fetchZip = download) {
  const { runtime, require } = electronPackage();
  await withLock(path.join(USER_CACHE, 'install.lock'), async () => {
    if (findOfficialRuntime()) return;
    const zip = await fetchZip();
    const staging = `${runtime}.partial`;
    for (const leftover of [staging, runtime]) rmSync(leftover, { recursive: true, force: true });
    await require('@electron-internal/extract-zip').extract(zip, { dir: staging });
    renameSync(staging, runtime);
  });
  const executable = findOfficialRuntime();
  if (!executable) throw new Error('the download held no executable');
  return executable;
}
