import type { AdventureCommand } from '@shared/adventure/commands';
import type { Part } from '@shared/adventure/model';
import { folded } from '@shared/words';
import { request } from '../campaign/ipc';
import type { Action } from '../ui/actions';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { toasts } from '../ui/toasts.svelte';

/** What is revealed is read at the table. */
export async function goOn(campaign: OpenCampaign, command: AdventureCommand): Promise<boolean> {
  const done = await campaign.send({ type: 'adventure', command });
  if (done) campaign.page = 'table';
  return done;
}

/** A map under fog puts nothing on the table, so the GM is taken to where the fog is lifted. */
export async function revealPart(campaign: OpenCampaign, { id, kind, fogged }: Part): Promise<void> {
  const command = { type: 'reveal', part: id } as const;
  if (kind !== 'map' || !fogged) return void (await goOn(campaign, command));
  const mapsNow = async (): Promise<string[]> =>
    (await request('map:view', { campaign: campaign.id }))?.maps.map((map) => map.id) ?? [];
  const before = await mapsNow();
  if (!(await campaign.send({ type: 'adventure', command }))) return;
  campaign.drafts.set(
    'map',
    (await mapsNow()).find((map) => !before.includes(map)),
  );
  campaign.world.part = 'map';
  campaign.page = 'world';
}

export async function importCharacter(campaign: OpenCampaign): Promise<void> {
  const command = await request('character:import', { campaign: campaign.id });
  if (!command || !(await campaign.send(command, { repeatable: true }))) return;
  const { notebook, revision } = campaign.view;
  const name = notebook.cast.at(-1)?.name ?? '';
  const namesakes = notebook.cast.filter((each) => folded(each.name) === folded(name));
  if (namesakes.length < 2) return toasts.tell(`${name} has joined the cast.`);
  const run = (): unknown =>
    campaign.view.revision === revision
      ? campaign.undo.play('undo')
      : toasts.refuse(`Play has moved on, so remove ${name} from their sheet’s menu instead.`);
  toasts.warn(`The cast already had someone called ${name}. Rename one of them, or undo the import.`, {
    label: 'Undo it',
    run,
  });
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
