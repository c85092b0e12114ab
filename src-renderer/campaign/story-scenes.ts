import type { SceneCast } from '@shared/appearances';
import type { CampaignView } from '@shared/views';
import { request } from './ipc';
import { live } from './live.svelte';
import type { OpenCampaign } from './open-campaign.svelte';

type Answer = Promise<SceneCast[] | undefined>;

/** The World's list, web and timeline all want it, and a thousand scenes take longer than a frame to fetch. */
const asked = new WeakMap<CampaignView, { version: number; answer: Answer }>();

export function scenesOf({ view, journal: { version } }: OpenCampaign): Answer {
  const last = asked.get(view);
  if (last?.version === version) return last.answer;
  const answer = request('story:scenes', { campaign: view.id });
  asked.set(view, { version, answer });
  return answer;
}

/** Every scene with whoever comes up in it, kept up with play and writing. Call it while a component starts. */
export function liveScenes(
  campaign: OpenCampaign,
  wanted = (): boolean => true,
): { readonly current: SceneCast[] | null | undefined } {
  return live(() => (wanted() ? scenesOf(campaign) : null));
}
