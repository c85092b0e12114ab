import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { GuestSummary } from '@shared/lan/channels';
import { CODE_DIGITS, type Parting, type Welcome } from '@shared/lan/protocol';
import { refuse } from '@shared/outcome';
import { HOST, ONLOOKER } from '@shared/seats';
import type { SeatSession } from '../campaign/session';
import { chairsAt } from '../engine/campaign/seats';
import { Guest } from './guest';
import type { KnownGuest } from './guest-book';
import { LAN_LIMITS } from './limits';

const DISPLAY = { id: ONLOOKER, label: 'The display' };

const DEVICES: [RegExp, string][] = [
  [/TV|Tizen|Web0S|AFT[A-Z]|CrKey/, 'A TV'],
  [/iPhone/, 'An iPhone'],
  [/iPad/, 'An iPad'],
  [/Android.*Mobile/, 'An Android phone'],
  [/Android/, 'An Android tablet'],
];

function digestOf(token = ''): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The code, who is asking and who has been let in. */
export class GuestList {
  private invitation: { code: string; until: number; guesses: number } | null = null;
  private readonly byDigest = new Map<string, Guest>();

  constructor(
    readonly laptop: SeatSession,
    readonly changed: () => void,
  ) {}

  get code(): { code: string; until: number } | null {
    const { invitation } = this;
    return invitation && Date.now() < invitation.until ? invitation : null;
  }

  get guests(): Guest[] {
    return [...this.byDigest.values()];
  }

  get summaries(): GuestSummary[] {
    const places = this.places();
    return this.guests.map(({ id, about, state }) => {
      const label = places.find((place) => place.id === about.seat)?.label ?? about.label;
      return { ...about, id, label, state };
    });
  }

  get known(): KnownGuest[] {
    return [...this.byDigest].flatMap(([digest, { id, about, admitted }]) =>
      admitted ? { digest, id, about } : [],
    );
  }

  /** Those whose places are still at the table have them again. */
  readmit(known: KnownGuest[]): void {
    for (const { digest, id, about } of known) {
      if (!this.places().some((place) => place.id === about.seat)) continue;
      const guest = new Guest(about, this.laptop, id);
      this.byDigest.set(digest, guest);
      guest.admit();
    }
  }

  invite(): void {
    if (this.code) return;
    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    this.invitation = { code, until: Date.now() + LAN_LIMITS.codeMs, guesses: 0 };
  }

  endInvitation(): void {
    this.invitation = null;
  }

  withToken(token: string | undefined): Guest | undefined {
    return this.byDigest.get(digestOf(token));
  }

  welcome(code: string): Welcome {
    this.mustBeInvited(code);
    const seats = this.places()
      .filter((place) => place !== DISPLAY)
      .map(({ id, label }) => ({ id, label, taken: this.holding(id).length > 0 }));
    return { name: this.laptop.history.name, seats };
  }

  /** Gives a token, which is good for nothing until the laptop says yes. `former` is the one that it replaces. */
  ask(code: string, seat: string, browser: string, former?: string): string {
    this.mustBeInvited(code);
    const { label } = this.place(seat);
    const before = this.withToken(former);
    const others = this.guests.filter((guest) => guest !== before);
    if (others.length >= LAN_LIMITS.guests)
      refuse('busy', 'The table is full. Remove a phone at the laptop first.');
    if (others.filter(({ admitted }) => !admitted).length >= LAN_LIMITS.asking)
      refuse('busy', 'Too many phones are waiting. Answer them at the laptop first.');
    if (before) this.remove(before, 'other-tab');

    const device = DEVICES.find(([pattern]) => pattern.test(browser))?.[1] ?? 'A browser';
    const guest = new Guest({ seat, label, device, mark: this.freeMark() }, this.laptop);
    const token = randomBytes(32).toString('base64url');
    this.byDigest.set(digestOf(token), guest);
    setTimeout(() => guest.admitted || this.remove(guest, 'unanswered'), LAN_LIMITS.askingMs).unref();
    this.changed();
    return token;
  }

  /** A seat has one phone, so this takes it from any other. There can be several displays. */
  admit(id: string): void {
    const guest =
      this.guests.find((each) => each.id === id) ?? refuse('gone', 'That phone is no longer asking.');
    if (guest.admitted) return;
    // Checked again: had play become solo meanwhile, any seat would be the host's.
    const place = this.place(guest.about.seat);
    if (place !== DISPLAY) for (const other of this.holding(place.id)) this.remove(other, 'replaced');
    guest.admit();
    this.changed();
  }

  dismiss(id: string): void {
    const guest = this.guests.find((each) => each.id === id);
    if (guest) this.remove(guest, guest.admitted ? 'dismissed' : 'declined');
  }

  /** Unless it is `forGood`, those who were let in wait to be invited again. */
  close(forGood: boolean): void {
    this.endInvitation();
    for (const guest of this.guests) this.remove(guest, forGood || !guest.admitted ? 'ended' : undefined);
  }

  private remove(guest: Guest, why?: Parting): void {
    const [digest] = [...this.byDigest].find(([, each]) => each === guest) ?? [];
    if (!digest) return;
    this.byDigest.delete(digest);
    guest.part(why);
    this.changed();
  }

  private mustBeInvited(code: string): void {
    const { invitation } = this;
    if (code === this.code?.code) return;
    if (invitation && ++invitation.guesses >= LAN_LIMITS.guesses) {
      this.endInvitation();
      this.changed();
    }
    refuse(
      'wrong-code',
      'That code is wrong, or has run out. Choose “Invite phones” on the laptop to see one.',
    );
  }

  /** The host's seat knows too much to be trusted to an unencrypted network. */
  private places(): { id: string; label: string }[] {
    const { game, timeline } = this.laptop.history;
    return [...chairsAt(game, timeline.state).filter(({ id }) => id !== HOST), DISPLAY];
  }

  private place(seat: string): { id: string; label: string } {
    return (
      this.places().find(({ id }) => id === seat) ?? refuse('no-such-seat', 'That seat is not at this table.')
    );
  }

  private holding(seat: string): Guest[] {
    return this.guests.filter(({ about, admitted }) => admitted && about.seat === seat);
  }

  private freeMark(): string {
    const mark = String(randomInt(10, 100));
    return this.guests.some(({ about }) => about.mark === mark) ? this.freeMark() : mark;
  }
}
