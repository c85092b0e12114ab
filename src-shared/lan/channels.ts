import { z } from 'zod';
import { idField } from '../fields';
import { campaign, nothing } from '../requests';
import type { Update } from '../views';

/** A phone, or a browser that is the display, as the laptop lists it. */
export interface GuestSummary {
  id: string;
  /** `ONLOOKER` for a display. */
  seat: string;
  label: string;
  /** "An iPhone" */
  device: string;
  /** Shown on both screens, so that the yes goes to the right phone. */
  mark: string;
  state: 'asking' | 'here' | 'away';
}

export interface Invitation {
  code: string;
  until: number;
  /** One for each network that the laptop is on, the likeliest first. */
  ways: { network: string; address: string; qr: { size: number; path: string } }[];
}

export interface LanStatus {
  /** Null while nobody new can ask to join. */
  invitation: Invitation | null;
  guests: GuestSummary[];
}

/** The laptop's side. No phone may send these. */
export const LAN_REQUESTS = {
  /** Starts listening, and makes a code unless there is one that still holds. */
  'lan:invite': campaign,
  'lan:end-invitation': nothing,
  'lan:status': nothing,
  'lan:admit': z.object({ guest: idField }),
  /** Says no to one that is asking, or takes its seat back. */
  'lan:dismiss': z.object({ guest: idField }),
  'lan:stop': nothing,
  'lan:catch-up': campaign,
} as const;

export interface LanReplies {
  'lan:invite': LanStatus;
  'lan:end-invitation': null;
  /** Null while nothing listens. */
  'lan:status': LanStatus | null;
  'lan:admit': null;
  'lan:dismiss': null;
  'lan:stop': null;
  /** What the phones have done since this was last asked. */
  'lan:catch-up': Update | null;
}
