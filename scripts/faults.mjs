// The fault tests at full length: `npm run faults [-- KILLS [SEED]]`.
import { ensureDependencies } from './system/dependencies.mjs';
import { runTool } from './system/processes.mjs';
import { runScript, say, SetupError } from './system/report.mjs';

await runScript(async () => {
  const [kills = '500', seed = String(Date.now() % 1_000_000)] = process.argv.slice(2);
  if (!/^[1-9]\d* \d+$/.test(`${kills} ${seed}`))
    throw new SetupError('Give the number of kills, and then a seed, both as whole numbers.');
  await ensureDependencies();
  say(`${kills} kills, with seed ${seed}…`);
  const env = { ...process.env, FAULT_KILLS: kills, FAULT_SEED: seed };
  return runTool('vitest', ['run', 'src-main/faults', 'src-main/campaign'], { env });
});
