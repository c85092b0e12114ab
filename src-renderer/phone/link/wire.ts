import { BYTES, PARTINGS, type FromPhone, type Parting, type ToPhone } from '@shared/lan/protocol';

interface Listener {
  heard(message: ToPhone): void;
  /** With no reason, it will be tried again. */
  lost(why?: Parting): void;
}

const PING_MS = 4_000;
const RETRY_MS = { first: 250, most: 3_000 };
const PING = JSON.stringify({ type: 'ping' } satisfies FromPhone);

function withBytes(_key: string, value: unknown): unknown {
  const base64 = (value as { [BYTES]?: unknown } | null)?.[BYTES];
  return typeof base64 === 'string' ? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)) : value;
}

/** A socket to the laptop that keeps coming back, until the laptop gives a reason not to. */
export class Wire {
  private socket: WebSocket | null = null;
  private wanted = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait = RETRY_MS.first;

  constructor(private readonly listener: Listener) {
    // After a sleep or a change of network, a socket can look open and lead nowhere.
    const wake = (): void => void (this.wanted && !document.hidden && this.open());
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
    addEventListener('offline', () => this.wanted && this.retry());
  }

  open(): void {
    if (this.socket) this.listener.lost();
    this.close();
    this.wanted = true;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.wait = RETRY_MS.first;
      this.after(PING_MS, () => {
        socket.send(PING);
        this.after(2 * PING_MS, () => this.retry());
      });
      this.listener.heard(JSON.parse(data, withBytes) as ToPhone);
    };
    socket.onclose = ({ code }) => {
      const why = (Object.keys(PARTINGS) as Parting[]).find((each) => PARTINGS[each] === code);
      if (!why) return this.retry();
      this.close();
      this.listener.lost(why);
    };
    this.after(2 * PING_MS, () => this.retry());
  }

  close(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.wanted = false;
    this.socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  send(text: string): void {
    this.socket?.send(text);
  }

  private retry(): void {
    this.close();
    this.wanted = true;
    this.listener.lost();
    this.after(this.wait, () => this.open());
    this.wait = Math.min(2 * this.wait, RETRY_MS.most);
  }

  private after(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }
}
