import type { SeatView } from '@shared/views';
import { cardsAt, DISCARDS } from '../chance/deck';
import { mayPrepare } from './adventure/access';
import { adventureView } from './adventure/view';
import type { Game } from './game';
import { optionValue } from './options';
import { readingCentre } from './oracle';
import { summaryOf } from './random-tables';
import { seatsAt, type Seat } from './seats';
import type { CampaignState } from './state';
import { notebookView } from './topics';

/** A seat that has gone, say with an undone character, falls back to the host's. */
export function seatOf(game: Game, campaign: CampaignState, id: string): Seat {
  const seats = seatsAt(campaign.style, game.cast(campaign.game));
  return seats.find((seat) => seat.id === id) ?? seats[0];
}

export function viewFor(game: Game, campaign: CampaignState, seat: Seat): SeatView {
  const { deck, reading } = campaign;
  return {
    session: campaign.session,
    scene: campaign.scene,
    seat: seat.id,
    seats: seatsAt(campaign.style, game.cast(campaign.game)).map(({ id, label }) => ({ id, label })),
    options: game.options.map((option) => ({ ...option, value: optionValue(campaign, option) })),
    table: {
      deck: deck.pile.length,
      discards: [...cardsAt(deck, DISCARDS)],
      centre: reading ? readingCentre(campaign, reading) : game.centre(campaign, seat),
      reading: reading !== null,
    },
    adventure: adventureView(campaign, seat),
    prepares: mayPrepare(campaign, seat),
    art: campaign.art,
    tables: campaign.tables.map(summaryOf),
    meaningsVersion: campaign.meanings?.version ?? null,
    notebook: notebookView(game, campaign, seat),
    game: game.view(campaign, seat),
  };
}
