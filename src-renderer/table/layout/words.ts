import { cardName, cardTitle } from '@shared/cards';
import type { Side, Slot, Verdict } from '@shared/table';
import { clamp, type Box } from './geometry';

/** Room kept for words, which the page clamps to `lines`. Heights here mirror the styles in overlay/. */
export interface Note extends Box {
  lines: number;
}

interface PlateSize {
  h: number;
  headLines: number;
  lines: number;
  sumLines: number;
  totalBeside: boolean;
}

/** The words beside a slot. They hug the side of their box that is nearest the cards. */
export interface Plate extends Box, PlateSize {
  hug: 'top' | 'bottom' | 'left' | 'right';
}

export interface VerdictNote extends Note {
  /** A short verdict is set large. */
  large: boolean;
  textLines: number;
}

/** Mean letter widths, as shares of the font size, with some slack for breaking between words. */
const LETTER = { title: 0.66, prose: 0.44, control: 0.56 };

export function linesOf(
  text: string,
  font: keyof typeof LETTER,
  size: number,
  width: number,
  most: number,
): number {
  return text ? clamp(Math.ceil((text.length * LETTER[font] * size) / Math.max(width, 1)), 1, most) : 0;
}

export function captionOf(slot: Slot): string {
  const top = slot.cards.at(-1);
  if (slot.caption !== undefined || !top) return slot.caption ?? '';
  return top.readAs ? `${cardName(top.id)} as ${cardTitle(top.readAs)}` : cardTitle(top);
}

export const isSide = (slot: Slot): slot is Side => 'sum' in slot;

/** A title across the top of an area. */
export function titleNote(title: string, area: Box, em: number): Note {
  const lines = linesOf(title, 'title', 1.15 * em, area.w, area.h > 26 * em ? 3 : area.h > 18 * em ? 2 : 1);
  return { ...area, h: lines && (lines * 1.45 + 0.6) * em, lines };
}

/** A plate has a heading and a caption of up to `most` lines, and for a side its total and its sum. */
export function plateSize(slot: Slot, width: number, em: number, most = 2): PlateSize {
  const totalled = isSide(slot) && slot.cards.length > 0;
  const totalBeside = totalled && width > 12 * em;
  const free = width - (totalBeside ? 3.9 : 1.2) * em;
  const lines = linesOf(captionOf(slot), 'control', 0.78 * em, free, most);
  const sumLines = isSide(slot) ? linesOf(slot.sum, 'control', 0.78 * em, free, most + 1) : 0;
  const total = totalled && !totalBeside ? 2.2 : 0;
  const headLines = linesOf(slot.label, 'title', 0.82 * em, free - (slot.element ? em : 0), most) || 1;
  const h = (0.95 + 1.25 * headLines + total + 1.05 * (lines + sumLines)) * em;
  return { h, headLines, lines, sumLines, totalBeside };
}

/** A verdict across an area, taking no more than its height if fewer lines of detail allow that. */
export function verdictNote(verdict: Verdict | undefined, area: Box, em: number, seals = 0): VerdictNote {
  const width = Math.min(area.w, 34 * em);
  const box = { ...area, x: area.x + (area.w - width) / 2, w: width };
  if (!verdict) return { ...box, h: 0, lines: 0, textLines: 0, large: false };
  const free = width - sealsWidth(seals) * em;
  const large = area.h > 5 * em && linesOf(verdict.text, 'title', 1.7 * em, free, 2) === 1;
  const textLines = large ? 1 : linesOf(verdict.text, 'title', 1.1 * em, free, area.h > 9 * em ? 3 : 2);
  const head = (0.5 + (large ? 2.1 : Math.max(1.7, textLines * 1.4))) * em;
  const spare = Math.max(1, Math.floor((area.h - head) / (1.35 * em)));
  const lines = linesOf(verdict.detail ?? '', 'prose', 1.1 * em, width, spare);
  return { ...box, h: head + lines * 1.35 * em, lines, textLines, large };
}

/** More Whammies than this share one seal, with their number. */
export const MOST_SEALS = 4;

const sealsWidth = (seals: number): number => (seals > MOST_SEALS ? 4 : seals * 1.9);
