import type { SeatView } from '@shared/views';
import { cardsAt, DISCARDS, undrawn } from '../chance/deck';
import { mayPrepare } from './adventure/access';
import { adventureView, shelfView } from './adventure/view';
import type { Game } from './game';
import { generatorsView } from './generators';
import type { Glimpses } from './mystery-events';
import { optionValue } from './options';
import { readingCentre } from './oracle';
import { oracleView } from './oracle-commands';
import { summaryOf } from './random-tables';
import { behind } from './screen';
import { seatingView } from './seating-view';
import { clearedCentre } from './secret-tables';
import type { Seat } from './seats';
import type { CampaignState } from './state';
import { notebookView } from './topics';
import { worldView } from './world/view';

/** The campaign that a seat is looking at. */
export function stateFor(game: Game, campaign: CampaignState, seat: Seat): CampaignState {
  return seat.behindScreen ? behind(game, campaign, seat.id) : campaign;
}

export function tableView(game: Game, campaign: CampaignState, seat: Seat): SeatView['table'] {
  const { deck, reading } = campaign;
  return {
    deck: undrawn(deck),
    discards: [...cardsAt(deck, DISCARDS)],
    centre: reading
      ? readingCentre(campaign, reading)
      : (clearedCentre(campaign, seat) ?? game.centre(campaign, seat)),
    reading: reading !== null,
  };
}

export function viewFor(
  game: Game,
  open: CampaignState,
  seat: Seat,
  glimpses: Glimpses = new Map(),
): SeatView {
  const campaign = stateFor(game, open, seat);
  const world = worldView(game, open, seat);
  return {
    session: campaign.session,
    scene: campaign.scene,
    seat: seat.id,
    seating: seatingView(game, open, seat),
    options: game.options.map((option) => ({ ...option, value: optionValue(campaign, option) })),
    table: tableView(game, campaign, seat),
    oracle: oracleView(game, campaign, seat, world, glimpses),
    generators: generatorsView(campaign, seat),
    adventure: adventureView(campaign, seat),
    shelved: shelfView(campaign, seat),
    prepares: mayPrepare(campaign, seat),
    art: campaign.art,
    tables: campaign.tables.map(summaryOf),
    meaningsVersion: campaign.meanings?.version ?? null,
    notebook: notebookView(game, campaign, seat),
    world,
    game: game.view(campaign, seat),
  };
}
