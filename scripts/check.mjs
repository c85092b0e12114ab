import { GROUPS, STEPS } from './checks/steps.mjs';
import { ensureDependencies } from './system/dependencies.mjs';
import { runScript, say, SetupError } from './system/report.mjs';

await runScript(async () => {
  const [name = 'all', ...args] = process.argv.slice(2);
  const steps = (GROUPS[name] ?? [name]).flatMap((step) => STEPS[step] ?? []);
  if (steps.length === 0) throw new SetupError(`There is no check called ${name}.`);
  if (steps.length > 1 && args.length > 0) {
    throw new SetupError(
      'This runs several tools, so it takes no arguments. Try test:unit, test:e2e or lint.',
    );
  }
  await ensureDependencies();

  // A failure does not stop the rest, so that one run shows everything there is to fix.
  const failed = [];
  const skipped = [];
  for (const { title, run } of steps) {
    say(`${title}…`);
    const started = performance.now();
    const result = await run(args);
    if (typeof result === 'string') {
      say(`${title}: ${result}`);
      skipped.push(title);
      continue;
    }
    const passed = result === 0;
    say(`${title}: ${passed ? 'ok' : 'FAILED'} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
    if (!passed) failed.push(title);
  }
  if (steps.length === 1) return failed.length + skipped.length;
  if (skipped.length > 0) say(`Skipped, for the reasons above: ${skipped.join(', ')}.`);
  say(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : 'Everything that ran passed.');
  return failed.length > 0 ? 1 : 0;
});
