import type { SceneCast } from '@shared/appearances';
import { request } from './ipc';
import { live } from './live.svelte';
import type { OpenCampaign } from './open-campaign.svelte';

/** Every scene with whoever comes up in it, kept up with play and writing. Call it while a component starts. */
export function liveScenes(
  campaign: OpenCampaign,
  wanted = (): boolean => true,
): { readonly current: SceneCast[] | null | undefined } {
  return live(() =>
    wanted() && campaign.journal.version >= 0
      ? request('story:scenes', { campaign: campaign.view.id })
      : null,
  );
}
