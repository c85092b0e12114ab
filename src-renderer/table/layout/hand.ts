import type { Hand, HandCard } from '@shared/table';
import { CARD_RATIO, clamp, poseAt, type Box, type Pose } from './geometry';
import { cardPiece, type Piece } from './pieces';

export interface HandSpot {
  hand: Hand;
  /** The band along the bottom that the hand keeps to. */
  band: Box;
  plate: Box;
  cards: { card: HandCard; pose: Pose }[];
  pieces: Piece[];
}

/** How far the outermost cards lean, in radians. */
const LEAN = 0.1;

export function layHand(hand: Hand, room: Box, em: number, prominent: boolean): HandSpot {
  const count = hand.cards.length;
  const height = count ? clamp(room.h * (prominent ? 0.25 : 0.2), 5.4 * em, 230) : 3.4 * em;
  const size = height / CARD_RATIO;
  const band = { ...room, y: room.y + room.h - height * 1.1, h: height * 1.1 };
  const plateWidth = Math.min(12 * em, room.w * 0.26);
  const overhang = size / 2 + height * LEAN * 0.5 + 0.5 * em;
  const span = Math.min(size * 1.08 * (count - 1), room.w - plateWidth - 2 * overhang);
  const left = Math.max(room.x + (room.w - span) / 2, room.x + plateWidth + overhang);
  const cards = hand.cards.map((card, index) => {
    const along = count > 1 ? index / (count - 1) : 0.5;
    const out = (along * 2 - 1) * Math.min(1, (count - 1) / 3);
    const at = { x: left + span * along, y: band.y + height * (0.51 + 0.055 * out * out) };
    return { card, pose: poseAt(at, size, { angle: out * LEAN, dim: card.outOfReach ? 1 : 0 }) };
  });
  const x = count ? left - overhang - plateWidth : room.x + (room.w - plateWidth) / 2;
  return {
    hand,
    band,
    plate: { ...band, x, w: plateWidth },
    cards,
    pieces: cards.map(({ card, pose }, index) => cardPiece(card, 'hand', pose, 600 + index)),
  };
}
