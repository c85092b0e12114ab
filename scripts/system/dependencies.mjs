import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { inProject, IS_INSTALLED_COPY, readJson, ROOT } from '../project.mjs';
import { withLock } from './lock.mjs';
import { AS_PROGRESS, mustSucceed, run } from './processes.mjs';
import { say } from './report.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

/**
 * Compares the lockfile with npm's own record of what it installed. Unlike a stamp of ours, that record
 * stays right after `npm install` is run by hand.
 * @param {string} root
 * @returns {'installed' | 'outdated' | 'missing'}
 */
export function dependencyState(root) {
  const modules = path.join(root, 'node_modules');
  // A linked folder belongs to another checkout, which is not ours to change.
  if (existsSync(modules) && lstatSync(modules).isSymbolicLink()) return 'installed';

  const record = path.join(modules, '.package-lock.json');
  if (!existsSync(record)) return 'missing';

  /** @type {LockedPackages} */
  const present = readJson(record).packages;
  /** @type {LockedPackages} */
  const wanted = readJson(path.join(root, 'package-lock.json')).packages;
  const matches = Object.entries(wanted).every(([folder, { version, optional }]) =>
    present[folder] ? present[folder].version === version : folder === '' || optional,
  );
  return matches ? 'installed' : 'outdated';
}

/**
 * @param {string[]} args
 * @param {string} cwd
 */
function runNpm(args, cwd) {
  const npm = process.env.npm_execpath;
  const options = { ...AS_PROGRESS, cwd };
  if (npm?.endsWith('npm-cli.js')) return run(process.execPath, [npm, ...args], options);
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32') return run(`npm.cmd ${args.join(' ')}`, [], { ...options, shell: true });
  return run('npm', args, options);
}

/**
 * @param {string[]} command
 * @param {string} folder
 */
export async function installWithNpm(command, folder) {
  // NODE_ENV=production would leave the tools out. No library needs its install script, and ours only builds.
  const what = ['--include=dev', '--include=optional', '--ignore-scripts'];
  // An npm that is installing or packing us hands its own settings down.
  const here = ['--global=false', '--location=project', '--dry-run=false'];
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  await mustSucceed('Installing dependencies', runNpm([...command, ...what, ...here, ...quietly], folder));
}

export async function ensureDependencies() {
  if (IS_INSTALLED_COPY || dependencyState(ROOT) === 'installed') return;
  await withLock(inProject('.cache', 'install.lock'), async () => {
    const state = dependencyState(ROOT);
    if (state === 'installed') return;
    say(state === 'missing' ? 'Installing dependencies…' : 'The lockfile changed. Updating dependencies…');
    await installWithNpm(state === 'missing' ? ['ci'] : ['install', '--no-save'], ROOT);
  });
}
