import type { Card, CardId } from '@shared/cards';
import type { DieWanted } from '@shared/entering';

/** The only source of cards and dice. Rules cannot tell a generator from a script. */
export interface Chance {
  /** One of `pile`, either way up. */
  card(pile: readonly CardId[]): Card;
  face(sides: number): number;
}

/** One die after another, each with its explosions. */
export function fallOf(dice: DieWanted[], face: Chance['face']): number[][] {
  return dice.map(({ sides, explodes }) => {
    const faces = [face(sides)];
    while (explodes && faces.at(-1) === sides) faces.push(face(sides));
    return faces;
  });
}
