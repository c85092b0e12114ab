import { create } from 'mutative';
import { attempt, refuse } from '@shared/outcome';
import { ONLOOKER, type SecretCommand } from '@shared/seats';
import { apply } from './apply';
import { layFaceDown, turnOver } from './face-down';
import type { Game } from './game';
import { revealMystery } from './mysteries';
import type { Play } from './play';
import { belongings, castOf, movedBetween, sceneOf, screenOf, type Division } from './screen';
import { clearSecretTables } from './secret-tables';
import { seatOf } from './seats';
import type { CampaignEvent, CampaignState } from './state';
import { viewFor } from './view';
import { revealCharacter } from './world/hiding';

/** The journal's, and the world's, which say themselves what in them is secret. */
const KEPT_AS_THEY_ARE: CampaignEvent['type'][] = ['sketch-set', 'recorded', 'amended', 'noted', 'world'];
const POSSIBLE_IN_SECRET: CampaignEvent['type'][] = [
  'card-drawn',
  'cards-moved',
  'shuffled',
  'reading-begun',
  'card-read-as',
  'reading-changed',
  'reading-ended',
  'tables-used',
  'mystery',
  'game',
];

export function keepSecrets(game: Game, play: Play, command: SecretCommand): void {
  switch (command.type) {
    case 'lay-face-down':
      return layFaceDown(play, command.about);
    case 'turn-over':
      game.clearTable(play);
      return turnOver(play, command.card);
    case 'reveal-mystery':
      return revealMystery(play, command.mystery);
    case 'reveal-character':
      return revealCharacter(game, play, command.character);
  }
}

/** The events to save for a command played behind a screen. What a screen cannot hold has to be done in the open. */
export function keptInSecret(game: Game, open: CampaignState, play: Play): CampaignEvent[] {
  const keeper = play.seat.id;
  const events = play.events.filter(({ type }) => !KEPT_AS_THEY_ARE.includes(type));
  const division = events.some(({ type }) => type === 'game')
    ? divisionOf(game, open, play)
    : { table: [], moved: {} };
  const kept: CampaignEvent = { type: 'played-in-secret', keeper, events, ...division };
  const after = create(open, (draft) => apply(game, draft, kept));
  const stays =
    events.every(({ type }) => POSSIBLE_IN_SECRET.includes(type)) &&
    sceneOf(game, play.game) === sceneOf(game, open.game) &&
    game.cast(after.game).length === game.cast(open.game).length &&
    attempt(() => viewFor(game, after, seatOf(game, after, ONLOOKER))).ok;
  if (!stays) refuse('not-in-secret', 'That changes the game for everyone. Lower the screen first.');
  const told = play.events.filter((event) => !events.includes(event));
  // The other keepers may not know what this one did.
  return [
    kept,
    ...told,
    ...(after.game === open.game ? [] : clearSecretTables(game, open, after, '', keeper)),
  ];
}

function divisionOf(game: Game, open: CampaignState, play: Play): Division {
  const screen = screenOf(game, open, play.seat.id);
  const seen = castOf(game, open.game);
  const hidden = castOf(game, play.game).filter((id) => !seen.includes(id));
  const before = belongings(game.ownedBy, screen.game, screen.hidden);
  const moved = movedBetween(before, belongings(game.ownedBy, play.game, hidden));
  const table = Object.keys(game.tableOf(play.game));
  return { table, moved, ...(hidden.join() !== screen.hidden.join() && { hidden }) };
}
