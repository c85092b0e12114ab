import { userDirectory } from '../arguments.mjs';
import { ensureBuilt } from '../build/bundle.mjs';
import { ROOT } from '../project.mjs';
import { ensureDependencies } from '../system/dependencies.mjs';
import { run } from '../system/processes.mjs';
import { say } from '../system/report.mjs';
import { prepareElectron } from './prepare.mjs';
import { sandboxSwitches } from './sandbox.mjs';

/**
 * @param {string[]} args
 * @returns {Promise<number>} the app's exit code
 */
export async function openApp(args) {
  await ensureDependencies();
  const { executable, env } = await prepareElectron();
  const switches = sandboxSwitches(executable, args);
  await ensureBuilt();
  say('Opening Wheelhouse…');
  return run(executable, [ROOT, ...switches, ...args], { cwd: userDirectory(), env });
}
