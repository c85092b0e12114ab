import { ensureBuilt } from './build/bundle.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { runScript, say } from './system/report.mjs';

await runScript(async () => {
  await ensureDependencies();
  await ensureBuilt({ force: true });
  say('Built into out/.');
});
