import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { release } from 'node:os';
import path from 'node:path';
import { MANIFEST, readJson, USER_CACHE } from '../project.mjs';
import { installWithNpm } from '../system/dependencies.mjs';
import { withLock } from '../system/lock.mjs';
import { say } from '../system/report.mjs';

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

/** Inside an unpacked runtime. */
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/** The limit is on silence, not on the whole download, so that a slow connection still succeeds. */
const SILENCE_LIMIT_MS = 15_000;

/**
 * Ends the name of a file that stands beside a runtime while it is unpacked. Unpacking elsewhere and renaming
 * would fail on Windows for as long as an antivirus was reading the new programs.
 */
const UNFINISHED = '.unfinished';

/** That of macOS 13. */
const OLDEST_DARWIN = 22;

/** npm loses the dependencies of a copy that it installs globally from git, so that one keeps its package here. */
const SPARE = path.join(USER_CACHE, `npm-electron-${MANIFEST.version}`);

/** @param {string} version */
const majorOf = (version) => /\d+/.exec(version)?.[0];

/** npm may have put it beside an installed copy, where there may also be somebody else's. */
function findManifest() {
  const wanted = majorOf(MANIFEST.dependencies.electron);
  const places = createRequire(import.meta.url).resolve.paths('electron/package.json') ?? [];
  return [...places, path.join(SPARE, 'node_modules')]
    .map((place) => path.join(place, 'electron', 'package.json'))
    .find((manifest) => existsSync(manifest) && majorOf(readJson(manifest).version) === wanted);
}

/** The npm package, which knows the version, its checksums and how to fetch it. */
function electronPackage() {
  const manifest = findManifest();
  if (!manifest) throw new Error('the npm package “electron” is not installed');
  const { version } = readJson(manifest);
  return {
    version,
    require: createRequire(realpathSync(manifest)),
    // Not in the package's own folder, where Electron's installer puts it: a global one may be root's.
    runtime: path.join(USER_CACHE, `official-${version}-${process.arch}`),
  };
}

async function ensurePackage() {
  if (findManifest()) return;
  mkdirSync(SPARE, { recursive: true });
  writeFileSync(path.join(SPARE, 'package.json'), JSON.stringify({ dependencies: MANIFEST.dependencies }));
  await installWithNpm(['install'], SPARE);
}

/** @returns {string | undefined} the executable, if it was downloaded before */
export function findOfficialRuntime() {
  if (!findManifest()) return undefined;
  const { runtime } = electronPackage();
  const executable = path.join(runtime, EXECUTABLE);
  return existsSync(executable) && !existsSync(runtime + UNFINISHED) ? executable : undefined;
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
  if (process.platform === 'darwin' && parseInt(release()) < OLDEST_DARWIN)
    throw new Error('it needs macOS 13 or later');
  await withLock(path.join(USER_CACHE, 'install.lock'), async () => {
    await ensurePackage();
    const { runtime, require } = electronPackage();
    if (findOfficialRuntime()) return;
    const zip = await fetchZip();
    const patiently = { recursive: true, force: true, maxRetries: 10 };
    writeFileSync(runtime + UNFINISHED, '');
    rmSync(runtime, patiently);
    await require('@electron-internal/extract-zip').extract(zip, { dir: runtime });
    rmSync(runtime + UNFINISHED, patiently);
  });
  const executable = findOfficialRuntime();
  if (!executable) throw new Error('the download held no executable');
  return executable;
}
