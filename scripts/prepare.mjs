// npm runs this before it packs, when it installs from git, and after `npm install` in a checkout.
import { ensureBuilt } from './build/bundle.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { undoLinkToClone } from './system/global-link.mjs';
import { runScript } from './system/report.mjs';

await runScript(async () => {
  await ensureDependencies();
  await ensureBuilt();
  undoLinkToClone();
});
