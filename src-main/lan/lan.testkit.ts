import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { patched } from '@shared/abridged';
import { lanHandlers } from './handlers';
import type { Pages } from './site';

/** The real server on loopback, for a workspace whose campaign is open. */
export class TestLan {
  readonly handlers;
  readonly guestBook;
  address;
  code;

  constructor(
    readonly workspace,
    pages: Pages = () => null,
  ) {
    this.guestBook = join(workspace.library.folder, 'phones.json');
    this.handlers = lanHandlers(workspace, {
      pages,
      guestBook: this.guestBook,
      loopback: true,
      signal: () => undefined,
    });
    onTestFinished(() => this.handlers['lan:stop']({}));
  }

  get guests() {
    return this.handlers['lan:status']({}).guests;
  }

  async invite() {
    const { invitation } = await this.handlers['lan:invite']({ campaign: this.workspace.opened.id });
    [this.address, this.code] = [invitation.ways[0].address, invitation.code];
    return this;
  }

  async fetch(path, headers = {}, body?) {
    const options = { method: body ? 'POST' : 'GET', headers: { origin: this.address, ...headers } };
    const [response] = await once(
      request(this.address + path, { ...options, agent: false }).end(body),
      'response',
    );
    const text = (await response.toArray()).join('');
    return { status: response.statusCode, headers: response.headers, text };
  }

  async ask(seat) {
    const { headers } = await this.fetch('/join', {}, JSON.stringify({ code: this.code, seat }));
    return headers['set-cookie']?.[0].split(';')[0];
  }

  async connect(cookie, origin = this.address) {
    const phone = new TestPhone(this, cookie, origin);
    await once(phone.socket, 'open');
    return phone;
  }

  async join(seat) {
    const cookie = await this.ask(seat);
    this.handlers['lan:admit']({ guest: this.guests.at(-1).id });
    const phone = await this.connect(cookie);
    await phone.settle();
    return phone;
  }
}

class TestPhone {
  readonly socket;
  /** Every frame, as it came. */
  readonly heard: string[] = [];
  readonly asked = new Set();
  readonly closed;
  view;
  private count = 0;
  private readonly awaited = new Map();

  constructor(
    private readonly lan,
    readonly cookie,
    origin,
  ) {
    this.socket = new WebSocket(`${lan.address}/socket`, { origin, headers: { cookie } });
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('message', (data) => {
      this.heard.push(String(data));
      const { n, outcome, patch } = JSON.parse(String(data));
      this.view = patched(this.view, patch);
      this.awaited.get(n)?.(outcome);
    });
  }

  send(channel, fields = {}) {
    const n = ++this.count;
    this.asked.add(channel);
    const request = { campaign: this.lan.workspace.opened.id, ...fields };
    this.socket.send(JSON.stringify({ type: 'request', n, channel, request }));
    return new Promise((resolve) => this.awaited.set(n, resolve));
  }

  move(command, id = `move-${this.count}`) {
    return this.send('campaign:command', { id, expect: this.view.revision, command });
  }

  /** Waits for all that is on its way. */
  settle() {
    return this.send('journal:undoable');
  }
}
