// Times the same two rolls as the release's bench/odds.bench.ts, and prints them as it does.
import { dicePool, type DicePool } from '../../src-main/engine/exalted-fate/dice';
import { AGAINST_A_TARGET, oddsOf } from '../../src-main/engine/exalted-fate/odds';

function time(label: string, work: () => unknown): void {
  const began = performance.now();
  work();
  console.log(`${label}: ${(performance.now() - began).toFixed(1)} ms`);
}

const dice = (pool: Partial<DicePool>): { pool: DicePool; times: number } => ({
  pool: dicePool({ ...pool, stunt: true, decadence: true }),
  times: 1,
});

time('Against a target', () =>
  oddsOf(dice({ scarlet: 12, bonus: 8, explode: 'scarlet' }), 60, AGAINST_A_TARGET),
);
const sixty = dice({ scarlet: 40, bonus: 20, explode: 'all' });
time('Against as many', () => oddsOf(sixty, sixty, { ...AGAINST_A_TARGET, meetingWins: false }));
