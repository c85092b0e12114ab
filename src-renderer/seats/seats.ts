import { HOST, inSentence, NEWCOMER, openSeat, type SeatingCommand, type SeatingView } from '@shared/seats';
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
