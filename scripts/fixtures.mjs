// Freezes a campaign of each game in today's save format: `npm run fixtures [-- --force]`.
import { inProject } from './project.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { run } from './system/processes.mjs';
import { runScript } from './system/report.mjs';

await runScript(async () => {
  await ensureDependencies();
  const { bundleForNode } = await import('./build/node-bundle.mjs');
  const writer = await bundleForNode('src-main/campaign/freeze.testkit.ts', inProject('.cache', 'fixtures'));
  return run(process.execPath, [
    writer,
    inProject('src-main', 'saves', 'fixtures'),
    ...process.argv.slice(2),
  ]);
});
