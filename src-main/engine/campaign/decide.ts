import { current } from 'mutative';
import type { Command } from '@shared/commands';
import { parse } from '@shared/fields';
import type { Result } from '@shared/journal';
import { attempt, refuse, type Outcome } from '@shared/outcome';
import { behindScreen } from '@shared/seats';
import type { Cue } from '@shared/table';
import type { Preview } from '@shared/views';
import { decideAdventure } from './adventure/decide';
import { fireEvents } from './adventure/revealing';
import { askOpenly, askYesOrNo } from './asking';
import { gatherBands } from './bands';
import { bill } from './billing';
import { calledBy, lent, noteCall } from './calling';
import { arrive } from './character-files';
import type { Game } from './game';
import { decideGenerator } from './generators';
import { linesAsRead, linked } from './lines';
import { decideMap, isUnseen } from './maps/decide';
import { setOption } from './options';
import { addCard, drawOne, layWheel, putReadingAway } from './oracle';
import { decideOracle } from './oracle-commands';
import { setArt } from './own-deck';
import { setMeanings } from './own-meanings';
import { Play, type Circumstances } from './play';
import { decideTable } from './random-tables';
import { refillTable, rollDice, rollTable } from './rolls';
import { endScene, endSession, shuffleDiscards } from './scenes';
import { behind } from './screen';
import { arrangeSeats, endLoan, seatSuccessor } from './seating';
import { ONLY_LOOKING, seatOf, type Seat } from './seats';
import { clearSecretTables } from './secret-tables';
import { keepSecrets, keptInSecret } from './secrets';
import { decideStage, giveWay } from './stage';
import type { CampaignEvent, CampaignState } from './state';
import { keepNotebook, namedIn } from './topics';
import { concernsSecret, decideSubject, leaveTraces } from './world/decide';
import { isWithheld, keepSheetChanges, reachesWithheld } from './world/private-sheets';

export interface Decision {
  label: string;
  events: CampaignEvent[];
  cues: Cue[];
  openCues: Cue[];
  keeper?: string;
  format: 2;
}

/** Never changes `campaign`. Throws `Waiting` while it needs a real card or real dice. */
export function decide(
  game: Game,
  campaign: CampaignState,
  command: Command,
  circumstances: Circumstances,
): Outcome<Decision> {
  return attempt(() => {
    const play = begin(game, campaign, command, circumstances);
    follow(game, play, command);
    seatSuccessor(game, campaign, play);
    bill(game, play, command);
    const called = calledIn(game, campaign, circumstances.seat, command);
    if (called) noteCall(game, campaign, play, called);
    if (!play.seat.behindScreen && command.type !== 'map') fireEvents(game, play);
    if (play.events.length === 0) refuse('unchanged', 'That would change nothing.');
    gatherBands(play);
    leaveTraces(game, play);
    if (command.type === 'game' || command.type === 'end-session') keepSheetChanges(play);
    const { seat, label, events, cues, openCues } = play;
    const decision = { label: label ?? 'The last change', events, cues, openCues, format: 2 as const };
    if (command.type === 'map' && isUnseen(game, play, command.command))
      return { ...decision, keeper: seat.id };
    if (seat.behindScreen)
      return { ...decision, events: keptInSecret(game, campaign, play), openCues: [], keeper: seat.id };
    if (openCues.some(({ type }) => type !== 'shuffled')) endLoan(play);
    giveWay(play);
    if (events.some(({ type }) => type === 'game'))
      events.push(...clearSecretTables(game, campaign, current(play.campaign), decision.label));
    // An open command's cues tell of the open table, which a seat behind its screen is not looking at.
    return circumstances.seat.behindScreen ? { ...decision, cues: [] } : decision;
  });
}

/** Seating, revealing and the adventure are for all to see, even when they are done from behind a screen. */
function begin(game: Game, campaign: CampaignState, command: Command, circumstances: Circumstances): Play {
  const { seat } = circumstances;
  if (seat.role === 'onlooker') refuse('onlooker', ONLY_LOOKING);
  if (isSecret(game, campaign, command, seat))
    return new Play(game, behind(game, campaign, seat.id), {
      ...circumstances,
      seat: seat.behindScreen ? seat : seatOf(game, campaign, behindScreen(seat.id)),
    });
  return new Play(game, campaign, {
    ...circumstances,
    seat: seat.behindScreen
      ? seatOf(game, campaign, seat.id)
      : lent(seat, calledIn(game, campaign, seat, command)),
  });
}

