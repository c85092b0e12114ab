import { userDirectory, withAbsoluteDataDir } from './arguments.mjs';
import { prepareElectron } from './electron/prepare.mjs';
import { sandboxSwitches } from './electron/sandbox.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { runTool } from './system/processes.mjs';
import { runScript } from './system/report.mjs';

await runScript(async () => {
  await ensureDependencies();
  const { executable, env } = await prepareElectron();
  const args = withAbsoluteDataDir(process.argv.slice(2), userDirectory());
  return runTool('electron-vite', ['dev', '--watch', '--', ...sandboxSwitches(executable, args), ...args], {
    env: { ...env, ELECTRON_EXEC_PATH: executable },
  });
});
