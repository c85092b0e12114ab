import type { Command } from '@shared/commands';
import type { Play } from '../play';
import { knows, type Seat } from '../seats';
import type { CampaignState } from '../state';

// A private sheet is in no view, forecast or export but its keeper's. A number that an open roll uses is still
// shown in that roll's sum.

/** Whether this seat may not read a character's statistics. */
export function isWithheld({ world }: Pick<CampaignState, 'world'>, seat: Seat, id: string | null): boolean {
  return id !== null && !knows(seat, world.profiles[id]?.sheetKeeper);
}

/** Trying such a command ahead would read the sheet out. */
export function namesWithheld(campaign: CampaignState, seat: Seat, command: Command): boolean {
  const strings = JSON.stringify(command).split('"');
  return strings.some((each) => isWithheld(campaign, seat, each));
}

/** What a keeper does to their own private sheet is journalled as their secret. */
export function keepSheetChanges({ campaign, events, seat }: Play): void {
  for (const event of events) {
    if (event.type !== 'recorded' || event.result.kind !== 'change') continue;
    const [first] = event.result.title;
    const keeper =
      typeof first === 'object' && 'who' in first && campaign.world.profiles[first.who]?.sheetKeeper;
    if (keeper && knows(seat, keeper)) event.keeper ??= keeper;
  }
}
