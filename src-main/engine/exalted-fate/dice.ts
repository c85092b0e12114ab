import { dieValue, type Die, type DieColour } from '@shared/dice';
import type { DieWanted } from '@shared/entering';
import { MOST_DICE } from '@shared/exalted-fate/rolls';
import { refuse } from '@shared/outcome';

/** Everything that decides how a roll can fall. */
export interface DicePool {
  scarlet: number;
  bonus: number;
  penalty: number;
  /** `all` is Scarlet and bonus dice. Penalty dice never explode. */
  explode: 'none' | 'scarlet' | 'all';
  stunt: boolean;
  decadence: boolean;
  plus: number;
}

export function dicePool(pool: Partial<DicePool>): DicePool {
  return {
    scarlet: 0,
    bonus: 0,
    penalty: 0,
    explode: 'none',
    stunt: false,
    decadence: false,
    plus: 0,
    ...pool,
  };
}

/** The Ebon dice left once bonus and penalty have cancelled. */
export function ebonOf(pool: DicePool): { count: number; bonus: boolean; explode: boolean } {
  const bonus = pool.bonus >= pool.penalty;
  return { count: Math.abs(pool.bonus - pool.penalty), bonus, explode: bonus && pool.explode === 'all' };
}

export function mustBeRollable(pool: DicePool): void {
  if (pool.scarlet < 1) refuse('no-scarlet', 'A roll needs at least one Scarlet die.');
  const count = pool.scarlet + ebonOf(pool).count;
  if (count > MOST_DICE) {
    refuse(
      'too-many-dice',
      `A roll holds at most ${MOST_DICE} Scarlet and Ebon dice, and this one has ${count}.`,
    );
  }
}

/** In the order that they fall: Scarlet, Ebon, Stunt, Decadence. */
export function diceIn(pool: DicePool): Required<DieWanted>[] {
  const of = (colour: DieColour, count: number, explodes: boolean): Required<DieWanted>[] =>
    Array.from({ length: count }, () => ({ colour, sides: colour === 'decadence' ? 4 : 6, explodes }));
  const ebon = ebonOf(pool);
  return [
    ...of('scarlet', pool.scarlet, pool.explode !== 'none'),
    ...of('ebon', ebon.count, ebon.explode),
    ...of('stunt', Number(pool.stunt), true),
    ...of('decadence', Number(pool.decadence), false),
  ];
}

export function throwDice(pool: DicePool, roll: (dice: DieWanted[]) => number[][]): Die[] {
  const wanted = diceIn(pool);
  const fallen = roll(wanted);
  const dice = wanted.map(({ colour }, index): Die => ({
    colour,
    faces: fallen[index] ?? [],
    setAside: false,
  }));
  const ebon = ebonOf(pool);
  // Reversed first, so that between equal dice it is the Ebon one that goes.
  const firstToGo = dice
    .slice(0, pool.scarlet + ebon.count)
    .reverse()
    .sort((a, b) => (dieValue(a) - dieValue(b)) * (ebon.bonus ? 1 : -1));
  for (const die of firstToGo.slice(0, ebon.count)) die.setAside = true;
  return dice;
}

export function keptSum(dice: Die[]): number {
  return dice.reduce((sum, die) => sum + (die.setAside ? 0 : dieValue(die)), 0);
}
