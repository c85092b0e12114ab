import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { parse as parseCookies } from 'hono/utils/cookie';
import { WebSocketServer, type WebSocket } from 'ws';
import { MESSAGE_BYTES, PARTINGS } from '@shared/lan/protocol';
import { refuse } from '@shared/outcome';
import { isLocal } from './addresses';
import { RateLimit } from './rate-limit';
import type { Line } from './guest';
import type { GuestList } from './guest-list';
import { LAN_LIMITS } from './limits';
import { cookieFor, site, type Pages } from './site';

/** How long a phone has to hear why it is being closed. */
const FAREWELL_MS = 500;
const MOST_CALLERS = 1024;

/** What one address has used. */
class Caller {
  connections = 0;
  readonly fetches = new RateLimit(LAN_LIMITS.fetches);
  readonly joins = new RateLimit(LAN_LIMITS.joins);
}

/** The socket that listens, and the checks that every connection and request must pass first. */
export class LanServer {
  private readonly http = createServer({
    headersTimeout: LAN_LIMITS.silenceMs,
    requestTimeout: LAN_LIMITS.silenceMs,
    connectionsCheckingInterval: LAN_LIMITS.silenceMs / 3,
  });
  private readonly upgrades = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES });
  private readonly callers = new Map<string | undefined, Caller>();

  constructor(
    private readonly list: GuestList,
    pages: Pages,
  ) {
    const { fetch } = site(list, pages, ({ socket }) => this.callerAt(socket).joins.take());
    const respond = getRequestListener(fetch, { overrideGlobalObjects: false });
    this.http.maxConnections = LAN_LIMITS.connections;
    this.http.setTimeout(LAN_LIMITS.silenceMs);
    this.http.on('connection', (socket) => this.count(socket));
    this.http.on('request', (request, response) => {
      const status = this.refusalOf(request, request.method !== 'GET');
      if (status) response.writeHead(status, { connection: 'close' }).end();
      else void respond(request, response);
    });
    this.http.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      const status = this.refusalOf(request, true) ?? (request.url === '/socket' ? null : 404);
      if (status)
        socket.end(`HTTP/1.1 ${status} Refused\r\nconnection: close\r\n\r\n`, () => socket.destroy());
      else this.upgrades.handleUpgrade(request, socket, head, (opened) => this.attend(opened, request));
    });
  }

  get port(): number {
    return (this.http.address() as AddressInfo).port;
  }

  /** On the first of the ports that is free. */
  async listen(host: string, ports: readonly number[]): Promise<void> {
    let cause: string | undefined;
    for (const port of ports) {
      try {
        return void (await once(this.http.listen(port, host), 'listening'));
      } catch (error) {
        cause = (error as NodeJS.ErrnoException).code;
      }
    }
    refuse('no-network', `This computer would not let Wheelhouse listen for phones (${cause}).`);
  }

  close(): void {
    this.http.close();
    this.http.closeAllConnections();
  }

  private callerAt({ remoteAddress }: Socket): Caller {
    const caller = this.callers.get(remoteAddress) ?? new Caller();
    if (this.callers.size >= MOST_CALLERS)
      for (const [address, { connections }] of this.callers) if (!connections) this.callers.delete(address);
    this.callers.set(remoteAddress, caller);
    return caller;
  }

  private count(socket: Socket): void {
    if (!isLocal(socket.localAddress) || !isLocal(socket.remoteAddress)) return void socket.destroy();
    const caller = this.callerAt(socket);
    socket.once('close', () => caller.connections--);
    if (++caller.connections > LAN_LIMITS.connectionsFromOne) socket.destroy();
  }

  /** Host must be the very address that was reached, so that no site can pass its own name off as the laptop's. */
  private refusalOf({ socket, headers }: IncomingMessage, needsOrigin: boolean): number | null {
    const own = `${socket.localAddress}:${socket.localPort}`;
    if (!this.callerAt(socket).fetches.take()) return 429;
    if (headers.host !== own) return 403;
    return (needsOrigin || headers.origin) && headers.origin !== `http://${own}` ? 403 : null;
  }

  private attend(socket: WebSocket, request: IncomingMessage): void {
    const line: Line = {
      send: (text) => (socket.bufferedAmount > LAN_LIMITS.unsentBytes ? line.drop() : socket.send(text)),
      close(code): void {
        socket.close(code);
        setTimeout(line.drop, FAREWELL_MS).unref();
      },
      drop: () => socket.terminate(),
    };
    // An oversized or broken frame. The library has already said which.
    socket.on('error', () => setTimeout(line.drop, FAREWELL_MS).unref());
    const guest = this.list.withToken(parseCookies(request.headers.cookie ?? '')[cookieFor(request)]);
    // A browser is not told why a handshake was refused, and would keep trying.
    if (!guest) return line.close(PARTINGS.unknown);

    const silence = setTimeout(line.drop, LAN_LIMITS.silenceMs).unref();
    // A browser answers these even while it holds back a hidden page's timers.
    const pinging = setInterval(() => socket.ping(), LAN_LIMITS.silenceMs / 3).unref();
    socket.on('pong', () => silence.refresh());
    socket.on('message', (data: Buffer) => void guest.receive(line, data.toString()));
    socket.on('close', () => {
      clearTimeout(silence);
      clearInterval(pinging);
      guest.disconnect(line);
      this.list.changed();
    });
    guest.connect(line);
    this.list.changed();
  }
}
