import { behindScreen, ONLOOKER } from '@shared/seats';
import { request } from '../campaign/ipc';
import { navigation } from '../campaign/navigation.svelte';
import type { Action } from '../ui/actions';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { openDisplay } from '../campaign/stage.svelte';
import { gmActions } from './gm-actions';
import { phones } from './phones/phones.svelte';
import { stageActions } from './stage/actions';

export const ARRANGE: Action = {
  label: 'Seats, real cards and dice…',
  run: () => (navigation.dialog = 'seats'),
};
export const PREVIEW: Action = { label: 'See it as the players do', run: () => navigation.sit(ONLOOKER) };
export const KEEP_SECRETS: Action[] = [
  { label: 'Secrets…', run: () => (navigation.dialog = 'secrets') },
  { label: 'Lay a card face down…', run: () => (navigation.dialog = 'face-down') },
];

export const OPEN_DISPLAY: Action = { label: 'Open the player display', run: openDisplay };

export const INVITE_PHONES: Action = { label: 'Invite phones…', run: () => (phones.inviting = true) };

export function screenAction({ view }: OpenCampaign): Action {
  const raised = view.seating.behindScreen;
  return {
    label: raised ? 'Lower the screen' : 'Go behind the screen',
    key: 'h',
    run: () => navigation.sit(raised ? view.seat : behindScreen(view.seat)),
  };
}

export function awardActions(campaign: OpenCampaign): Action[] {
  return campaign.view.seating.awards.map((label, choice) => ({
    label,
    run: () => campaign.send({ type: 'seating', command: { type: 'award', choice } }),
  }));
}

export function seatActions(campaign: OpenCampaign): Action[] {
  const { style, seat } = campaign.view;
  const seated = seat !== ONLOOKER;
  const group: Action[] = [
    { label: 'Change seat', key: 'v', run: () => navigation.drawCurtain() },
    ...(seated ? [PREVIEW] : []),
    ...awardActions(campaign),
    ...gmActions(campaign),
  ];
  return [
    ...(style === 'solo' && seated ? [] : group),
    ...(seated ? [screenAction(campaign), ...KEEP_SECRETS, ARRANGE] : []),
    INVITE_PHONES,
    OPEN_DISPLAY,
    ...stageActions(campaign),
    { label: 'Close the player display', run: () => request('display:close', {}) },
  ];
}
