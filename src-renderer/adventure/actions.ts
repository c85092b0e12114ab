import type { AdventureCommand } from '@shared/adventure/commands';
import { request } from '../ipc';
import type { Action } from '../play/actions';
import type { OpenCampaign } from '../play/open-campaign.svelte';
import { toasts } from '../ui/toasts.svelte';

/** What is revealed is read at the table. */
export async function goOn(campaign: OpenCampaign, command: AdventureCommand): Promise<boolean> {
  const done = await campaign.send({ type: 'adventure', command });
  if (done) campaign.page = 'table';
  return done;
}

export async function importCharacter(campaign: OpenCampaign): Promise<void> {
  const command = await request('character:import', { campaign: campaign.id });
  if (command && (await campaign.send(command, { repeatable: true })))
    toasts.tell(`${campaign.view.notebook.cast.at(-1)?.name} has joined the cast.`);
}

export async function exportCharacter(
  campaign: OpenCampaign,
  { id, name }: { id: string; name: string },
): Promise<void> {
  await campaign.settle();
  const saved = await request('character:export', { campaign: campaign.id, character: id });
  if (saved) toasts.tell(`${name} is exported to ${saved.path}`);
}

export function adventureActions(campaign: OpenCampaign): Action[] {
  return [
    ...(campaign.view.adventure?.choices ?? []).map((label, choice) => ({
      label: `Choose: ${label}`,
      run: () => goOn(campaign, { type: 'choose', choice }),
    })),
    { label: 'Import a character', run: () => importCharacter(campaign) },
  ];
}
