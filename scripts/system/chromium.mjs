import { install, planFor } from './packages.mjs';
import { say } from './report.mjs';
import { findOnPath } from './search-path.mjs';

const findChromium = () =>
  process.env.WHEELHOUSE_CHROMIUM ||
  ['chromium', 'chromium-browser', 'google-chrome'].map(findOnPath).find(Boolean);

/** @returns {Promise<string | undefined>} a browser in which to test the table on WebGL */
export async function ensureChromium() {
  const plan = planFor(['chromium']);
  if (!findChromium() && 'install' in plan) await install(plan.install);
  const browser = findChromium();
  if (!browser)
    say('The WebGL tests will run in Electron. To run them in Chromium, set WHEELHOUSE_CHROMIUM.');
  return browser;
}
