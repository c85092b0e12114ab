import type { Slot, Verdict } from '@shared/table';
import {
  bareCentre,
  roomiest,
  slotPieces,
  slotSpot,
  spreadOf,
  stackBox,
  type CentreLayout,
  type SlotSpot,
} from './centre';
import { CARD_RATIO, middleOf, grown, type Box } from './geometry';
import { isSide, plateSize, titleNote, verdictNote, type Note, type VerdictNote } from './words';

interface Row {
  title: string;
  slots: Slot[];
  verdict?: Verdict;
}

/** Any wider, and the art would be stretched. */
const WIDEST_CARD = 250;
/** In ems. Less than a face-off has room for, so that its cards keep their size when the verdict comes. */
const WIDEST_SIDE = 11.5;

/** Slots side by side, which is also how two sides face off. */
export function layRow(row: Row, area: Box, em: number): CentreLayout {
  const { length } = row.slots;
  const grids = Array.from({ length: Math.max(0, length - 1) }, (_, index) => length - 1 - index)
    .filter((columns) => length > 3 && columns > 1)
    .map((columns) => inGrid(row, area, em, columns));
  const [first, second] = row.slots;
  if (first && length === 1 && row.verdict) grids.push(besideVerdict(row, first, area, em));
  if (second && length === 2) grids.push(betweenPlates(row, area, em));
  return roomiest(inGrid(row, area, em, Math.max(1, length)), ...grids);
}

/** Two sides keep room between them for the sign that they are opposed. */
const gapOf = (row: Row, em: number): number => (row.slots.some(isSide) ? 2.6 : 0.8) * em;

function inGrid(row: Row, area: Box, em: number, columns: number): CentreLayout {
  const title = titleNote(row.title, area, em);
  const verdict = verdictNote(row.verdict, { ...area, h: area.h * 0.28 }, em);
  const rows = Math.max(1, Math.ceil(row.slots.length / columns));
  const gap = gapOf(row, em);
  const widest = (area.w - gap * (columns - 1)) / columns;
  const spread = spreadOf(row.slots);
  const plateWidth = Math.min(widest, 17 * em);
  const plateOf = (slot: Slot): ReturnType<typeof plateSize> =>
    plateSize(slot, plateWidth, em, area.h > 28 * em ? 3 : 2);
  const below = Math.max(0, ...row.slots.map((slot) => plateOf(slot).h)) + 0.7 * em;
  const tallest = (area.h - title.h - verdict.h) / rows - below;
  const limit = row.slots.some(isSide) ? WIDEST_SIDE * em : grown(WIDEST_CARD, em);
  const size = Math.max(1, Math.min(limit, widest / spread, tallest / CARD_RATIO));
  const cell = Math.min(widest, Math.max(size * spread * (spread > 1 ? 1.3 : 1), plateWidth));
  const pitch = row.slots.length > 0 ? size * CARD_RATIO + below : 0;
  const top = area.y + (area.h - title.h - verdict.h - rows * pitch) / 2;
  const slots = row.slots.map((slot, index) => {
    const line = Math.floor(index / columns);
    const across = Math.min(columns, row.slots.length - line * columns);
    const x = middleOf(area).x + ((index % columns) - (across - 1) / 2) * (cell + gap);
    const box = stackBox(slot, { x, y: top + title.h + line * pitch + (size * CARD_RATIO) / 2 }, size, cell);
    const plate = { x: x - plateWidth / 2, y: box.y + box.h + 0.5 * em, w: plateWidth };
    return slotSpot(slot, box, { ...plate, ...plateOf(slot), hug: 'top' });
  });
  const layout = gather(area, size, { ...title, y: top }, slots, {
    ...verdict,
    y: top + title.h + rows * pitch,
  });
  // Cards whose names have no room are worth less than their size.
  return { ...layout, size: size * Math.min(1, plateWidth / (7 * em)) ** 2 };
}

/** For a low table: one slot, with its words to the right. */
function besideVerdict(row: Row, slot: Slot, area: Box, em: number): CentreLayout {
  const title = titleNote(row.title, area, em);
  const free = { ...area, y: area.y + title.h, h: area.h - title.h };
  const spread = spreadOf([slot]);
  const size = Math.min(grown(WIDEST_CARD, em), (area.w * 0.42) / spread, (free.h - 0.4 * em) / CARD_RATIO);
  const w = Math.min(area.w - size * spread - em, 24 * em);
  const left = area.x + (area.w - size * spread - em - w) / 2;
  const box = stackBox(slot, { x: left + (size * spread) / 2, y: middleOf(free).y }, size, size * spread);
  const plate = plateSize(slot, w, em);
  const x = left + size * spread + em;
  const verdict = verdictNote(row.verdict, { x, y: 0, w, h: free.h - plate.h }, em);
  const y = free.y + (free.h - plate.h - verdict.h) / 2;
  const spot = slotSpot(slot, box, { x, y, w, ...plate, hug: 'top' });
  const layout = gather(area, size, { ...title, y: Math.min(y, box.y - 0.2 * em) - title.h }, [spot], {
    ...verdict,
    y: y + plate.h,
  });
  // The card above its verdict reads better, for as long as that card is of a fair size.
  return { ...layout, size: Math.min(size, 8.5 * em) };
}

/** For a low table: two slots, with their plates on the outside. */
function betweenPlates(row: Row, area: Box, em: number): CentreLayout {
  const title = titleNote(row.title, area, em);
  const verdict = verdictNote(row.verdict, { ...area, h: area.h * 0.28 }, em);
  const free = { ...area, y: area.y + title.h, h: area.h - title.h - verdict.h };
  const gap = gapOf(row, em);
  const half = (area.w - gap) / 2;
  const spread = spreadOf(row.slots);
  const size = Math.max(
    1,
    Math.min(WIDEST_SIDE * em, (half - 8 * em) / spread, (free.h - 0.4 * em) / CARD_RATIO),
  );
  const { x, y } = middleOf(free);
  const w = half - size * spread - 0.5 * em;
  const slots = row.slots.map((slot, index) => {
    const at = { x: x + ((index ? 1 : -1) * (gap + size * spread)) / 2, y };
    const box = stackBox(slot, at, size, size * spread);
    const fitting = [3, 2].map((most) => plateSize(slot, w, em, most)).find(({ h }) => h <= free.h);
    const plate = fitting ?? plateSize(slot, w, em, 1);
    const left = index ? box.x + box.w + 0.5 * em : box.x - 0.5 * em - w;
    return slotSpot(slot, box, { x: left, y: y - plate.h / 2, w, ...plate, hug: index ? 'left' : 'right' });
  });
  return gather(area, size, title, slots, { ...verdict, y: free.y + free.h });
}

function gather(area: Box, size: number, title: Note, slots: SlotSpot[], verdict: VerdictNote): CentreLayout {
  return { ...bareCentre(area), size, title, slots, verdict, pieces: slotPieces(slots) };
}
