import type { Outcome } from '@shared/outcome';
import { Queue } from '@shared/queue';
import { behindScreen, ONLOOKER } from '@shared/seats';
import type { CampaignView } from '@shared/views';
import { invoke, request } from './ipc';
import { Drafts } from '../local/drafts.svelte';
import { preferences, setPreference } from '../local/preferences.svelte';
import { OpenCampaign } from './open-campaign.svelte';
import { toasts } from '../ui/toasts.svelte';

type AppDialog =
  | 'new-campaign'
  | 'rename'
  | 'settings'
  | 'palette'
  | 'shortcuts'
  | 'about'
  | 'search'
  | 'import-journal'
  | 'replace'
  | 'deleted'
  | 'words'
  | 'discards'
  | 'spreads'
  | 'previously'
  | 'seats'
  | 'secrets'
  | 'face-down'
  | 'handout'
  | 'shown';

function seatOf({ seat, seating }: CampaignView): string {
  return seating.behindScreen ? behindScreen(seat) : seat;
}

/** Where the player is: in the library, or in one campaign. */
class Navigation {
  campaign: OpenCampaign | null = $state.raw(null);
  dialog: AppDialog | null = $state(null);

  /** Down while the laptop changes hands. */
  curtain = $state(false);
  /** The seat that was last left. */
  lastSeat: string | null = $state(null);
  private readonly moving = new Queue();

  async resume(): Promise<void> {
    if (preferences.lastCampaign) await this.open(preferences.lastCampaign);
  }

  /** A group's campaign in which nobody has sat here, such as a branch or a copy, opens at the curtain. */
  async open(id: string, firstSeat?: string, anyway?: boolean): Promise<void> {
    if (!(await this.leave())) return;
    const drafts = await Drafts.load(id);
    const seat = drafts.text('seat') ?? firstSeat;
    let view = await request('campaign:open', { campaign: id, seat, anyway });
    if (view && !seat && view.seating.seats.length > 1)
      view = await request('campaign:sit', { campaign: id, seat: ONLOOKER });
    if (view) {
      if (!drafts.text('seat')) drafts.set('seat', view.seat);
      this.lastSeat = null;
      this.curtain = view.seat === ONLOOKER;
      await this.show(view);
      if (view.notice) toasts.tell(view.notice);
    }
    const last = view ? id : null;
    if (last !== preferences.lastCampaign) await setPreference('lastCampaign', last);
  }

  /** For work that needs the campaign closed. It is opened afterwards if it was open, or if the work was done. */
  async reopenAfter<T>(id: string, work: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
    const wasOpen = this.campaign?.id === id;
    await this.leave();
    const outcome = await work();
    if (outcome.ok || wasOpen) await this.open(id);
    return outcome;
  }

  /** Everything on screen is made anew, so that nothing of the last seat's is left in it. */
  sit(seat: string, { curtain = false } = {}): Promise<void> {
    return this.moving.run(async () => {
      const { campaign } = this;
      const settled = campaign && (await this.settled('your seat stays as it is'));
      const view = settled ? await request('campaign:sit', { campaign: campaign.id, seat }) : undefined;
      if (!campaign || !view) return void (this.curtain &&= campaign?.view.seat === ONLOOKER);
      if (campaign.view.seat !== ONLOOKER) this.lastSeat = seatOf(campaign.view);
      this.dialog = null;
      toasts.clear();
      (await Drafts.load(view.id)).set('seat', seat);
      await this.show(view);
      this.curtain = curtain;
    });
  }

  drawCurtain(): Promise<void> {
    const view = this.campaign?.view;
    if (view && view.seat !== ONLOOKER) this.lastSeat = seatOf(view);
    this.curtain = true;
    return this.sit(ONLOOKER, { curtain: true });
  }

  async toLibrary(): Promise<void> {
    if (await this.leave()) await setPreference('lastCampaign', null);
  }

  /** Whether every word typed so far is safe, in the log or in a draft. */
  async settle(): Promise<boolean> {
    return (await this.campaign?.settle()) ?? true;
  }

  private async show(view: CampaignView): Promise<void> {
    this.campaign = await OpenCampaign.begin(view, await Drafts.load(view.id, seatOf(view)));
  }

  private async settled(otherwise: string): Promise<boolean> {
    const safe = await this.settle();
    if (!safe) toasts.refuse(`Some of your writing could not be saved, so ${otherwise}.`);
    return safe;
  }

  private async leave(): Promise<boolean> {
    if (!this.campaign) return true;
    if (!(await this.settled('this campaign stays open'))) return false;
    this.campaign = null;
    this.dialog = null;
    toasts.clear();
    await invoke('campaign:close', {});
    return true;
  }
}

export const navigation = new Navigation();
