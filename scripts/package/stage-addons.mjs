import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ADDONS, SHARP_FOR_LINUX } from '../build/addons.mjs';
import { copyFolder } from '../copy-folder.mjs';
import { inProject, readJson } from '../project.mjs';
import { installWithNpm } from '../system/dependencies.mjs';
import { MAC_PROCESSORS, STAGED_ADDONS } from './builder-config.mjs';

/** @param {string} name */
const installed = (name) => inProject('node_modules', name);

/**
 * The addons and what they need, as npm installed them for this computer.
 * @param {string} folder
 */
function copyInstalled(folder) {
  const names = new Set(process.platform === 'linux' ? [...ADDONS, SHARP_FOR_LINUX] : ADDONS);
  for (const name of names) {
    const { dependencies, optionalDependencies, libc } = readJson(path.join(installed(name), 'package.json'));
    // Some npm versions install musl's beside glibc's, and Electron runs only on glibc.
    if (libc?.includes('musl') || name.startsWith('@img/sharp-linux') || name.includes('libvips-linux'))
      continue;
    copyFolder(installed(name), path.join(folder, 'node_modules', name));
    for (const needed of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const found = [path.join(name, 'node_modules', needed), needed].find((each) =>
        existsSync(installed(each)),
      );
      if (found) names.add(found);
    }
  }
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
    if (processor === process.arch) copyInstalled(folder);
    else await fetchFor(folder, processor);
  }
}
