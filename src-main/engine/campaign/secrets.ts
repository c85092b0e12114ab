import { attempt, refuse } from '@shared/outcome';
import { ONLOOKER, type SecretCommand } from '@shared/seats';
import { layFaceDown, turnOver } from './face-down';
import type { Game } from './game';
import { say, who } from './lines';
import type { Play } from './play';
import { behind, hiddenBehind, keepBehind, sceneOf } from './screen';
import { seatOf } from './seats';
import type { CampaignEvent, CampaignState } from './state';
import { viewFor } from './view';

const POSSIBLE_IN_SECRET: CampaignEvent['type'][] = [
  'card-drawn',
  'cards-moved',
  'shuffled',
  'reading-begun',
  'card-read-as',
  'reading-ended',
  'recorded',
  'amended',
  'noted',
  'game',
];

export function keepSecrets(game: Game, play: Play, command: SecretCommand): void {
  switch (command.type) {
    case 'lay-face-down':
      return layFaceDown(play, command.about);
    case 'turn-over':
      game.clearTable(play);
      return turnOver(play, command.card);
    case 'reveal-character':
      return revealCharacter(game, play, command.character);
  }
}

/** Whatever a screen cannot hold would be lost or would show, so it has to be done in the open. */
export function mustStayBehind(game: Game, open: CampaignState, play: Play): void {
  const after = { ...open, screens: { ...open.screens } };
  keepBehind(game, after, play.seat.id, play.campaign);
  const sceneAfter = JSON.stringify(sceneOf(game, play.game));
  const stays =
    play.events.every(({ type }) => POSSIBLE_IN_SECRET.includes(type)) &&
    sceneAfter === JSON.stringify(sceneOf(game, open.game)) &&
    game.cast(after.game).length === game.cast(open.game).length &&
    attempt(() => viewFor(game, after, seatOf(game, after, ONLOOKER))).ok;
  if (!stays) refuse('not-in-secret', 'That changes the game for everyone. Lower the screen first.');
}

function revealCharacter(game: Game, play: Play, id: string): void {
  const keeper = play.seat.id;
  const member = hiddenBehind(game, play.campaign, keeper).find((each) => each.id === id);
  if (!member) refuse('gone', 'There is no such character behind your screen.');
  const turn = game.turn(behind(game, play.campaign, keeper));
  if (turn?.character === id) refuse('busy', `${turn.doing} behind the screen. Finish that first.`);
  play.emitForCampaign({ type: 'character-revealed', keeper, character: id });
  play.record({
    kind: 'character',
    title: say`${who(member)}${member.about ? `, ${member.about},` : ''} is revealed`,
  });
}
