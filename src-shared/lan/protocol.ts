import { z } from 'zod';
import type { Patch } from '../abridged';
import type { Channel } from '../channels';
import type { Showing } from '../display';
import { idField } from '../fields';
import type { Outcome } from '../outcome';
import type { Update } from '../views';

/** All that a phone may ask, always as its own seat. `lan/permitted.ts` lists the commands among them. */
export const PHONE_CHANNELS = [
  'campaign:command',
  'campaign:undo',
  'campaign:redo',
  'campaign:preview',
  'campaign:query',
  'journal:page',
  'journal:outline',
  'journal:latest',
  'journal:read',
  'journal:search',
  'journal:appearances',
  'journal:add',
  'journal:write',
  'journal:conceal',
  'journal:undoable',
  'story:appearances',
  'story:scenes',
  'stage:exhibit',
  'map:view',
  'map:tiles',
  'adventure:known',
  'import:kept-meanings',
  'stage:stop-waiting',
] as const satisfies Channel[];

export type PhoneChannel = (typeof PHONE_CHANNELS)[number];

export const MESSAGE_BYTES = 256 * 1024;
export const CODE_DIGITS = 6;

/** Posted to `/join`. With no seat it only asks which there are. With one, the reply sets the token as a cookie. */
export const joinSchema = z.object({ code: z.string().max(20), seat: idField.optional() });

export interface Welcome {
  name: string;
  seats: { id: string; label: string; taken: boolean }[];
}

/** `n` numbers a request, and comes back with its reply. */
export const fromPhoneSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('request'), n: z.int(), channel: z.string(), request: z.looseObject({}) }),
  z.object({ type: z.literal('ping') }),
]);

export type FromPhone = z.infer<typeof fromPhoneSchema>;

/** A `patch` changes the last view that was sent on this connection. A move's reply has one in place of its view. */
export type ToPhone =
  | { type: 'asking'; label: string; mark: string }
  | ({ type: 'update'; patch?: Patch | undefined } & Omit<Update, 'view'>)
  | { type: 'reply'; n: number; outcome: Outcome<unknown>; patch?: Patch | undefined }
  | { type: 'show'; showing: Showing }
  | { type: 'pong' };

/** Bytes cross as an object with their base64 under this key. */
export const BYTES = '$bytes';

/** The codes with which the laptop closes a connection that is not to be tried again. */
export const PARTINGS = {
  unknown: 4000,
  declined: 4001,
  unanswered: 4002,
  dismissed: 4003,
  replaced: 4004,
  ended: 4005,
  'other-tab': 4006,
} as const;

export type Parting = keyof typeof PARTINGS;
