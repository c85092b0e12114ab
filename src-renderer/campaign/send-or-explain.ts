import type { Command } from '@shared/commands';
import { invoke } from './ipc';
import type { OpenCampaign } from './open-campaign.svelte';

/** For a dialog, which shows a refusal beside its own fields. Null means that the command was done. */
export async function sendOrExplain(campaign: OpenCampaign, command: Command): Promise<string | null> {
  const tried = await invoke('campaign:preview', { campaign: campaign.id, command });
  if (!tried.ok) return tried.refusal.message;
  return (await campaign.send(command)) ? null : '';
}
