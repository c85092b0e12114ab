import type { Brought } from '@shared/versions';
import { counted } from '@shared/words';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { toasts } from '../ui/toasts.svelte';

/** Leads to each passage that now has two wordings, which would otherwise go into the book unnoticed. */
export function warnOfDoubled(campaign: OpenCampaign, doubled: Brought['doubled'], more = false): void {
  const [first, ...rest] = doubled;
  if (!first) return;
  const passages = counted(doubled.length, more ? 'more passage' : 'passage');
  toasts.warn(
    `Both versions changed ${passages}, so both wordings are here. Delete the one you do not want.`,
    {
      label: more ? 'Show the next' : rest.length > 0 ? 'Show the first' : 'Show it',
      run: async () => {
        await campaign.journal.seek(first.id, first.order);
        warnOfDoubled(campaign, rest, true);
      },
      // Undoing the whole takes it away, but mending one passage must not lose the way to the next.
      untilNextWriting: more ? undefined : true,
    },
  );
}
