import { ebonOf, type DicePool } from './dice';
import { addInto, sumOf, type Distribution } from '../chance/distribution';

/** Explosions have no end, so they are followed until what is left is too small for a double to hold beside 1. */
const NEGLIGIBLE = 1e-19;
const LONGEST_EXPLOSION = 6 * Math.ceil(-Math.log(NEGLIGIBLE) / Math.log(6));

const DECADENCE_DIE: Distribution = { least: 1, chances: new Float64Array(4).fill(1 / 4) };

/** The chance of every total that a pool can roll. */
export function totalsOf(pool: DicePool): Distribution {
  const ebon = ebonOf(pool);
  const count = pool.scarlet + ebon.count;
  const exploding = pool.explode === 'none' ? 0 : ebon.explode ? count : pool.scarlet;
  const kept = ebon.bonus
    ? (standing: number): number => Math.min(standing, pool.scarlet)
    : (standing: number): number => Math.max(standing - ebon.count, 0);
  const sums = keptSums(count, exploding, kept);
  const chances = pool.stunt ? withExplodingDie(sums) : sums;
  const least = chances.findIndex((chance) => chance > 0);
  const totals = { least: least + pool.plus, chances: chances.subarray(least) };
  return pool.decadence ? sumOf(DECADENCE_DIE, totals) : totals;
}

/** The chance of each sum from 0 up, by the number of dice that are still in question. */
type Sums = Map<number, Float64Array>;

/**
 * A sum of dice is the number of them worth at least 1, plus the number worth at least 2, and so on. How many
 * of those are kept depends only on how many there are, so no dice need sorting: climb one value at a time,
 * and track only how many dice still stand and the sum so far.
 */
function keptSums(count: number, exploding: number, kept: (standing: number) => number): Float64Array {
  let standing: Sums = new Map([[count, Float64Array.of(1)]]);
  // Once the dice that stand will all be kept, or all set aside, they are plain exploding dice or none.
  const settled: Sums = new Map();
  for (let sixes = 0; standing.size > 0; sixes++) {
    for (let face = 1; face < 6; face++) {
      standing = climb(standing, kept, (dice) => binomial(dice, (6 - face) / (7 - face)));
    }
    // Only at the first 6 do the colours differ: from then on, every die that stands is one that explodes.
    standing = climb(standing, kept, (dice) =>
      sixes === 0 ? hypergeometric(dice, exploding, count) : binomial(dice, 1),
    );
    for (const [dice, chances] of standing) {
      const plain = kept(dice) === dice || kept(dice) === 0;
      if (plain) settled.set(kept(dice), added(settled.get(kept(dice)), chances));
      if (plain || chances.every((chance) => chance < NEGLIGIBLE)) standing.delete(dice);
    }
  }
  // Horner's rule: the sums with the most dice still to roll take one die at a time, gathering the rest.
  let sums: Float64Array | undefined;
  for (let dice = Math.max(...settled.keys()); dice >= 0; dice--) {
    sums = added(sums && withExplodingDie(sums), settled.get(dice));
  }
  return sums as Float64Array;
}

function climb(sums: Sums, kept: (dice: number) => number, goingOn: (dice: number) => number[]): Sums {
  const length = Math.max(...Array.from(sums, ([dice, chances]) => chances.length + kept(dice)));
  const next: Sums = new Map();
  for (const [dice, chances] of sums) {
    const least = Math.max(
      chances.findIndex((chance) => chance > 0),
      0,
    );
    const possible = chances.subarray(least, chances.findLastIndex((chance) => chance > 0) + 1);
    goingOn(dice).forEach((chance, left) => {
      if (chance === 0) return;
      if (!next.has(left)) next.set(left, new Float64Array(length));
      addInto(next.get(left) as Float64Array, least + kept(dice), possible, chance);
    });
  }
  return next;
}

function added(...each: (Float64Array | undefined)[]): Float64Array {
  const sum = new Float64Array(Math.max(...each.map((chances) => chances?.length ?? 0)));
  for (const chances of each) if (chances) addInto(sum, 0, chances, 1);
  return sum;
}

/** A sum is reached by a 1 to 5 from one without the die, or by a 6 from one with it. */
function withExplodingDie(sums: Float64Array): Float64Array {
  const next = new Float64Array(sums.length + LONGEST_EXPLOSION);
  for (let face = 1; face < 6; face++) addInto(next, face, sums, 1 / 6);
  for (let sum = 6; sum < next.length; sum++)
    next[sum] = (next[sum] as number) + (next[sum - 6] as number) / 6;
  return next.subarray(0, next.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1);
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
