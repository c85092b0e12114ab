import type { Card } from '@shared/cards';
import { CARD_RATIO, poseAt, scatter, type Box, type Pose } from './geometry';
import { backPiece, cardPiece, type Piece } from './pieces';

export interface PileSpot {
  /** Where the top card lies, or would. */
  pose: Pose;
  /** The pile and its count together. */
  box: Box;
  pieces: Piece[];
}

const CARDS_A_LAYER = 10;
const DISCARDS_SHOWN = 4;

/** The corner that a pile keeps to, for cards of this width. */
export function pileSize(size: number, em: number): { w: number; h: number } {
  return { w: Math.max(size * 1.22, 5.4 * em), h: size * (CARD_RATIO + 0.2) + 1.6 * em };
}

const baseOf = (box: Box, size: number): Pose =>
  poseAt({ x: box.x + box.w / 2, y: box.y + size * (CARD_RATIO / 2 + 0.08) }, size);

export function layDeck(count: number, box: Box, size: number): PileSpot {
  const base = baseOf(box, size);
  const layers = count && 1 + Math.ceil((count - 1) / CARDS_A_LAYER);
  const pieces = Array.from({ length: layers }, (_, layer) => {
    const rise = (layer - 4) * size * 0.016;
    return backPiece(`deck:${layer}`, { ...base, x: base.x - rise * 0.6, y: base.y - rise }, layer);
  });
  return { pose: pieces.at(-1)?.pose ?? { ...base, face: 0 }, box, pieces };
}

export function layDiscards(cards: Card[], box: Box, size: number): PileSpot {
  const base = baseOf(box, size);
  const shown = cards.slice(-DISCARDS_SHOWN);
  const pieces = shown.map((card, index) => {
    const pose = { ...base, angle: scatter(card.id) * 0.09, dim: 0.25 };
    return cardPiece(card, 'discards', pose, 100 + cards.length - shown.length + index);
  });
  return { pose: base, box, pieces };
}
