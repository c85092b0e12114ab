import type { Card } from '@shared/cards';
import type { DieColour } from '@shared/dice';
import { asRead, type TableCard } from '@shared/table';
import type { Pose } from './geometry';

export type Place = 'deck' | 'discards' | 'hand' | 'dice' | 'rose' | `slot:${string}`;

interface Placed {
  id: string;
  place: Place;
  pose: Pose;
  /** Higher lies on top. No two are equal, or whose shadow fell on whom would depend on what went before. */
  layer: number;
}

/** Its id is the card's, of which there is only one. A card that stays face down shows nothing. */
export interface CardPiece extends Placed {
  kind: 'card';
  shows: Card | null;
  enchanted: boolean;
}

/** One face of a die: an exploded die lies as a chain of them. */
export interface DiePiece extends Placed {
  kind: 'die';
  colour: DieColour;
  face: number;
  /** Set for a random table's die that is no cube. */
  sides?: number;
  /** Which throw it belongs to. */
  side: number;
  /** How many explosions led to it. */
  link: number;
  /** The face whose explosion it is. */
  follows: string | null;
  /** Where it stops rolling, if it is then set aside. */
  landing: Pose | null;
}

export interface RosePiece extends Placed {
  kind: 'rose';
}

export type Piece = CardPiece | DiePiece | RosePiece;

export function cardPiece(card: TableCard, place: Place, pose: Pose, layer: number): CardPiece {
  const { id, orientation } = asRead(card);
  return {
    kind: 'card',
    id: card.id,
    place,
    pose,
    layer,
    shows: { id, orientation },
    enchanted: card.readAs !== undefined,
  };
}

export function backPiece(id: string, pose: Pose, layer: number): CardPiece {
  return {
    kind: 'card',
    id,
    place: 'deck',
    pose: { ...pose, face: 0 },
    layer,
    shows: null,
    enchanted: false,
  };
}
