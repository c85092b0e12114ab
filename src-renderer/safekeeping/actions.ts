import type { Signal } from '@shared/channels';
import { FOR_THE_GM } from '@shared/safekeeping';
import { HOST } from '@shared/seats';
import { request } from '../campaign/ipc';
import { navigation } from '../campaign/navigation.svelte';
import type { MenuItem } from '../ui/menu-item';
import { toasts } from '../ui/toasts.svelte';
import { safekeeping, type Named } from './safekeeping.svelte';

/** What main would refuse the open campaign's seat with, so that a menu can say so beforehand. */
function whyNotHere({ id }: Named): string | undefined {
  const view = navigation.campaign?.view;
  return view?.id === id && view.style === 'gm' && view.seat !== HOST ? FOR_THE_GM : undefined;
}

async function branch(campaign: Named): Promise<void> {
  if (navigation.campaign?.id !== campaign.id) await navigation.open(campaign.id);
  const why = whyNotHere(campaign);
  if (why) toasts.refuse(why);
  else if (navigation.campaign?.id === campaign.id) safekeeping.branching = true;
}

/** For a campaign's menu, in the library or at the table, and for the palette. */
export function safekeepingActions(campaign: Named): MenuItem[] {
  const disabled = whyNotHere(campaign) && 'For the GM’s seat';
  return [
    { label: 'Backups', disabled, run: () => safekeeping.showBackups(campaign) },
    { label: 'Branch from a scene…', disabled, run: () => branch(campaign) },
    { label: 'Save an archive…', disabled, run: () => safekeeping.saveArchive(campaign) },
  ];
}

function onOpenCampaign(run: (campaign: Named) => Promise<void>): () => Promise<void> {
  return async () => {
    if (navigation.campaign) await run(navigation.campaign.view);
    else toasts.tell('Open a campaign first, or use the menu on its tile.');
  };
}

export const SAFEKEEPING_SIGNALS = {
  news: async () => safekeeping.hear((await request('window:news', {})) ?? []),
  backups: onOpenCampaign((campaign) => safekeeping.showBackups(campaign)),
  branch: onOpenCampaign(branch),
  'save-archive': onOpenCampaign((campaign) => safekeeping.saveArchive(campaign)),
  'import-archive': () => safekeeping.importArchive(),
  diagnostics: () => safekeeping.copyDiagnostics(),
} satisfies Partial<Record<Signal, () => Promise<void>>>;

export function isSafekeeping(signal: Signal): signal is keyof typeof SAFEKEEPING_SIGNALS {
  return signal in SAFEKEEPING_SIGNALS;
}
