import type { Slot } from '@shared/table';
import { bareCentre, slotPieces, slotSpot, spreadOf, stackBox, type CentreLayout } from './centre';
import { boxAround, CARD_RATIO, middleOf, grown, poseAt, type Box } from './geometry';
import { linesOf, plateSize, titleNote, type Plate } from './words';

/** In ems: the hub that holds a short title, and the narrowest that a plate should be. */
const HUB = 6;
const PLATE = 7.5;
/** In ems, with two lines of heading and two of caption. */
const TALLEST_PLATE = 5.6;
const WIDEST_CARD = 210;

/** Clockwise from north. */
const POINTS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The shape that the plates fit round. Distances are from the middle. */
interface Cross {
  area: Box;
  cardHeight: number;
  /** To the middles of the north and south cards. */
  reach: number;
  /** To the outer edges of the north and south cards, with a gap. */
  spine: number;
}

/** Four slots, each with its plate in a corner between the arms. East and west keep within `wings`. */
export function layCompass(title: string, slots: Slot[], whole: Box, wings: Box, em: number): CentreLayout {
  const inHub = whole.h > 30 * em && fitsHub(title);
  const heading = titleNote(inHub ? '' : title, whole, em);
  const area = { ...whole, y: whole.y + heading.h, h: whole.h - heading.h };
  const middle = middleOf(area);
  const gap = 0.5 * em;
  const hub = inHub ? HUB * em : Math.min(HUB * em, area.h * 0.06);

  const upright = spreadOf(slots.filter((_, point) => point % 2 === 0));
  const sideways = spreadOf(slots.filter((_, point) => point % 2 === 1));
  const fits = Math.min(
    (wings.w - 2 * gap) / (upright + 2 * sideways),
    (wings.w - hub - 2 * gap) / (2 * sideways),
    (area.w - 2 * gap - 2 * PLATE * em) / upright,
    (area.h - hub - gap) / 2 / CARD_RATIO,
    (2 * (middle.y - wings.y)) / CARD_RATIO,
  );
  const size = Math.max(1, Math.min(grown(WIDEST_CARD, em), fits));
  const cardHeight = size * CARD_RATIO;
  const reach = (cardHeight + hub) / 2;
  const spine = Math.max(hub, size * upright) / 2 + gap;
  const flank = Math.min(wings.w / 2 - spine, size * (2 * sideways - 1));
  const across = Math.min(wings.w / 2 - flank / 2, Math.max(spine + flank / 2 + gap, reach + size * 0.22));

  const spots = POINTS.flatMap(({ x, y }, point) => {
    const slot = slots[point];
    if (!slot) return [];
    const at = { x: middle.x + across * x, y: middle.y + reach * y };
    const box = stackBox(slot, at, size, x ? flank : size * upright);
    return slotSpot(slot, box, plateFor(slot, point, box, { area, cardHeight, reach, spine }, em));
  });

  return {
    ...bareCentre(area),
    size,
    title: inHub ? { ...boxAround(middle, hub - gap, hub - gap), lines: 3, inHub } : heading,
    slots: spots,
    rose: poseAt(middle, Math.min(area.w + 2 * em, area.h, 2 * reach + cardHeight)),
    pieces: slotPieces(spots),
  };
}

function plateFor(slot: Slot, point: number, cards: Box, cross: Cross, em: number): Plate {
  const { area } = cross;
  const middle = middleOf(area);
  const gap = 0.5 * em;
  const clear = cross.cardHeight / 2 + gap;
  const inner = point % 2 ? cross.spine : cards.w / 2 + gap;
  const w = Math.min(area.w / 2 - inner, 14 * em);
  const roomy = plateSize(slot, w, em);
  const size = { w, ...(roomy.h <= area.h / 2 - clear ? roomy : plateSize(slot, w, em, 1)) };
  const { h } = size;
  const centred = Math.min(area.w / 2 - w, Math.abs(middleOf(cards).x - middle.x) - w / 2);
  const out = Math.max(inner, centred);
  const x = point < 2 ? middle.x + out : middle.x - out - w;

  if (point === 0) return { ...size, x, y: Math.min(cards.y, middle.y - clear - h), hug: 'left' };
  if (point === 2) return { ...size, x, y: Math.max(cards.y + cards.h - h, middle.y + clear), hug: 'right' };
  // West's plate goes above its card when south's would crowd it below.
  const above = point === 3 && cross.reach < h + TALLEST_PLATE * em + 2 * gap;
  return { ...size, x, y: above ? middle.y - clear - h : middle.y + clear, hug: above ? 'bottom' : 'top' };
}

function fitsHub(title: string): boolean {
  const lines = (text: string, width: number): number => linesOf(text, 'title', 0.85, width, 9);
  // A word has only the room inside the hub's padding, or its last letter drops to a line of its own.
  return lines(title, HUB - 0.6) <= 2 && title.split(' ').every((word) => lines(word, HUB - 1.6) <= 1);
}
