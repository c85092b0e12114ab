import { ebonOf, type DicePool } from './dice';
import { addInto, certain, sumOf, type Distribution } from './distribution';

/** Explosions have no end, so they are followed until what is left is too small for a double to hold beside 1. */
const NEGLIGIBLE = 1e-19;

const DECADENCE_DIE: Distribution = { least: 1, chances: new Float64Array(4).fill(1 / 4) };

/** The chance of every total that a pool can roll. */
export function totalsOf(pool: DicePool): Distribution {
  const ebon = ebonOf(pool);
  const count = pool.scarlet + ebon.count;
  const exploding = pool.explode === 'none' ? 0 : ebon.explode ? count : pool.scarlet;
  const kept = ebon.bonus
    ? (standing: number): number => Math.min(standing, pool.scarlet)
    : (standing: number): number => Math.max(standing - ebon.count, 0);
  return [
    keptSums(count, exploding, kept),
    ...(pool.stunt ? [keptSums(1, 1, (standing) => standing)] : []),
    ...(pool.decadence ? [DECADENCE_DIE] : []),
  ].reduce(sumOf, certain(pool.plus));
}

/**
 * A sum of dice is the number of them worth at least 1, plus the number worth at least 2, and so on. How many
 * of those are kept depends only on how many there are, so no dice need sorting: climb one value at a time,
 * and track only how many dice still stand and the sum so far.
 */
function keptSums(count: number, exploding: number, kept: (standing: number) => number): Distribution {
  let sums = new Map<number, Float64Array>([[count, Float64Array.of(1)]]);
  let length = 1;
  for (let value = 1; sums.size > 1 || !sums.has(0); value++) {
    const face = ((value - 1) % 6) + 1;
    length += kept(Math.max(...sums.keys()));
    const next = new Map<number, Float64Array>();
    for (const [standing, chances] of sums) {
      const mass = chances.reduce((sum, chance) => sum + chance, 0);
      // Only at the first 6 do the colours differ: from then on, every die that stands is one that explodes.
      const survivors =
        face < 6
          ? binomial(standing, (6 - face) / (7 - face))
          : value === 6
            ? hypergeometric(standing, exploding, count)
            : binomial(standing, 1);
      survivors.forEach((chance, left) => {
        if (chance === 0 || (value > 6 && chance * mass < NEGLIGIBLE)) return;
        const into = next.get(left) ?? new Float64Array(length);
        next.set(left, into);
        addInto(into, kept(standing), chances, chance);
      });
    }
    sums = next;
  }
  const chances = sums.get(0) as Float64Array;
  const least = chances.findIndex((chance) => chance > 0);
  return { least, chances: chances.slice(least, chances.findLastIndex((chance) => chance > 0) + 1) };
}

/** The chance that 0, 1, 2… of `count` dice go on, when each does with `chance`. */
function binomial(count: number, chance: number): number[] {
  return waysToChoose(count).map((ways, some) => ways * chance ** some * (1 - chance) ** (count - some));
}

/** The chance that 0, 1, 2… of `drawn` dice are among the `marked` ones of `count`. */
function hypergeometric(drawn: number, marked: number, count: number): number[] {
  const unmarked = waysToChoose(count - marked);
  const all = waysToChoose(count)[drawn] as number;
  return waysToChoose(marked).map((ways, some) => (ways * (unmarked[drawn - some] ?? 0)) / all);
}

function waysToChoose(count: number): number[] {
  const ways = [1];
  for (let some = 1; some <= count; some++) ways.push(((ways.at(-1) as number) * (count - some + 1)) / some);
  return ways;
}
