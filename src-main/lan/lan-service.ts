import { networkInterfaces } from 'node:os';
import { encode } from 'uqr';
import type { Signal } from '@shared/channels';
import type { Invitation, LanStatus } from '@shared/lan/channels';
import type { Update } from '@shared/views';
import { Follower } from '../campaign/follower';
import type { SeatSession } from '../campaign/session';
import { localAddresses } from './addresses';
import { GuestBook, type KnownGuest } from './guest-book';
import { GuestList } from './guest-list';
import { LanServer } from './server';
import type { Pages } from './site';

export interface LanOptions {
  pages: Pages;
  /** Only this computer can connect. */
  loopback: boolean;
  /** The file that remembers who was let in. */
  guestBook: string;
  signal(signal: Signal): void;
}

const LOOPBACK = { network: 'This computer only', host: '127.0.0.1' };
/** The same each time if it can be, so that a TV can keep a bookmark. The last is any that is free. */
const PORTS = [7878, 7879, 7880, 0];

/** One campaign's phones, from the first invitation until they are stopped. */
export class LanService {
  readonly list: GuestList;
  private readonly server: LanServer;
  private readonly book: GuestBook;
  private follower: Follower | undefined;
  private listening = false;
  private remembered = '';

  constructor(
    readonly laptop: SeatSession,
    private readonly options: LanOptions,
  ) {
    this.book = new GuestBook(options.guestBook, laptop.host);
    this.list = new GuestList(laptop, () => {
      if (JSON.stringify(this.list.known) !== this.remembered) this.remember(this.list.known);
      options.signal('phones');
    });
    this.server = new LanServer(this.list, options.pages);
  }

  get status(): LanStatus {
    const { code, summaries } = this.list;
    const invitation = code && { code: code.code, until: code.until, ways: this.waysIn(code.code) };
    return { invitation, guests: summaries };
  }

  /** Phones that were here before are looking for the port that they last had. */
  async listen(): Promise<void> {
    const before = this.book.read();
    const [host, ports] = this.options.loopback ? [LOOPBACK.host, [0]] : ['0.0.0.0', PORTS];
    await this.server.listen(host, before ? [before.port, ...ports] : ports);
    this.listening = true;
    if (before?.port === this.server.port) this.list.readmit(before.guests);
  }

  /** Whenever the laptop takes a seat. */
  laptopMoved(): void {
    this.follower = new Follower(this.laptop, () => this.options.signal('elsewhere'));
    for (const guest of this.list.guests) guest.laptopMoved();
  }

  catchUp(): Update | null {
    return this.follower?.take() ?? null;
  }

  close(forGood: boolean): void {
    this.remember(forGood ? [] : this.list.known);
    this.listening = false;
    this.follower?.close();
    this.list.close(forGood);
    this.server.close();
  }

  private remember(guests: KnownGuest[]): void {
    this.remembered = JSON.stringify(guests);
    if (this.listening) this.book.write({ port: this.server.port, guests });
  }

  private waysIn(code: string): Invitation['ways'] {
    const networks = this.options.loopback ? [LOOPBACK] : localAddresses(networkInterfaces());
    return networks.map(({ network, host }) => {
      const address = `http://${host}:${this.server.port}`;
      const { size, data } = encode(`${address}/#${code}`, { ecc: 'M', border: 4 });
      const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
      return { network, address, qr: { size, path: squares.join('') } };
    });
  }
}
