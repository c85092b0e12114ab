import { randomBytes } from 'node:crypto';
import type { GuestSummary } from '@shared/lan/channels';
import {
  BYTES,
  fromPhoneSchema,
  PARTINGS,
  type FromPhone,
  type Parting,
  type ToPhone,
} from '@shared/lan/protocol';
import type { Refusal } from '@shared/outcome';
import { ONLOOKER } from '@shared/seats';
import { Broadcast } from '../campaign/broadcast';
import type { SeatSession } from '../campaign/session';
import { RateLimit } from './rate-limit';
import { LAN_LIMITS } from './limits';
import { PhoneSeat } from './phone-seat';

/** One connection. */
export interface Line {
  send(text: string): void;
  close(code: number): void;
  /** Without a word. */
  drop(): void;
}

const GOING_AWAY = 1001;
const SAVES = /^(campaign:(command|undo|redo)|journal:(add|write|conceal))$/;
const PICTURE = /[0-9a-f]{32}\.webp/g;

export const TOO_OFTEN: Refusal = { code: 'too-often', message: 'That is too much at once. Wait a moment.' };
const NOT_SEATED: Refusal = { code: 'untrusted', message: 'This screen has no seat at the table.' };

/** A browser that has asked for a place. It is told nothing of the campaign until it is admitted. */
export class Guest {
  /** Those that it has been told of, which are all that it may fetch. */
  readonly pictures = new Set<string>();
  admitted = false;
  private line: Line | null = null;
  private phone: PhoneSeat | null = null;
  private broadcast: Broadcast | null = null;
  private readonly messages = new RateLimit(LAN_LIMITS.messages);
  private readonly saves = new RateLimit(LAN_LIMITS.saves);
  private readonly offences = new RateLimit(LAN_LIMITS.offences);

  constructor(
    readonly about: Pick<GuestSummary, 'seat' | 'label' | 'device' | 'mark'>,
    private readonly laptop: SeatSession,
    readonly id = randomBytes(6).toString('base64url'),
  ) {}

  get state(): GuestSummary['state'] {
    return !this.admitted ? 'asking' : this.line ? 'here' : 'away';
  }

  admit(): void {
    const { seat } = this.about;
    this.admitted = true;
    if (seat !== ONLOOKER)
      this.phone = new PhoneSeat(this.laptop.host, seat, this.id, (message) => this.send(message));
    if (this.line) this.greet();
  }

  /** The newest connection wins, since a phone that slept may never have closed its last. */
  connect(line: Line): void {
    this.line?.close(PARTINGS['other-tab']);
    this.line = line;
    this.greet();
  }

  disconnect(line: Line): void {
    if (line !== this.line) return;
    this.line = null;
    this.broadcast?.close();
    this.broadcast = null;
  }

  /** With no reason, it keeps looking for the laptop. */
  part(why?: Parting): void {
    const { line } = this;
    if (line) this.disconnect(line);
    line?.close(why ? PARTINGS[why] : GOING_AWAY);
    this.phone?.close();
    this.phone = null;
  }

  laptopMoved(): void {
    this.broadcast?.follow(this.laptop);
  }

  async receive(line: Line, text: string): Promise<void> {
    if (line !== this.line) return;
    const inTime = this.messages.take();
    const message = read(text);
    if (!message || !inTime) return this.rebuff(line, message);
    if (message.type === 'ping') return this.send({ type: 'pong' });
    const { n, channel, request } = message;
    if (SAVES.test(channel) && !this.saves.take()) return this.rebuff(line, message);
    if (!this.phone) return this.send({ type: 'reply', n, outcome: { ok: false, refusal: NOT_SEATED } });
    const reply = await this.phone.answer(n, channel, request);
    if (line === this.line) this.send(reply());
  }

  private rebuff(line: Line, message: FromPhone | undefined): void {
    if (!this.offences.take()) {
      this.disconnect(line);
      return line.drop();
    }
    const refusal: Refusal = message ? TOO_OFTEN : { code: 'invalid', message: 'That is not a request.' };
    this.send({
      type: 'reply',
      n: message?.type === 'request' ? message.n : 0,
      outcome: { ok: false, refusal },
    });
  }

  private greet(): void {
    const { label, mark } = this.about;
    if (!this.admitted) return this.send({ type: 'asking', label, mark });
    if (this.phone) return this.phone.greet();
    this.broadcast?.close();
    this.broadcast = new Broadcast((showing) => this.send({ type: 'show', showing }));
    this.laptopMoved();
  }

  private send(message: ToPhone): void {
    if (!this.line) return;
    const text = JSON.stringify(message, withBytes);
    for (const [picture] of text.matchAll(PICTURE)) this.pictures.add(picture);
    this.line.send(text);
  }
}

function read(text: string): FromPhone | undefined {
  try {
    return fromPhoneSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Reads the field itself, because by now a Buffer has been turned into a list. */
function withBytes(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const field = this[key];
  return field instanceof Uint8Array ? { [BYTES]: Buffer.from(field).toString('base64') } : value;
}
