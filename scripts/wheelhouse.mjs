#!/usr/bin/env node
import { opensApp, printsPdf, userDirectory } from './arguments.mjs';
import { ensureBuilt } from './build/bundle.mjs';
import { inProject } from './project.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { run } from './system/processes.mjs';
import { runScript } from './system/report.mjs';

/** Only a PDF needs Electron, which the command line starts unseen. */
async function printingEnvironment() {
  const { prepareElectron } = await import('./electron/prepare.mjs');
  const { sandboxSwitches } = await import('./electron/sandbox.mjs');
  const { executable, env } = await prepareElectron();
  // This stops with advice on a system where the sandbox cannot start.
  sandboxSwitches(executable, []);
  return { ...env, WHEELHOUSE_ELECTRON: executable };
}

await runScript(async () => {
  const args = process.argv.slice(2);
  if (opensApp(args)) {
    const { openApp } = await import('./electron/open-app.mjs');
    return openApp(args);
  }
  await ensureDependencies();
  await ensureBuilt();
  const env = printsPdf(args) ? await printingEnvironment() : process.env;
  return run(process.execPath, [inProject('out', 'main', 'cli.js'), ...args], { cwd: userDirectory(), env });
});
