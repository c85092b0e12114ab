import type { Die } from '@shared/dice';
import type { Slot, TableCard, Throw } from '@shared/table';
import {
  boxAround,
  CARD_RATIO,
  middleOf,
  poseAt,
  scatter,
  type Box,
  type Point,
  type Pose,
} from './geometry';
import { cardPiece, type Piece } from './pieces';
import type { Note, Plate, VerdictNote } from './words';

export interface SlotSpot {
  slot: Slot;
  /** What its cards cover, or would. */
  box: Box;
  cards: { card: TableCard; pose: Pose }[];
  plate: Plate;
}

export interface ThrowSpot {
  cast: Throw;
  heading: Box;
  dice: { die: Die; faces: Pose[] }[];
  aside: Box | null;
  total: Note & { large: boolean };
}

/** One way to lay the centre out. */
export interface CentreLayout {
  /** How large its cards or dice are, which decides between layouts. */
  size: number;
  title: (Note & { inHub?: boolean }) | null;
  slots: SlotSpot[];
  throws: ThrowSpot[];
  verdict: VerdictNote | null;
  rose: Pose;
  pieces: Piece[];
}

export function bareCentre(area: Box): CentreLayout {
  const rose = poseAt(middleOf(area), Math.min(area.w, area.h), { alpha: 0.7 });
  return { size: 0, title: null, slots: [], throws: [], verdict: null, rose, pieces: [] };
}

/** The first of the layouts, unless a later one is clearly larger. */
export function roomiest(first: CentreLayout, ...others: CentreLayout[]): CentreLayout {
  return others.reduce((best, next) => (next.size > best.size * 1.12 ? next : best), first);
}

/** How many card widths the fullest of these stacks takes when fanned. */
export function spreadOf(slots: Slot[]): number {
  return 1 + Math.min(0.75, 0.28 * Math.max(0, ...slots.map((slot) => slot.cards.length - 1)));
}

/** What a stack covers when it is fanned as widely as `most` allows. */
export function stackBox(slot: Slot, at: Point, size: number, most: number): Box {
  const wanted = size * (1 + 0.42 * Math.max(0, slot.cards.length - 1));
  return boxAround(at, Math.max(size, Math.min(most, wanted)), size * CARD_RATIO);
}

export function slotSpot(slot: Slot, box: Box, plate: Plate): SlotSpot {
  const size = box.h / CARD_RATIO;
  const last = slot.cards.length - 1;
  const cards = slot.cards.map((card, index) => {
    const x = box.x + size / 2 + (box.w - size) * (last ? index / last : 0.5);
    const angle = index < last ? 0.012 * scatter(card.id) - 0.012 : 0;
    const dim = slot.aside && index === 0 ? 1 : 0;
    return { card, pose: poseAt({ x, y: box.y + box.h / 2 }, size, { angle, dim }) };
  });
  return { slot, box, cards, plate };
}

export function slotPieces(spots: SlotSpot[]): Piece[] {
  return spots
    .flatMap(({ slot, cards }) => cards.map((each) => ({ ...each, slot })))
    .map(({ card, pose, slot }, index) => cardPiece(card, `slot:${slot.id}`, pose, 200 + index));
}
