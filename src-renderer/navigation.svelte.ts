import type { Outcome } from '@shared/outcome';
import { invoke, request } from './ipc';
import { Drafts } from './local/drafts.svelte';
import { preferences, setPreference } from './local/preferences.svelte';
import { OpenCampaign } from './play/open-campaign.svelte';
import { toasts } from './ui/toasts.svelte';

export type AppDialog =
  'new-campaign' | 'settings' | 'palette' | 'shortcuts' | 'about' | 'search' | 'discards' | 'spreads';

/** Where the player is: in the library, or in one campaign. */
class Navigation {
  campaign: OpenCampaign | null = $state.raw(null);
  dialog: AppDialog | null = $state(null);

  async resume(): Promise<void> {
    if (preferences.lastCampaign) await this.open(preferences.lastCampaign);
  }

  async open(id: string): Promise<void> {
    if (!(await this.leave())) return;
    const drafts = await Drafts.load(id);
    const view = await request('campaign:open', { campaign: id, seat: drafts.get<string>('seat') });
    if (view) {
      this.campaign = await OpenCampaign.begin(view, drafts);
      if (view.notice) toasts.tell(view.notice);
    }
    await setPreference('lastCampaign', view ? id : null);
  }

  /** For work that needs the campaign closed. It is opened afterwards if it was open, or if the work was done. */
  async reopenAfter<T>(id: string, work: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
    const wasOpen = this.campaign?.id === id;
    await this.leave();
    const outcome = await work();
    if (outcome.ok || wasOpen) await this.open(id);
    return outcome;
  }

  async toLibrary(): Promise<void> {
    if (await this.leave()) await setPreference('lastCampaign', null);
  }

  /** Whether every word typed so far is safe, in the log or in a draft. */
  async settle(): Promise<boolean> {
    return (await this.campaign?.settle()) ?? true;
  }

  private async leave(): Promise<boolean> {
    if (!this.campaign) return true;
    if (!(await this.settle())) {
      toasts.refuse('Some of your writing could not be saved, so this campaign stays open.');
      return false;
    }
    this.campaign = null;
    this.dialog = null;
    toasts.clear();
    await invoke('campaign:close', {});
    return true;
  }
}

export const navigation = new Navigation();
