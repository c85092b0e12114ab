// The first figure is the first call in a new process, so that not even compiled code is cached.
import { dicePool, type DicePool } from '../src-main/engine/exalted-fate/dice';
import { AGAINST_A_TARGET, oddsOf } from '../src-main/engine/exalted-fate/odds';

function time(label: string, budget: number, work: () => unknown): void {
  const began = performance.now();
  work();
  const took = performance.now() - began;
  console.log(`${label}: ${took.toFixed(1)} ms (budget ${budget} ms)`);
  if (took >= budget) process.exitCode = 1;
}

const dice = (pool: Partial<DicePool>): { pool: DicePool; times: number } => ({
  pool: dicePool({ ...pool, stunt: true, decadence: true }),
  times: 1,
});

time('Odds of 12 exploding Scarlet, 8 bonus, Stunt and Decadence, with one more die of each sort', 15, () =>
  oddsOf(dice({ scarlet: 12, bonus: 8, explode: 'scarlet' }), 60, AGAINST_A_TARGET),
);
const sixty = dice({ scarlet: 40, bonus: 20, explode: 'all' });
time('Odds of 60 exploding dice against 60', 250, () =>
  oddsOf(sixty, sixty, { ...AGAINST_A_TARGET, meetingWins: false }),
);
