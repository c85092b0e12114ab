import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { build } from 'electron-builder';
import { ensureBuilt } from '../build/bundle.mjs';
import { findOfficialRuntime } from '../electron/official-runtime.mjs';
import { chooseRuntime } from '../electron/runtime.mjs';
import { ROOT } from '../project.mjs';
import { say } from '../system/report.mjs';
import { isOnPath } from '../system/search-path.mjs';
import { BUILDER_CONFIG, DIST } from './builder-config.mjs';
import { makeDeb } from './deb.mjs';
import { stageAddons } from './stage-addons.mjs';
import { stageApp } from './stage.mjs';
import { makeTarball } from './tarball.mjs';

/** @typedef {import('electron-builder').Configuration} Configuration */

/** @type {(config: Configuration, options?: import('electron-builder').CliOptions) => Promise<unknown>} */
const runBuilder = (config, options) =>
  build({ projectDir: ROOT, publish: 'never', config: { ...BUILDER_CONFIG, ...config }, ...options });

/**
 * @param {Configuration} config
 * @param {boolean} quick
 */
async function packageForLinux(config, quick) {
  const { executable } = await chooseRuntime(process.env.ELECTRON_OVERRIDE_DIST_PATH);
  const electronDist = path.dirname(executable);
  const electronVersion = readFileSync(path.join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  say(`Packaging with Electron ${electronVersion} from ${electronDist}`);
  const withRuntime = { ...config, electronDist, electronVersion };
  await runBuilder(withRuntime, { linux: ['dir'] });

  const unpacked = path.join(DIST, `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`);
  const level = quick ? 1 : 6;
  await makeTarball(unpacked, level);
  /** @param {string} target */
  const tryBuilder = async (target) => {
    // Its tools come from GitHub, so they are tried only where Electron did too.
    if (executable !== findOfficialRuntime()) return false;
    try {
      await runBuilder(withRuntime, { linux: [target], prepackaged: unpacked });
      return true;
    } catch (error) {
      say(`electron-builder made no ${target}: ${error instanceof Error ? error.message : error}`);
      return false;
    }
  };
  if (!(await tryBuilder('AppImage')))
    say('An AppImage needs GitHub and the official Electron. The tar.gz is the portable build.');
  if (await tryBuilder('deb')) return;
  if (isOnPath('dpkg-deb')) await makeDeb(unpacked, level);
  else say('There is no deb, because dpkg-deb is not on PATH.');
}

/**
 * Fills dist/ with the packages for this system.
 * @param {{ quick: boolean }} options `quick` compresses as little as it can
 */
export async function makePackages({ quick }) {
  await ensureBuilt();
  stageApp();
  await stageAddons();
  rmSync(DIST, { recursive: true, force: true, maxRetries: 5 });
  /** @type {Configuration} */
  const config = { compression: quick ? 'store' : 'normal' };
  await (process.platform === 'linux' ? packageForLinux(config, quick) : runBuilder(config));
  const made = readdirSync(DIST).filter((name) => /\.(deb|AppImage|tar\.gz|dmg|exe)$/.test(name));
  say(`Made in ${DIST}: ${made.join(', ')}`);
}
