import type { Imported, News } from '@shared/safekeeping';
import { request } from '../campaign/ipc';
import { Drafts } from '../local/drafts.svelte';
import { navigation } from '../campaign/navigation.svelte';
import { toasts } from '../ui/toasts.svelte';

export interface Named {
  id: string;
  name: string;
}

/** Backups, archives and branches, which can be reached from the library, a campaign and the menu bar alike. */
class Safekeeping {
  backupsOf: Named | null = $state.raw(null);
  branching = $state(false);
  /** The name of the sync tool's copy that the open campaign is being compared with. */
  comparing: string | null = $state(null);

  async showBackups(campaign: Named): Promise<void> {
    await navigation.settle();
    this.backupsOf = { id: campaign.id, name: campaign.name };
  }

  async saveArchive({ id, name }: Named): Promise<void> {
    await navigation.settle();
    const saved = await request('archive:save', { campaign: id });
    const leftOut = navigation.campaign?.id === id && navigation.campaign.writer.leftOut;
    if (saved && leftOut) toasts.refuse(`${saved.path} does not have all of your writing. ${leftOut}`);
    else if (saved) toasts.tell(`All of ${name}, pictures and secrets included, is in ${saved.path}`);
  }

  async importArchive(): Promise<void> {
    const imported = await request('archive:import', {});
    if (imported) await this.welcome(imported);
  }

  /** Words that could not be saved come along, and are saved in the copy. */
  async carryOnInCopy({ id }: Named): Promise<void> {
    await navigation.settle();
    const copy = await request('library:duplicate', { campaign: id });
    if (!copy) return;
    await Drafts.copy(id, copy.campaign);
    await navigation.open(copy.campaign);
    if (navigation.campaign?.id === copy.campaign)
      toasts.tell('You are now playing in a copy, which saves as usual. The original was left alone.');
  }

  async copyDiagnostics(): Promise<void> {
    if ((await request('window:copy-diagnostics', {})) === null)
      toasts.tell('Diagnostics were copied. They hold no names and nothing from a journal.');
  }

  async hear(news: News[]): Promise<void> {
    for (const item of news) {
      if (item.kind === 'imported') await this.welcome(item);
      else if (item.kind === 'trouble') toasts.warn(item.message);
      else if (item.kind === 'shortened') {
        const run = (): unknown => navigation.campaign && this.showBackups(navigation.campaign.view);
        toasts.warn(item.message, { label: 'Backups', run });
      } else if (item.repeatedly) {
        toasts.warn(
          'The window keeps stopping, so it has started from the library. Your campaigns are safe. If one of them is the cause, open a backup of it as a copy.',
          { label: 'Copy diagnostics', run: () => this.copyDiagnostics() },
        );
      } else toasts.tell('The window stopped, and has started again. Everything that was saved is here.');
    }
  }

  private async welcome({ campaign, message }: Imported): Promise<void> {
    await navigation.open(campaign);
    toasts.tell(message);
  }
}

export const safekeeping = new Safekeeping();
