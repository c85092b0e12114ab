import { clone } from '@shared/plain-data';
import { applyToDeck } from '../chance/deck';
import { applyToShelf } from './adventure/shelf';
import { preparedAfter } from './adventure/state';
import type { Game } from './game';
import { applyToNotebook } from './notebook';
import { present, put, remove } from './lists';
import { applyToAtlas } from './maps/atlas';
import { bringOut, copyFields, divide, gather, joined, screenOf, takeIn } from './screen';
import { applyToMysteries } from './mystery-events';
import { applySketchSet } from './sketches';
import { stageAfter, stageOf } from './stage';
import type { CampaignEvent, CampaignState } from './state';
import { applyTablesUsed } from './tables-in-use';
import { applyToWorld } from './world/state';

/** Changes `campaign` in place. It holds no rule, so that no change to one can change what a saved event does. */
export function apply(game: Game, campaign: CampaignState, event: CampaignEvent): void {
  switch (event.type) {
    case 'card-drawn':
    case 'cards-moved':
    case 'hand-held':
    case 'shuffled':
      return applyToDeck(campaign.deck, event);
    case 'adventure-set':
    case 'adventure-advanced':
    case 'adventure-removed':
      campaign.adventure = preparedAfter(campaign.adventure, event);
      return;
    case 'adventure-shelf':
      return applyToShelf(campaign, event.event);
    case 'art-set':
      campaign.art = event.art;
      return;
    case 'meanings-set':
      campaign.meanings = event.meanings;
      return;
    case 'table-set':
      remove(campaign.tables, event.table.id);
      return put(campaign.tables, event.table);
    case 'table-renamed':
      return put(campaign.tables, {
        ...present(campaign.tables.find(({ id }) => id === event.table)),
        name: event.name,
      });
    case 'table-deleted':
      return remove(campaign.tables, event.table);
    case 'tables-used':
      return applyTablesUsed(campaign, event);
    case 'reading-begun':
      campaign.reading = event.reading;
      return;
    case 'card-read-as':
      if (!campaign.reading) throw new Error('There is no reading');
      campaign.reading = {
        ...campaign.reading,
        readAs: { ...campaign.reading.readAs, [event.card]: event.readAs },
      };
      return;
    case 'reading-changed':
      campaign.reading = { ...present(campaign.reading), ...event.changes };
      return;
    case 'mystery':
      return applyToMysteries(campaign.mysteries, event.event);
    case 'sketch-set':
      return applySketchSet(campaign, event);
    case 'reading-ended':
      campaign.reading = null;
      return;
    case 'scene-begun':
      campaign.session = event.session;
      campaign.scene = event.scene;
      return;
    case 'option-set':
      campaign.options[event.option] = event.value;
      return;
    case 'notebook':
      return applyToNotebook(campaign.notebook, event.event);
    case 'world':
      return applyToWorld(campaign.world, event.event);
    case 'atlas':
      return applyToAtlas(campaign.atlas, event.event, { session: campaign.session, scene: campaign.scene });
    case 'stage':
      campaign.stage = stageAfter(stageOf(campaign), event.event);
      return;
    case 'style-set':
      campaign.style = event.style;
      return;
    case 'seating-changed':
      campaign.seating = { ...campaign.seating, ...event.changes };
      return;
    case 'face-down-set':
      campaign.faceDown = event.cards;
      return;
    case 'played-in-secret': {
      const screen = (campaign.screens[event.keeper] = screenOf(game, campaign, event.keeper));
      const played = joined(campaign, screen, Object.keys(event.moved), event.table);
      for (const each of event.events) apply(game, played, each);
      return divide(campaign, screen, played, event);
    }
    case 'mystery-revealed':
      remove(present(campaign.screens[event.keeper]?.mysteries), event.mystery.id);
      return put(campaign.mysteries, event.mystery);
    case 'character-revealed':
      return bringOut(campaign, present(campaign.screens[event.keeper]), event.character, event.members);
    case 'character-hidden': {
      const screen = (campaign.screens[event.keeper] = screenOf(game, campaign, event.keeper));
      return takeIn(campaign, screen, event.character, event.members);
    }
    case 'secret-table-cleared': {
      const screen = present(campaign.screens[event.keeper]);
      copyFields(event.table, game.start(), screen.game);
      screen.clearedBy = event.by;
      return gather(screen, event.cards);
    }
    case 'recorded':
    case 'amended':
    case 'noted':
    case 'subject-hidden':
      return;
    case 'game':
      // A game may keep parts of the event and change them later, which must not change the record.
      return game.apply(campaign.game, clone(event.event));
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}
