import { HOST, inSentence, NEWCOMER, openSeat, type SeatingCommand, type SeatingView } from '@shared/seats';
import { isLoss } from '@shared/subjects';
import type { SeatView } from '@shared/views';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

export function labelOf({ seats }: SeatingView, seat: string | undefined): string {
  return [...seats, NEWCOMER].find(({ id }) => id === seat)?.label ?? 'The players';
}

/** Why this seat cannot change what would show it another's cards or secrets. */
export function hostOnly({ seat, seating }: SeatView): string | undefined {
  return seat === HOST ? undefined : `This is settled from ${inSentence(labelOf(seating, HOST))}’s seat.`;
}

/** Whoever the rules are waiting for, or else the next round the table. */
export function nextSeat({ seats, turn }: SeatingView, from: string | null): string {
  const left = openSeat(from ?? '');
  if (turn && turn.seat !== left) return turn.seat;
  return seats[(seats.findIndex(({ id }) => id === left) + 1) % seats.length]?.id ?? HOST;
}

export function arrange(campaign: OpenCampaign, command: SeatingCommand): Promise<boolean> {
  return campaign.send({ type: 'seating', command }, { repeatable: true });
}

/** What to tell a player who has no character left to play. */
export function lossAt(campaign: OpenCampaign): string | null {
  const { seat, seating } = campaign.view;
  // One who is still in the story would come first.
  const [first] = seating.seats.find(({ id }) => id === seat)?.characters ?? [];
  const presence = first && campaign.subject(first.id)?.presence;
  return first && isLoss(presence)
    ? `${first.name} is ${presence}. Create a character under Cast, and this seat plays them.`
    : null;
}
