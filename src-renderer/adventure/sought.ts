import type { Attachment } from 'svelte/attachments';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** Unfolds the part that a search has led to. */
export function openIfSought(campaign: OpenCampaign, name: string): Attachment<HTMLDetailsElement> {
  return (details) => {
    if (campaign.part?.name !== name) return;
    campaign.part = null;
    details.open = true;
    details.querySelector('summary')?.focus();
    details.scrollIntoView({ block: 'center' });
  };
}
