import { z } from 'zod';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

export const TABS = { play: 'Play', sheet: 'Sheet', cast: 'Cast', story: 'Story', notes: 'Notes' } as const;
export type Tab = keyof typeof TABS;

const DRAFT = 'phone-tab';
const otherSchema = z.enum(['cast', 'story', 'notes']).catch('story');

/** The games lead a player about by the window's pages, so the tabs follow those. The last three share one page. */
export function tabOf({ page, drafts }: OpenCampaign): Tab | 'rules' {
  if (page === 'table') return 'play';
  if (page === 'world') return 'sheet';
  return page === 'rules' ? page : (drafts.get(DRAFT, otherSchema) ?? 'story');
}

export function showTab(campaign: OpenCampaign, tab: Tab, character?: string): void {
  if (tab === 'play') return campaign.turnTo('table');
  if (tab === 'sheet') return campaign.showSheet(character);
  campaign.drafts.set(DRAFT, tab);
  campaign.turnTo('adventure');
}
