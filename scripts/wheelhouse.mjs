#!/usr/bin/env node
import { opensApp, userDirectory } from './arguments.mjs';
import { ensureBuilt } from './build/bundle.mjs';
import { inProject } from './project.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { run } from './system/processes.mjs';
import { runScript } from './system/report.mjs';

await runScript(async () => {
  const args = process.argv.slice(2);
  if (opensApp(args)) {
    const { openApp } = await import('./electron/open-app.mjs');
    return openApp(args);
  }
  await ensureDependencies();
  await ensureBuilt();
  return run(process.execPath, [inProject('out', 'main', 'cli.js'), ...args], { cwd: userDirectory() });
});
