import { z } from 'zod';
import type { Card } from './cards';
import { idField, LIMITS, lineField } from './fields';
import { PLAY_STYLE_IDS } from './games';

/** The GM, the one player of a solo game, or the whole table of a GM-less one. */
export const HOST = 'host';
/** Sees what everyone may see, and can do nothing: the display, the curtain, and the GM's preview. */
export const ONLOOKER = 'onlooker';

/** Someone who has no character yet, and so holds no hand and knows no secret. */
export const NEWCOMER = { id: 'newcomer', label: 'A new player' };

const SCREEN = 'screen:';

/** The same seat, with its screen up: whatever is done from there is a secret. */
export function behindScreen(seat: string): string {
  return SCREEN + openSeat(seat);
}

export function openSeat(seat: string): string {
  return seat.startsWith(SCREEN) ? seat.slice(SCREEN.length) : seat;
}

export const WHOLE_CAMPAIGN = 'campaign';

/** Where a seat's secret notes on a character, a topic or the whole campaign are kept. */
export function secretNoteKey(seat: string, subject: string): string {
  return `secret:${subject}:${seat}`;
}

/** A seat's private notes on a subject. Unlike its secret notes, they are in no export, not even the GM's own. */
export function privateNoteKey(seat: string, subject: string): string {
  return `private:${subject}:${seat}`;
}

/** Of either kind. */
export function parseSecretNoteKey(key: string): { subject: string; keeper: string } | null {
  const [, subject, keeper] = /^(?:secret|private):([^:]+):(.+)$/s.exec(key) ?? [];
  return subject && keeper ? { subject, keeper } : null;
}

/** The character or topic that a note is on. Null for a note on a card or on the whole campaign. */
export function subjectOfNote(key: string): string | null {
  const subject = key.split(':')[1];
  return subject && subject !== 'card' && subject !== WHOLE_CAMPAIGN ? subject : null;
}

/** Which of these the table handles itself. */
export interface Real {
  cards: boolean;
  dice: boolean;
  /** Players hold their own cards, and Wheelhouse is told only those that are played. */
  hands?: boolean;
}

export interface SeatSummary {
  id: string;
  label: string;
  /** The player's own name, if they have given one. */
  name: string;
  characters: { id: string; name: string }[];
  /** What this seat has chosen for itself, where that differs from the campaign. */
  real: Partial<Real>;
}

/** Who must act next, and what for. */
export interface Turn {
  seat: string;
  /** "Malcolm chooses a card" */
  doing: string;
}

export interface SeatingView {
  seats: SeatSummary[];
  behindScreen: boolean;
  openHands: boolean;
  real: Real;
  /** What applies to this seat. */
  realHere: Real;
  turn: Turn | null;
  /** Other seats' characters whose open choices can be entered here, as their players call them. */
  calls: string[];
  /** Some hand is held for real, so there is a real deck to keep in step. */
  handsHeld: boolean;
  /** In GM-less play, who has the role just now and why. */
  gm: { seat: string; why: string } | null;
  /** Places and characters that have a GM of their own. */
  charges: { subject: string; seat: string }[];
  /** The place that the story is at, of those. */
  area: string | null;
  /** One-click awards to the party, or to whoever wins a contest. */
  awards: string[];
  /** The characters behind this seat's screen. */
  hidden: { id: string; name: string }[];
  /** Only its keeper is told which card it is. */
  faceDown: {
    id: string;
    about: string;
    /** The other seat that alone can turn it over. */
    keptBy: string | null;
    card: Card | null;
  }[];
}

const seat = idField;

export const seatingCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-style'), style: z.enum(PLAY_STYLE_IDS) }),
  z.object({ type: z.literal('name-seat'), seat, name: lineField('A player’s name', LIMITS.name) }),
  /** With no seat, the character has one of their own. */
  z.object({ type: z.literal('seat-character'), character: idField, seat: seat.nullable() }),
  z.object({ type: z.literal('open-hands'), open: z.boolean() }),
  /** With no seat it is the campaign's setting, and with no value the seat follows the campaign. */
  z.object({
    type: z.literal('set-real'),
    seat: seat.nullable(),
    what: z.enum(['cards', 'dice', 'hands']),
    real: z.boolean().nullable(),
  }),
  z.object({ type: z.literal('pass-gm'), seat: seat.nullable(), forOneDraw: z.boolean().optional() }),
  z.object({ type: z.literal('give-charge'), subject: idField, seat: seat.nullable() }),
  z.object({ type: z.literal('enter-area'), subject: idField.nullable() }),
  z.object({ type: z.literal('award'), choice: z.int().min(0) }),
]);

export type SeatingCommand = z.infer<typeof seatingCommandSchema>;

export const secretCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('lay-face-down'), about: lineField('What a card is for', LIMITS.name) }),
  z.object({ type: z.literal('turn-over'), card: idField }),
  z.object({ type: z.literal('reveal-character'), character: idField }),
  z.object({ type: z.literal('reveal-mystery'), mystery: idField }),
]);

export type SecretCommand = z.infer<typeof secretCommandSchema>;

/** A seat's label in the middle of a sentence: "the GM". */
export function inSentence(label: string): string {
  return label.replace(/^(The (?=GM$|whole table$)|A (?=new player$))/, (article) => article.toLowerCase());
}