function calledIn(game: Game, campaign: CampaignState, seat: Seat, command: Command): string | null {
  if (command.type !== 'game' || seat.calls.length === 0) return null;
  return calledBy(game, campaign, seat, parse(game.commands, command.command));
}

export function isSecret(game: Game, campaign: CampaignState, command: Command, seat: Seat): boolean {
  if (command.type === 'generator' && command.command.type === 'set-flavour') return false;
  const concerned = concernsSecret(game, campaign, command, seat);
  if (concerned !== null) return concerned;
  return seat.behindScreen && !['seating', 'secret', 'adventure', 'map', 'stage'].includes(command.type);
}

class NeedsChance extends Error {}

/** Tries a command without doing it. It stops at the first card or die, so it can never be a peek. */
export function preview(
  game: Game,
  campaign: CampaignState,
  command: Command,
  circumstances: Omit<Circumstances, 'chance' | 'entered' | 'fresh' | 'glimpses'>,
): Outcome<Preview> {
  const stop = (): never => {
    throw new NeedsChance();
  };
  return attempt(() => {
    // It would read out what lies ahead. For the same reason, a preview sets off no event.
    if (command.type === 'adventure')
      refuse('no-preview', 'An adventure cannot be tried ahead of playing it.');
    const play = begin(game, campaign, command, {
      ...circumstances,
      chance: { card: stop, face: stop },
      trial: true,
    });
    let needsChance = false;
    try {
      follow(game, play, command);
    } catch (error) {
      if (!(error instanceof NeedsChance)) throw error;
      needsChance = true;
    }
    if (reachesWithheld(game, campaign, play, command)) return { results: [], needsChance: true };
    const results = play.events.flatMap(resultsOf).map((result) => {
      const lines = result.lines && linesAsRead(result.lines, (id) => isWithheld(campaign, play.seat, id));
      return lines ? { ...result, lines } : result;
    });
    return { results, needsChance };
  });
}

function resultsOf(event: CampaignEvent): Result[] {
  if (event.type === 'amended') return [{ kind: 'change', title: [], ...event.addition }];
  return event.type === 'recorded' ? [event.result] : [];
}

function follow(game: Game, play: Play, command: Command): void {
  switch (command.type) {
    case 'ask': {
      game.clearTable(play);
      const question = linked(command.question, namedIn(game, play, command));
      return command.kind === 'open'
        ? askOpenly(play, question)
        : askYesOrNo(play, question, command.likelihood);
    }
    case 'oracle':
      return decideOracle(game, play, command.command);
    case 'generator':
      return decideGenerator(game, play, command.command);
    case 'draw':
      game.clearTable(play);
      return drawOne(play);
    case 'spread':
      game.clearTable(play);
      layWheel(play, command.subject, command.kind);
      return;
    case 'add-card':
      return addCard(play, command.slot);
    case 'put-away':
      if (!play.campaign.reading) refuse('no-reading', 'There is no reading on the table to put away.');
      play.label = 'Put the reading away';
      return putReadingAway(play);
    case 'shuffle':
      return shuffleDiscards(play);
    case 'end-scene':
      return endScene(game, play);
    case 'end-session':
      return endSession(game, play);
    case 'set-option':
      return setOption(play, game.options, command.option, command.value);
    case 'adventure':
      return decideAdventure(game, play, command.command);
    case 'import-character':
      return void arrive(game, play, command);
    case 'set-art':
      return setArt(play, command.art);
    case 'set-meanings':
      return setMeanings(play, command.meanings);
    case 'add-table':
    case 'replace-table':
    case 'rename-table':
    case 'delete-table':
      return decideTable(play, command);
    case 'roll-table':
      game.clearTable(play);
      return rollTable(play, command);
    case 'roll-dice':
      game.clearTable(play);
      return rollDice(play, command);
    case 'refill-table':
      return refillTable(play, command);
    case 'notebook':
      return keepNotebook(game, play, command.command);
    case 'subject':
      return decideSubject(game, play, command.command);
    case 'map':
      return decideMap(game, play, command.command);
    case 'stage':
      return decideStage(play, command.command);
    case 'seating':
      return arrangeSeats(game, play, command.command);
    case 'secret':
      return keepSecrets(game, play, command.command);
    case 'game':
      return game.decide(play, parse(game.commands, command.command));
  }
}
