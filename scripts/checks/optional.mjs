import { spawnSync } from 'node:child_process';
import { findCondaRuntime } from '../electron/conda-runtime.mjs';
import { SetupError } from '../system/report.mjs';
import { isOnPath } from '../system/search-path.mjs';

/** @param {string} codePoints */
const hasFontFor = (codePoints) =>
  process.platform !== 'linux' || spawnSync('fc-list', [`:charset=${codePoints}`]).stdout?.length > 0;

/**
 * Any other need is a program on PATH.
 * @type {Record<string, (need: string) => boolean>}
 */
const PROBES = {
  'CJK, emoji, Hebrew and Arabic fonts': () => ['9418', '1f514', '5e9 645'].every(hasFontFor),
  // Wine cannot make them.
  junctions: () => !(process.platform === 'win32' && process.env.WINEPREFIX),
  // Phones are played by pages of Chromium or Chrome.
  'a browser': () => Boolean(process.env.WHEELHOUSE_CHROMIUM),
  // The runtime from conda-forge has no WebGL of its own.
  Chromium: () => Boolean(process.env.WHEELHOUSE_CHROMIUM) || !isCondaRuntime(),
};

const isCondaRuntime = () => process.env.WHEELHOUSE_ELECTRON === findCondaRuntime();

/**
 * Why a test that uses these must be skipped, if it must. CI may skip nothing, so there it throws.
 * @param {string[]} needs
 */
export function whySkip(needs) {
  const missing = needs.filter((need) => !(PROBES[need] ?? isOnPath)(need));
  if (missing.length === 0) return undefined;
  const reason = `this machine has no ${missing.join(' and no ')}`;
  if (process.env.CI) throw new SetupError(`Under CI nothing is skipped, and ${reason}.`);
  return `Skipped, because ${reason}.`;
}
