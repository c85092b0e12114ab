import type { OpenCampaign } from '../../campaign/open-campaign.svelte';
import type { Action } from '../../ui/actions';
import { tablesCalled } from './shelf-lines';
import { shelfOf } from './shelf.svelte';

const MOST = 30;

/** A roll on each table that these words find. With no words, on those that are kept at hand. */
export function tableActions(campaign: OpenCampaign, typed: string): Action[] {
  const shelf = shelfOf(campaign);
  const words = typed
    .trim()
    .replace(/^roll\b( on\b)?/i, '')
    .trim();
  const found = words ? tablesCalled(shelf.tables, words).slice(0, MOST) : tablesAtHand(campaign);
  return found.map((table) => ({
    label: `Roll on ${table.name}${table.folder && ` (${table.folder.split('/').at(-1)})`}`,
    run: () => shelf.roll(table),
  }));
}

export function tablesAtHand(campaign: OpenCampaign): ReturnType<typeof tablesCalled> {
  return shelfOf(campaign).tables.filter(({ home, favourite }) => favourite || home === 'campaign');
}
