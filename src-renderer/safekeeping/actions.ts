import type { Signal } from '@shared/channels';
import { request } from '../ipc';
import { navigation } from '../navigation.svelte';
import { toasts } from '../ui/toasts.svelte';
import { safekeeping, type Named } from './safekeeping.svelte';

async function branch({ id }: Named): Promise<void> {
  if (navigation.campaign?.id !== id) await navigation.open(id);
  if (navigation.campaign?.id === id) safekeeping.branching = true;
}

/** For a campaign's menu, in the library or at the table, and for the palette. */
export function safekeepingActions(campaign: Named): { label: string; run: () => Promise<void> }[] {
  return [
    { label: 'Backups', run: () => safekeeping.showBackups(campaign) },
    { label: 'Branch from a scene', run: () => branch(campaign) },
    { label: 'Save an archive…', run: () => safekeeping.saveArchive(campaign) },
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
