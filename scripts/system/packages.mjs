import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { needsVirtualDisplay } from './display.mjs';
import { missingLibraries, planPackages } from './package-plan.mjs';
import { AS_PROGRESS, mustSucceed, run } from './processes.mjs';
import { say, SetupError } from './report.mjs';
import { isOnPath } from './search-path.mjs';

const OS_RELEASE = '/etc/os-release';

/** @param {string} executable */
function findNeeds(executable) {
  const ldd = spawnSync('ldd', [executable], { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
  const needs = missingLibraries(ldd.stdout ?? '');
  if (needsVirtualDisplay(process.platform, process.env) && !isOnPath('Xvfb')) needs.push('xvfb');
  return needs;
}

/** @param {string[]} args */
function runApt(args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return run('apt-get', ['-q', '-o', 'DPkg::Lock::Timeout=300', ...args], { ...AS_PROGRESS, env });
}

/** @param {string} executable the Electron runtime that has to start */
export async function ensureSystemPackages(executable) {
  if (process.platform !== 'linux') return;
  const needs = findNeeds(executable);
  if (needs.length === 0) return;

  const osRelease = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '';
  const plan = planPackages(needs, { osRelease, isRoot: process.getuid?.() === 0 });
  if ('advice' in plan) throw new SetupError(plan.advice);
  say(`Installing system packages: ${plan.install.join(' ')}…`);
  // One unreachable source fails the update, yet the lists may still be good enough to install from.
  await runApt(['update']);
  await mustSucceed('apt-get', runApt(['install', '-y', '--no-install-recommends', ...plan.install]));
  if (findNeeds(executable).length > 0) {
    throw new SetupError(`Electron still lacks a system library. To see which, run:\n  ldd "${executable}"`);
  }
}
