import { networkInterfaces } from 'node:os';
import { encode } from 'uqr';
import type { Signal } from '@shared/channels';
import type { Invitation, LanStatus } from '@shared/lan/channels';
import type { Update } from '@shared/views';
import { Follower } from '../campaign/follower';
import type { SeatSession } from '../campaign/session';
import { localAddresses } from './addresses';
import { GuestList } from './guest-list';
import { LanServer } from './server';
import type { Pages } from './site';

export interface LanOptions {
  pages: Pages;
  /** Only this computer can connect. */
  loopback: boolean;
  signal(signal: Signal): void;
}

const LOOPBACK = { network: 'This computer only', host: '127.0.0.1' };
/** The same each time if it can be, so that a TV can keep a bookmark. The last is any that is free. */
const PORTS = [7878, 7879, 7880, 0];

/** One campaign's phones, from the first invitation until they are stopped. */
export class LanService {
  readonly list: GuestList;
  private readonly server: LanServer;
  private follower: Follower | undefined;

  constructor(
    readonly laptop: SeatSession,
    private readonly options: LanOptions,
  ) {
    this.list = new GuestList(laptop, () => options.signal('phones'));
    this.server = new LanServer(this.list, options.pages);
  }

  get status(): LanStatus {
    const { code, summaries } = this.list;
    const invitation = code && { code: code.code, until: code.until, ways: this.waysIn(code.code) };
    return { invitation, guests: summaries };
  }

  listen(): Promise<void> {
    return this.options.loopback
      ? this.server.listen(LOOPBACK.host, [0])
      : this.server.listen('0.0.0.0', PORTS);
  }

  /** Whenever the laptop takes a seat. */
  laptopMoved(): void {
    this.follower = new Follower(this.laptop, () => this.options.signal('elsewhere'));
    for (const guest of this.list.guests) guest.laptopMoved();
  }

  catchUp(): Update | null {
    return this.follower?.take() ?? null;
  }

  close(): void {
    this.follower?.close();
    this.list.close();
    this.server.close();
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
