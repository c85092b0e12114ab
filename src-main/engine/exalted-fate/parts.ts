import type { AspectRef } from '@shared/exalted-fate/rolls';
import type { RolledPool } from '@shared/exalted-fate/terms';
import { dicePool, type DicePool } from './dice';
import type { Price } from './prices';
import type { Character, Handful } from './state';
import { listed } from './wording';

/** What one thing brings to a roll. */
export interface Part extends Partial<DicePool> {
  name: string;
  times?: number;
  setback?: string;
  /** What it does besides dice. */
  note?: string;
  price?: Price;
  /** The pool that the roll must use. */
  needs?: RolledPool;
  aspect?: AspectRef;
  /** Set on the parts that the player chose. */
  slot?: string;
}

const EXPLODES = { none: '', scarlet: 'Scarlet dice explode', all: 'Scarlet and bonus dice explode' };

/** "2 Scarlet, 1 bonus, +2" */
export function addsOf(part: Omit<Part, 'name'>): string {
  return listed([
    part.scarlet && `${part.scarlet} Scarlet`,
    part.bonus && `${part.bonus} bonus`,
    part.penalty && `${part.penalty} penalty`,
    part.stunt && 'exploding d6',
    part.decadence && 'd4',
    part.plus && `+${part.plus}`,
    part.times && part.times > 1 && `×${part.times}`,
    part.explode && EXPLODES[part.explode],
    part.note,
  ]);
}

export function gather(roller: Character | string, parts: Part[]): Handful {
  const total = (key: 'scarlet' | 'bonus' | 'penalty' | 'plus'): number =>
    parts.reduce((sum, part) => sum + (part[key] ?? 0), 0);
  return {
    ...(typeof roller === 'string'
      ? { character: null, name: roller }
      : { character: roller.id, name: roller.sheet.name }),
    pool: dicePool({
      scarlet: total('scarlet'),
      bonus: total('bonus'),
      penalty: total('penalty'),
      plus: total('plus'),
      explode:
        (['all', 'scarlet'] as const).find((kind) => parts.some((part) => part.explode === kind)) ?? 'none',
      stunt: parts.some((part) => part.stunt),
      decadence: parts.some((part) => part.decadence),
    }),
    plusses: parts.flatMap(({ name, plus }) => (plus ? [{ name, amount: plus }] : [])),
    times: parts.reduce((product, part) => product * (part.times ?? 1), 1),
    setback: parts.find((part) => part.stunt)?.setback ?? null,
    invoked: parts.flatMap((part) => part.aspect ?? []),
  };
}
