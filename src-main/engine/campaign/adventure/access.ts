import { refuse } from '@shared/outcome';
import type { Seat } from '../seats';
import type { CampaignState } from '../state';
import { textOf } from './shelf';

type Table = Pick<CampaignState, 'style'>;

/** The one seat that may see what play has not reached. Without a GM there is none. */
export function runsAdventure({ style }: Table, seat: Seat): boolean {
  return style === 'gm' && seat.knowsSecrets;
}

export function mayPrepare(campaign: Table, seat: Seat): boolean {
  return campaign.style === 'gm' ? runsAdventure(campaign, seat) : seat.role === 'host';
}

export function mustPrepare(campaign: Table, seat: Seat): void {
  if (!mayPrepare(campaign, seat))
    refuse('not-your-seat', 'The adventure cannot be changed or read ahead from a player’s seat.');
}

/** For whatever shows the whole text. */
export function mustBeWarned(
  campaign: CampaignState,
  seat: Seat,
  { warned, shelved }: { warned: boolean; shelved?: string },
): void {
  mustPrepare(campaign, seat);
  if (textOf(campaign, shelved) && !runsAdventure(campaign, seat) && !warned)
    refuse('spoilers', 'That shows the whole adventure, including what you have not reached.');
}
