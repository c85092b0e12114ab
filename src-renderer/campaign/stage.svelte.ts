import type { Entry } from '@shared/journal';
import { leavesOf } from '@shared/prose';
import type { Piece, StageCommand } from '@shared/stage';
import { animationSpeed } from '../local/preferences.svelte';
import type { MenuItem } from '../ui/menu-item';
import { toasts } from '../ui/toasts.svelte';
import { request } from './ipc';
import type { OpenCampaign } from './open-campaign.svelte';

/** Since the app started. */
let opened = $state(false);

/** With one screen the display opens out of sight, so that it covers nothing. */
export async function openDisplay(): Promise<void> {
  const reply = await request('display:open', { speed: animationSpeed() });
  opened = true;
  if (reply === null) toasts.tell('The display is on your second screen, or else behind this window.');
  else if (reply)
    toasts.warn(
      'This desktop does not let Wheelhouse place the display. Drag it to your second screen, then press F11 in it.',
    );
}

/** Whether to offer the stage. Someone playing alone is spared it until they use the display. */
export function staged({ view: { stage, style, readOnly } }: OpenCampaign): boolean {
  return stage.directs && !readOnly && (style !== 'solo' || opened || stage.blank || stage.now !== null);
}

export function direct(campaign: OpenCampaign, command: StageCommand): Promise<boolean> {
  return campaign.send({ type: 'stage', command });
}

export async function show(campaign: OpenCampaign, piece: Piece): Promise<boolean> {
  const done = await direct(campaign, { type: 'show', piece });
  if (done)
    toasts.tell('It is on the display.', {
      label: 'Show the table',
      run: () => direct(campaign, { type: 'lower' }),
      untilNextMove: true,
    });
  return done;
}

/** For the menu of whatever can be shown. */
export function showItems(
  campaign: OpenCampaign,
  piece: Piece,
  secret: boolean | undefined,
  label = 'Show on the display',
): MenuItem[] {
  const disabled = secret ? 'It is a secret. Reveal it first.' : null;
  return staged(campaign) ? [{ label, disabled, run: () => show(campaign, piece) }] : [];
}

/** The entry, and then each picture that it holds among other things. */
export function entryShowItems(campaign: OpenCampaign, { id, body, secret }: Entry): MenuItem[] {
  const leaves = leavesOf(body).filter((leaf) => leaf.type === 'picture' || leaf.content?.length);
  const pictures = leaves.length > 1 ? leaves.filter((leaf) => leaf.type === 'picture') : [];
  return [
    ...showItems(campaign, { kind: 'passage', entry: id }, secret),
    ...pictures.flatMap(({ attrs: { picture, alt } }, index) =>
      showItems(
        campaign,
        { kind: 'handout', title: alt, picture, text: '' },
        secret,
        pictures.length > 1 ? `Show only picture ${index + 1}` : 'Show only the picture',
      ),
    ),
  ];
}
