import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** Rolls on a random table, and goes to where the dice fall. */
export function rollOn(campaign: OpenCampaign, table: string): Promise<boolean> {
  campaign.page = 'table';
  return campaign.send({ type: 'roll-table', table });
}
