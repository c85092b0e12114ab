import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ADDONS, SHARP_FOR_LINUX } from '../build/addons.mjs';
import { readJson } from '../project.mjs';
import { installWithNpm } from '../system/dependencies.mjs';
import { copyInstalled, installed } from '../system/installed-packages.mjs';
import { MAC_PROCESSORS, STAGED_ADDONS } from './builder-config.mjs';

/** @param {string} folder */
function copyAddons(folder) {
  copyInstalled(
    process.platform === 'linux' ? [...ADDONS, SHARP_FOR_LINUX] : ADDONS,
    folder,
    // Some npm versions install musl's beside glibc's, and Electron runs only on glibc.
    (name, { libc }) => !!libc?.includes('musl') || /^@img\/sharp-(libvips-)?linux/.test(name),
  );
}

/**
 * The same versions, for a processor that this computer does not have.
 * @param {string} folder
 * @param {string} processor
 */
async function fetchFor(folder, processor) {
  const versions = ADDONS.map((name) => [name, readJson(path.join(installed(name), 'package.json')).version]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ dependencies: Object.fromEntries(versions) }),
  );
  await installWithNpm(['install', `--cpu=${processor}`], folder);
}

export async function stageAddons() {
  rmSync(STAGED_ADDONS, { recursive: true, force: true, maxRetries: 5 });
  for (const processor of process.platform === 'darwin' ? MAC_PROCESSORS : [process.arch]) {
    const folder = path.join(STAGED_ADDONS, processor);
    if (processor === process.arch) copyAddons(folder);
    else await fetchFor(folder, processor);
  }
}
