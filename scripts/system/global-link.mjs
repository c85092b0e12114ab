import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { ADDONS, SHARP_FOR_LINUX } from '../build/addons.mjs';
import { MANIFEST, ROOT } from '../project.mjs';
import { copyInstalled } from './installed-packages.mjs';

/**
 * To install globally from git, npm runs a second npm in a temporary clone. That one inherits --global, and links
 * the clone in where the package belongs. The first would then unpack through the link, and delete the clone.
 * The link also took the place of the dependencies, so the addons are put back.
 */
export function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inSecondNpm } = process.env;
  if (!prefix || inSecondNpm || !path.basename(ROOT).startsWith('git-clone')) return;
  const place = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', MANIFEST.name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== ROOT) return;
  unlinkSync(place);
  mkdirSync(place);
  copyInstalled([...ADDONS, SHARP_FOR_LINUX], place);
}
