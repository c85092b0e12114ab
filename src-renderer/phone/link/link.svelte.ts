import { isMove, patched } from '@shared/abridged';
import type { Channel, Replies, Request } from '@shared/channels';
import type { Showing } from '@shared/display';
import { MESSAGE_BYTES, type FromPhone, type Parting, type ToPhone } from '@shared/lan/protocol';
import type { Outcome } from '@shared/outcome';
import type { RefusalCode } from '@shared/refusal-codes';
import type { CampaignView, Update } from '@shared/views';
import { setTransport } from '../../campaign/ipc';
import { OpenCampaign } from '../../campaign/open-campaign.svelte';
import { Drafts } from '../../local/drafts.svelte';
import { Wire } from './wire';

type Place =
  | { at: 'start' }
  /** `used` says that this page has held a place, so that it must be loaded afresh for another. */
  | { at: 'door'; why: Parting; used: boolean }
  | { at: 'asking'; label: string; mark: string }
  | { at: 'seat'; campaign: OpenCampaign }
  | { at: 'display' };

interface Awaited {
  text: string;
  move: boolean;
  settle(outcome: Outcome<unknown>): void;
}

const REREAD = { changed: [], removed: [], rearranged: true as const };

function refused(code: RefusalCode, message: string): Outcome<never> {
  return { ok: false, refusal: { code, message } };
}

/**
 * This browser's tie to the laptop. It carries `invoke` and `request` of campaign/ipc.ts, for `PHONE_CHANNELS`, and
 * keeps an `OpenCampaign` up to date, so the window's own classes and components work here unchanged.
 */
class Link {
  place: Place = $state.raw({ at: 'start' });
  /** While it is false, a move is refused at once, and any other request waits. */
  connected = $state(false);
  /** Set once this browser is the display. */
  onShow: ((showing: Showing) => void) | null = null;
  showing: Showing = { view: null, cues: [] };
  private readonly wire = new Wire({
    heard: (message) => this.heard(message),
    lost: (why) => this.lost(why),
  });
  private readonly awaited: Record<number, Awaited> = {};
  private count = 0;
  private view: CampaignView | undefined;
  private campaign: Promise<OpenCampaign> | null = null;

  start(): void {
    setTransport((channel, request) => this.invoke(channel, request));
    this.connect();
  }

  /** With whatever token the browser now has. */
  connect(): void {
    if (this.place.at === 'door' && this.place.used) return location.reload();
    this.place = { at: 'start' };
    this.wire.open();
  }

  private async invoke<C extends Channel>(channel: C, request: Request<C>): Promise<Outcome<Replies[C]>> {
    const move = isMove(channel);
    // It might otherwise be made long after the player had given it up.
    if (move && !this.connected)
      return refused('offline', 'This phone is not connected to the laptop, so nothing was done.');
    const n = ++this.count;
    const text = JSON.stringify({ type: 'request', n, channel, request } satisfies FromPhone);
    if (new Blob([text]).size > MESSAGE_BYTES)
      return refused('too-large', 'That is too long to send from a phone.');
    if (this.connected) this.wire.send(text);
    const outcome = new Promise<Outcome<unknown>>((settle) => (this.awaited[n] = { text, move, settle }));
    return outcome as Promise<Outcome<Replies[C]>>;
  }

  private heard(message: ToPhone): void {
    if ('patch' in message) this.view = patched(this.view, message.patch) as CampaignView;
    switch (message.type) {
      case 'asking':
        this.place = { at: 'asking', label: message.label, mark: message.mark };
        return;
      case 'show':
        this.connected = true;
        this.showing = { ...this.showing, ...message.showing };
        if (this.place.at !== 'display') this.place = { at: 'display' };
        return this.onShow?.(message.showing);
      case 'update':
        return this.follow({ ...message, view: this.view as CampaignView });
      case 'reply': {
        const { n, outcome } = message;
        const awaited = this.awaited[n];
        Reflect.deleteProperty(this.awaited, n);
        const withView = awaited?.move && outcome.ok;
        awaited?.settle(
          withView ? { ok: true, value: { ...(outcome.value as object), view: this.view } } : outcome,
        );
      }
    }
  }

  private follow(update: Update): void {
    const back = !this.connected;
    this.connected = true;
    // Each keeps its id, so one that had already arrived is not done again.
    if (back) for (const { text } of Object.values(this.awaited)) this.wire.send(text);
    if (this.campaign) {
      void this.campaign.then((campaign) => campaign.hear(back ? { ...update, journal: REREAD } : update));
      return;
    }
    const { view } = update;
    this.campaign = Drafts.load(view.id, view.seat).then((drafts) => OpenCampaign.begin(view, drafts));
    void this.campaign.then(
      (campaign) => this.place.at === 'door' || (this.place = { at: 'seat', campaign }),
    );
  }

  private lost(why?: Parting): void {
    this.connected = false;
    if (!why) return;
    // Left unanswered, so that no words are taken for saved. Their drafts are still in this browser.
    this.place = { at: 'door', why, used: this.campaign !== null || this.place.at === 'display' };
  }
}

export const link = new Link();
