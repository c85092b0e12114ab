import { ensureDisplay } from '../system/display.mjs';
import { ensureSystemPackages } from '../system/packages.mjs';
import { say } from '../system/report.mjs';
import { chooseRuntime } from './runtime.mjs';

/**
 * Gets this machine ready to run Electron. The dependencies must be installed first.
 * @returns {Promise<{ executable: string, env: NodeJS.ProcessEnv }>}
 */
export async function prepareElectron() {
  const { executable, origin } = await chooseRuntime(process.env.ELECTRON_OVERRIDE_DIST_PATH);
  say(`Using Electron from ${origin}: ${executable}`);
  await ensureSystemPackages(executable);
  const env = { ...process.env, ...(await ensureDisplay()) };
  // Editors built on Electron leak this into their terminals, and it turns the app into plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  return { executable, env };
}
