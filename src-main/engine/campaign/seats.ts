import type { PlayStyle } from '@shared/games';
import type { CastMember } from '@shared/notebook';
import { refuse } from '@shared/outcome';

/** Who is looking. The host is the GM, or the one player of a solo game, and holds every hand. */
export type Seat = { id: string; label: string } & ({ role: 'host' } | { role: 'player'; character: string });

const HOST_LABELS: Record<PlayStyle, string> = { solo: 'You', gm: 'The GM', 'gm-less': 'The whole table' };

export const HOST = 'host';

export function seatsAt(style: PlayStyle, cast: CastMember[]): [Seat, ...Seat[]] {
  const players = style === 'solo' ? [] : cast.filter((member) => member.player);
  return [
    { id: HOST, label: HOST_LABELS[style], role: 'host' },
    ...players.map(({ id, name }): Seat => ({
      id: `player:${id}`,
      label: name,
      role: 'player',
      character: id,
    })),
  ];
}

/** Whether this seat may see and play a character's hand. */
export function holds(seat: Seat, character: string): boolean {
  return seat.role === 'host' || seat.character === character;
}

export function mustHold(seat: Seat, character: { id: string; name: string }): void {
  if (!holds(seat, character.id)) {
    refuse('not-your-seat', `${character.name} is played from another seat. Change seats first.`);
  }
}
