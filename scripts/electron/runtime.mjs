import { existsSync } from 'node:fs';
import path from 'node:path';
import { say, SetupError } from '../system/report.mjs';
import { findCondaRuntime, installCondaRuntime } from './conda-runtime.mjs';
import { EXECUTABLE, findOfficialRuntime, installOfficialRuntime } from './official-runtime.mjs';

/** @typedef {{ name: string, find: () => string | undefined, install: () => Promise<string> }} RuntimeSource */

/** @type {RuntimeSource[]} */
const SOURCES = [
  { name: 'the official download', find: findOfficialRuntime, install: installOfficialRuntime },
  { name: 'conda-forge', find: findCondaRuntime, install: installCondaRuntime },
];

const NO_RUNTIME = `Found no Electron runtime. Any one of these gives you one:
  - Set ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked Electron, version 41 or later.
  - Let this machine reach GitHub for the official download, or set ELECTRON_MIRROR.
  - On Linux x64, put micromamba on PATH, and a runtime is taken from conda-forge.`;

/** @param {string} folder */
function overriddenRuntime(folder) {
  const executable = path.resolve(folder, EXECUTABLE);
  // Falling back would hide the mistake, and run something other than what was asked for.
  if (!existsSync(executable)) {
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executable}.`);
  }
  return { executable, origin: 'ELECTRON_OVERRIDE_DIST_PATH' };
}

/**
 * Takes the override, else a runtime installed before, else the first one that installs.
 * @param {string | undefined} override
 * @param {RuntimeSource[]} sources in order of preference
 * @returns {Promise<{ executable: string, origin: string }>}
 */
export async function chooseRuntime(override, sources = SOURCES) {
  if (override) return overriddenRuntime(override);
  for (const { name, find } of sources) {
    const executable = find();
    if (executable) return { executable, origin: `${name}, installed earlier` };
  }
  for (const { name, install } of sources) {
    try {
      return { executable: await install(), origin: name };
    } catch (error) {
      say(`No Electron from ${name}: ${error instanceof Error ? error.message : error}`);
    }
  }
  throw new SetupError(NO_RUNTIME);
}
