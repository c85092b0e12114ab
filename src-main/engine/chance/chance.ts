import type { Card, CardId } from '@shared/cards';

/** The only source of cards and dice. Rules cannot tell a generator from a script. */
export interface Chance {
  /** One of `pile`, either way up. */
  card(pile: readonly CardId[]): Card;
  face(sides: number): number;
}
