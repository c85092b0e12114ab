import { existsSync } from 'node:fs';
import path from 'node:path';
import { copyFolder } from '../copy-folder.mjs';
import { inProject, readJson } from '../project.mjs';

/** @param {string} name */
export const installed = (name) => inProject('node_modules', name);

/**
 * Copies packages and what they need, as npm installed them for this computer, into a folder's node_modules.
 * @param {string[]} wanted
 * @param {string} folder
 * @param {(name: string, manifest: { libc?: string[] }) => boolean} isLeftOut
 */
export function copyInstalled(wanted, folder, isLeftOut = () => false) {
  const names = new Set(wanted);
  for (const name of names) {
    const manifest = readJson(path.join(installed(name), 'package.json'));
    if (isLeftOut(name, manifest)) continue;
    copyFolder(installed(name), path.join(folder, 'node_modules', name));
    for (const needed of Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
      const found = [path.join(name, 'node_modules', needed), needed].find((each) =>
        existsSync(installed(each)),
      );
      if (found) names.add(found);
    }
  }
}
