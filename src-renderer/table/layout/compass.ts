import type { Slot } from '@shared/table';
import { bareCentre, slotPieces, slotSpot, spreadOf, stackBox, type CentreLayout } from './centre';
import { boxAround, CARD_RATIO, middleOf, poseAt, type Box } from './geometry';
import { linesOf, plateSize, titleNote, type Plate } from './words';

/** The width of the hub that holds a short title, in ems. */
const HUB = 6;

/** Four slots, clockwise from north, each with its plate in a corner between the arms. */
export function layCompass(title: string, slots: Slot[], whole: Box, em: number): CentreLayout {
  const inHub = whole.h > 30 * em && fitsHub(title);
  const heading = titleNote(inHub ? '' : title, whole, em);
  const area = { ...whole, y: whole.y + heading.h, h: whole.h - heading.h };
  const hub = inHub ? HUB * em : Math.min(HUB * em, area.h * 0.06);
  const gap = 0.5 * em;
  const arm = (area.w - 2 * gap) / 3;
  const size = Math.max(1, Math.min(210, arm / spreadOf(slots), (area.h - hub - gap) / 2 / CARD_RATIO));
  const height = size * CARD_RATIO;
  const middle = middleOf(area);
  const reach = (height + hub) / 2;
  const widths = slots.map((slot) => stackBox(slot, middle, size, Math.min(arm, size * 2.2)).w);
  const spine = Math.max(hub, widths[0] ?? 0, widths[2] ?? 0) / 2 + gap;
  const flank = Math.max(size, widths[1] ?? 0, widths[3] ?? 0) / 2;
  const across = Math.min(area.w / 2 - flank, Math.max(spine + flank + gap, reach + size * 0.22));

  const spots = slots.slice(0, 4).map((slot, point) => {
    const at = {
      x: middle.x + across * ([0, 1, 0, -1][point] ?? 0),
      y: middle.y + reach * ([-1, 0, 1, 0][point] ?? 0),
    };
    const box = stackBox(slot, at, size, widths[point] ?? size);
    return slotSpot(slot, box, plateFor(slot, point, box));
  });

  function plateFor(slot: Slot, point: number, box: Box): Plate {
    const east = point < 2;
    const inner = point % 2 ? spine : box.w / 2 + gap;
    const w = Math.min(area.w / 2 - inner, 14 * em);
    const corner = area.h / 2 - height / 2 - gap;
    const roomy = plateSize(slot, w, em);
    const { h, lines } = roomy.h <= corner ? roomy : plateSize(slot, w, em, 1);
    const centred = Math.max(inner, Math.min(area.w / 2 - w, across - w / 2));
    const from = point % 2 ? centred : inner;
    const x = east ? middle.x + from : middle.x - from - w;
    const clear = height / 2 + gap;
    if (point === 0) return { x, y: Math.min(box.y, middle.y - clear - h), w, h, lines, hug: 'left' };
    if (point === 2)
      return { x, y: Math.max(box.y + box.h - h, middle.y + clear), w, h, lines, hug: 'right' };
    // West's plate goes above its card when south's would crowd it below.
    const above = point === 3 && reach < h + 4.4 * em + 2 * gap;
    return {
      x,
      y: above ? middle.y - clear - h : middle.y + clear,
      w,
      h,
      lines,
      hug: above ? 'bottom' : 'top',
    };
  }

  const diameter = Math.min(area.w + 2 * em, area.h, 2 * reach + height);
  return {
    ...bareCentre(area),
    size,
    title: inHub ? { ...boxAround(middle, hub - gap, hub - gap), lines: 3, inHub } : heading,
    slots: spots,
    rose: poseAt(middle, diameter),
    pieces: slotPieces(spots),
  };
}

function fitsHub(title: string): boolean {
  const lines = (text: string): number => linesOf(text, 'title', 0.85, HUB - 0.6, 9);
  return lines(title) <= 2 && title.split(' ').every((word) => lines(word) <= 1);
}
