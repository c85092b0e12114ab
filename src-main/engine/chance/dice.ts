import { dieValue, type Die, type DieColour } from '@shared/dice';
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

/** Falls in this order, each die with its explosions: Scarlet, Ebon, Stunt, Decadence. */
export function throwDice(pool: DicePool, face: (sides: number) => number): Die[] {
  const cast = (colour: DieColour, count: number, explodes: boolean): Die[] =>
    Array.from({ length: count }, () => {
      const faces = [face(colour === 'decadence' ? 4 : 6)];
      while (explodes && faces.at(-1) === 6) faces.push(face(6));
      return { colour, faces, setAside: false };
    });
  const ebon = ebonOf(pool);
  const dice = [
    ...cast('scarlet', pool.scarlet, pool.explode !== 'none'),
    ...cast('ebon', ebon.count, ebon.explode),
  ];
  // Reversed first, so that between equal dice it is the Ebon one that goes.
  const firstToGo = dice.toReversed().sort((a, b) => (dieValue(a) - dieValue(b)) * (ebon.bonus ? 1 : -1));
  for (const die of firstToGo.slice(0, ebon.count)) die.setAside = true;
  return [
    ...dice,
    ...cast('stunt', Number(pool.stunt), true),
    ...cast('decadence', Number(pool.decadence), false),
  ];
}

export function keptSum(dice: Die[]): number {
  return dice.reduce((sum, die) => sum + (die.setAside ? 0 : dieValue(die)), 0);
}
