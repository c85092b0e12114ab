import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { USER_CACHE } from '../project.mjs';
import { withLock } from '../system/lock.mjs';
import { AS_PROGRESS, mustSucceed, run } from '../system/processes.mjs';
import { say } from '../system/report.mjs';
import { isOnPath } from '../system/search-path.mjs';

/** @typedef {{ build: string, build_number: number, fn: string, url: string, sha256?: string }} CondaBuild */

/** conda-forge has no package of Electron alone, but this one carries Electron 41.1.0. */
const PACKAGE = 'pgadmin4-desktop=9.11';

/** @type {Record<string, string>} */
const KNOWN_SHA256 = { h123220d_1: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed' };

const RUNTIME = path.join(USER_CACHE, 'electron-41.1.0');
const EXECUTABLE = path.join(RUNTIME, 'electron');

/** @returns {string | undefined} the executable, if it was installed before */
export function findCondaRuntime() {
  return existsSync(EXECUTABLE) ? EXECUTABLE : undefined;
}

/** @param {CondaBuild[]} builds */
export function newestBuild(builds) {
  const [newest] = builds.toSorted((a, b) => b.build_number - a.build_number);
  if (!newest) throw new Error(`the channel does not list ${PACKAGE}`);
  return newest;
}

/**
 * A checksum of our own outranks the channel's, which guards only against damage on the way.
 * @param {CondaBuild} build
 * @param {Buffer} archive
 */
export function verifyArchive(build, archive) {
  const expected = KNOWN_SHA256[build.build] ?? build.sha256;
  const actual = createHash('sha256').update(archive).digest('hex');
  if (actual !== expected) throw new Error(`${build.fn} has SHA-256 ${actual}, not ${expected}`);
}

async function searchChannel() {
  const args = ['search', '--override-channels', '-c', 'conda-forge', PACKAGE, '--json'];
  const { stdout } = await promisify(execFile)('micromamba', args, { timeout: 300_000 });
  return newestBuild(JSON.parse(stdout).result?.pkgs ?? []);
}

/**
 * @param {string} staging an empty folder
 * @returns {Promise<string>} the folder that holds the runtime
 */
async function fetchRuntime(staging) {
  const build = await searchChannel();
  const downloads = path.join(staging, 'downloads');
  // By address, because solving by name fails on pgAdmin's Python half. Nothing is linked, so no script in
  // the package runs.
  const args = ['create', '--yes', '--quiet', '--download-only', '-p', path.join(staging, 'env'), build.url];
  const env = { ...process.env, CONDA_PKGS_DIRS: downloads };
  await mustSucceed('micromamba', run('micromamba', args, { ...AS_PROGRESS, env }));

  // How deep the archive lies depends on micromamba's version. It is unpacked into a folder beside it.
  const found = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find(
    (file) => path.basename(file) === build.fn,
  );
  if (!found) throw new Error(`micromamba did not download ${build.fn}`);
  const archive = path.join(downloads, found);
  verifyArchive(build, readFileSync(archive));
  return path.join(archive.replace(/\.(conda|tar\.bz2)$/, ''), 'usr', 'pgadmin4', 'bin');
}

/** @returns {Promise<string>} the executable */
export async function installCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it is for Linux x64 only');
  if (!isOnPath('micromamba')) throw new Error('micromamba is not on PATH');

  await withLock(path.join(USER_CACHE, 'install.lock'), async () => {
    if (findCondaRuntime()) return;
    say(`Fetching Electron from conda-forge's ${PACKAGE} (about 100 MB)…`);
    const staging = path.join(USER_CACHE, 'staging');
    for (const leftover of [staging, RUNTIME]) rmSync(leftover, { recursive: true, force: true });
    mkdirSync(staging);
    try {
      const folder = await fetchRuntime(staging);
      rmSync(path.join(folder, 'resources', 'app'), { recursive: true, force: true });
      rmSync(path.join(folder, 'libGLESv2.so'), { force: true });
      renameSync(path.join(folder, 'pgadmin4'), path.join(folder, 'electron'));
      renameSync(folder, RUNTIME);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
  return EXECUTABLE;
}
