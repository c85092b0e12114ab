import type { SeatingView, Turn } from '@shared/seats';
import { faceDownView } from './face-down';
import type { Game } from './game';
import { realFor } from './real-table';
import { hiddenBehind } from './screen';
import { areaOf, chairsAt, gmOf, speakersAt, type Seat } from './seats';
import type { CampaignState } from './state';
import { subjectsAmong } from './topics';

export function seatingView(game: Game, campaign: CampaignState, seat: Seat): SeatingView {
  const { seating, style } = campaign;
  const chairs = chairsAt(game, campaign);
  const area = areaOf(game, campaign);
  const gm = gmOf(game, campaign);
  const place = subjectsAmong(game, campaign, area ? [area] : [])[0]?.name ?? 'this place';
  const mayAward = style !== 'solo' && !seat.behindScreen;
  return {
    seats: chairs.map(({ id, label, characters }) => ({
      id,
      label,
      name: seating.names[id] ?? '',
      characters: characters.map((each) => ({ id: each.id, name: each.name })),
      real: { ...seating.realBySeat[id] },
    })),
    behindScreen: seat.behindScreen,
    openHands: seating.openHands,
    real: { ...seating.real },
    realHere: realFor(campaign, seat.id),
    turn: style === 'solo' ? null : turnAt(game, campaign),
    calls: seat.calls,
    handsHeld: (campaign.deck.held ?? []).length > 0,
    gm: gm && { seat: gm.seat, why: { draw: 'for one draw', area: `at ${place}`, choice: '' }[gm.by] },
    charges: Object.entries(seating.charges).map(([subject, holder]) => ({ subject, seat: holder })),
    area,
    awards: mayAward ? game.awards(campaign, seat).map(({ label }) => label) : [],
    hidden: hiddenBehind(game, campaign, seat.id).map(({ id, name }) => ({ id, name })),
    faceDown: faceDownView(campaign, seat),
  };
}

function turnAt(game: Game, campaign: CampaignState): Turn | null {
  const turn = game.turn(campaign);
  return turn && { seat: speakersAt(game, campaign)(turn.character), doing: turn.doing };
}
