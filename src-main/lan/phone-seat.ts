import { isMove, patchBetween } from '@shared/abridged';
import type { Request } from '@shared/channels';
import { PHONE_CHANNELS, type PhoneChannel, type ToPhone } from '@shared/lan/protocol';
import { attempt, type Outcome } from '@shared/outcome';
import type { RefusalCode } from '@shared/refusal-codes';
import type { CampaignView, Reply } from '@shared/views';
import { Follower } from '../campaign/follower';
import type { CampaignHost } from '../campaign/host';
import { dispatch, type Handlers } from '../campaign/requests/gateway';
import { seatHandlers } from '../campaign/requests/seat-handlers';
import { SeatSession } from '../campaign/session';
import { mustBePermitted, onlyAtTheLaptop } from './permitted';

/** Their sentences can name the laptop's folders. */
const OF_THE_DISK: RefusalCode[] = ['disk', 'folder-gone', 'changed-on-disk', 'read-only'];
const REMEMBERED = 32;
const WRITES = /^journal:(add|write|conceal)$/;

/** A phone's session. It outlasts a connection, so a phone that comes back can still undo its own move. */
export class PhoneSeat {
  private readonly session: SeatSession;
  private readonly follower: Follower;
  private readonly handlers: Pick<Handlers, PhoneChannel>;
  /** The view that the phone holds. */
  private held: CampaignView | undefined;
  private due: NodeJS.Immediate | undefined;
  /** The campaign soon forgets a request, and a phone may repeat one after a long sleep. */
  private added: string[] = [];

  /** `scope` keeps this phone's request ids apart from everyone else's. */
  constructor(
    host: CampaignHost,
    seat: string,
    scope: string,
    private readonly send: (message: ToPhone) => void,
  ) {
    const session = (this.session = new SeatSession(host, seat, PHONE_CHANNELS));
    this.follower = new Follower(session, () => this.tellSoon());
    const seated = seatHandlers(() => session);
    const scoped = <R extends { id: string }>(request: R): R => ({
      ...request,
      id: `${scope}:${request.id}`,
    });
    const permitted = <R extends Request<'campaign:preview'>>(request: R): R => {
      mustBePermitted(request.command, seat);
      return request;
    };
    this.handlers = {
      ...seated,
      'campaign:command': (request) => seated['campaign:command'](scoped(permitted(request))),
      'campaign:preview': (request) => seated['campaign:preview'](permitted(request)),
      'campaign:undo': (request) => seated['campaign:undo'](scoped(request)),
      'campaign:redo': (request) => seated['campaign:redo'](scoped(request)),
      'journal:add': (request) => {
        if (this.added.includes(request.id)) return { changed: [], removed: [], rearranged: true };
        const changes = seated['journal:add'](scoped(request));
        this.added = [...this.added.slice(-REMEMBERED), request.id];
        return changes;
      },
    };
  }

  /** A new connection holds nothing. */
  greet(): void {
    this.held = undefined;
    this.tell();
  }

  close(): void {
    clearImmediate(this.due);
    this.session.close();
  }

  /** Gives the reply only when it is about to be sent, because its patch depends on what went before. */
  async answer(n: number, asked: string, request: object): Promise<() => ToPhone> {
    const channel = PHONE_CHANNELS.find((each) => each === asked);
    if (!channel) return () => ({ type: 'reply', n, outcome: attempt(onlyAtTheLaptop) });
    if (this.due) this.tell();
    const outcome = discreet(await dispatch(this.handlers as Handlers, channel, request, true));
    // Its own writing changes its view too. Left untold, that would go out with the next secret, and betray it.
    if (WRITES.test(channel)) this.tellSoon();
    return () => {
      if (!outcome.ok || !isMove(channel)) return { type: 'reply', n, outcome };
      const { view, ...value } = outcome.value as Reply;
      return { type: 'reply', n, outcome: { ok: true, value }, patch: this.patchTo(view) };
    };
  }

  /** Once whoever moved has had their own reply. */
  private tellSoon(): void {
    this.due ??= setImmediate(() => this.tell());
  }

  /** Silent unless something that the seat knows has changed, so a secret causes no traffic. */
  private tell(): void {
    clearImmediate(this.due);
    this.due = undefined;
    const { view, events, journal, notes } = this.follower.take();
    const patch = this.patchTo(view);
    const news = events.length + journal.changed.length + journal.removed.length + Object.keys(notes).length;
    if (patch || news > 0 || journal.rearranged) this.send({ type: 'update', patch, events, journal, notes });
  }

  private patchTo(view: CampaignView): ReturnType<typeof patchBetween> {
    const patch = patchBetween(this.held, view);
    this.held = view;
    return patch;
  }
}

function discreet(outcome: Outcome<unknown>): Outcome<unknown> {
  if (outcome.ok || !OF_THE_DISK.includes(outcome.refusal.code)) return outcome;
  const message = 'The laptop could not save that, so nothing was changed.';
  return { ok: false, refusal: { code: outcome.refusal.code, message } };
}
