import { ensureDependencies } from './system/dependencies.mjs';
import { runScript, SetupError } from './system/report.mjs';

await runScript(async () => {
  const args = process.argv.slice(2);
  if (args.some((arg) => arg !== '--quick')) throw new SetupError('The only option is --quick.');
  await ensureDependencies();
  const { makePackages } = await import('./package/make-packages.mjs');
  await makePackages({ quick: args.length > 0 });
});
