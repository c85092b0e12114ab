import type { Command } from '@shared/commands';
import type { Reply } from '@shared/views';
import { cardsAt, DISCARDS } from '../chance/deck';
import type { CampaignState } from './state';

/** A real deck is kept in step. Hands that are held draw from one, even if Wheelhouse draws everything else. */
export function mustShuffle({ type }: Command, before: CampaignState, { view, events }: Reply): boolean {
  const { seating, table } = view;
  // A hand that is dealt afresh leaves the discards where they are.
  if (type === 'seating') return false;
  if (seating.realHere.cards && events.at(-1)?.type === 'shuffled') return true;
  const hadPlayed =
    cardsAt(before.deck, DISCARDS).length > 0 || type === 'end-scene' || type === 'end-session';
  const gathered = hadPlayed && table.discards.length === 0 && events.some((cue) => cue.type === 'shuffled');
  return seating.handsHeld && !seating.behindScreen && gathered;
}
