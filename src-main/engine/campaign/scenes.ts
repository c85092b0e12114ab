import { refuse } from '@shared/outcome';
import { DISCARDS, holderOf } from '../chance/deck';
import type { Game } from './game';
import { say } from './lines';
import { putReadingAway } from './oracle';
import type { Play } from './play';

export function endScene(game: Game, play: Play): void {
  const { session, scene } = play.campaign;
  play.label = `End scene ${scene}`;
  gatherTable(game, play);
  play.emitForCampaign({ type: 'scene-begun', entry: play.newId(), session, scene: scene + 1 });
}

export function endSession(game: Game, play: Play): void {
  const { session } = play.campaign;
  play.label = `End session ${session}`;
  gatherTable(game, play);
  game.endSession?.(play);
  play.emitForCampaign({ type: 'scene-begun', entry: play.newId(), session: session + 1, scene: 1 });
}

export function shuffleDiscards(play: Play): void {
  if (play.cardsAt(DISCARDS).length === 0) refuse('no-discards', 'There are no discards to shuffle back.');
  play.shuffle(DISCARDS);
  play.record({ kind: 'change', title: say`The discards are shuffled back` });
}

/** Hands survive the end of a scene; everything else goes back into the deck. */
function gatherTable(game: Game, play: Play): void {
  putReadingAway(play);
  game.endScene(play);
  play.shuffle(...Object.keys(play.campaign.deck.places).filter((place) => holderOf(place) === null));
}
