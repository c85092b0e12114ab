// Makes the starter adventures' pictures from their drawings: `npm run starter-art`.
import { inProject } from './project.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { run } from './system/processes.mjs';
import { runScript } from './system/report.mjs';

await runScript(async () => {
  await ensureDependencies();
  const { bundleForNode } = await import('./build/node-bundle.mjs');
  const entry = 'src-main/imports/adventures/starter-art.testkit.ts';
  const painter = await bundleForNode(entry, inProject('.cache', 'starter-art'));
  return run(process.execPath, [painter, inProject('resources', 'adventures')]);
});
