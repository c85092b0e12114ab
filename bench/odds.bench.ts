import { spawnSync } from 'node:child_process';
import { bundle, OURS, RELEASED } from './speed/builds';
import { againstBaseline, inTurns } from './speed/results';

/** A new process each time, so that not even compiled code is cached. */
const running = (probe: string) => async () => {
  const { stdout, stderr } = spawnSync(process.execPath, [probe], { encoding: 'utf8' });
  const [twelve, sixty] = [...stdout.matchAll(/: ([\d.]+) ms/g)].map((match) => Number(match[1]));
  if (twelve === undefined || sixty === undefined) throw new Error(`The odds were not timed. ${stderr}`);
  return { twelve, sixty };
};

const { ours, released } = await inTurns(21, {
  ours: running(await bundle(OURS, 'bench/speed/odds-probe.ts')),
  released: running(await bundle(RELEASED, 'bench/odds.bench.ts')),
});
againstBaseline(
  'Odds of 20 dice against a target, first call',
  ours.twelve,
  ['released', released.twelve],
  1.15,
);
againstBaseline('Odds of 60 exploding dice against 60', ours.sixty, ['released', released.sixty], 1.15);
