import type { RollRequest } from '@shared/exalted-fate/rolls';
import { refuse } from '@shared/outcome';
import type { Game } from '../campaign/game';
import { putReadingAway } from '../campaign/oracle';
import { holds, speakersAt, type Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { settle } from './aftermath';
import { characterIn, played } from './lookup';
import { mustBeReady, mustFitTheTable, planRoll } from './plan';
import type { ExaltedPlay, ExaltedState } from './state';
import { downAs } from './traits';

/** Whether the opponent is played from another seat, which can be left to choose their dice. */
export function mayHandOver(
  game: Game,
  campaign: CampaignState<ExaltedState>,
  { against }: RollRequest,
  seat: Seat,
): boolean {
  if (against.kind !== 'opponent' || seat.behindScreen || campaign.game.handed) return false;
  const opponent = campaign.game.characters.find(({ id }) => id === against.character);
  return !!opponent && !downAs(opponent) && speakersAt(game, campaign)(against.character) !== seat.id;
}

/** Nobody spends another's FATE or Essence, so the opponent's seat chooses their dice and makes the roll. */
export function handOver(play: ExaltedPlay, asked: RollRequest): void {
  const { against } = asked;
  if (against.kind !== 'opponent')
    refuse('no-opponent', 'Only a roll against another character can be handed over.');
  if (play.campaign.style === 'solo' || play.seat.behindScreen)
    refuse('no-other-seat', 'No other seat can see this roll.');
  if (play.game.handed) refuse('busy', 'Another roll is waiting for an answer. Finish or withdraw it first.');
  settle(play);
  const plan = planRoll(play.game, { ...asked, against: { ...against, sources: [] } });
  mustFitTheTable(plan);
  mustBeReady(play.game, plan, play.seat);
  putReadingAway(play);
  if (play.game.roll || play.game.essenceRoll) play.emit({ type: 'table-cleared' });
  play.label = `Hand the roll to ${characterIn(play.game, against.character).sheet.name}`;
  play.emit({ type: 'handed-set', handed: { ...planRoll(play.game, asked).request, against } });
}

/** Either side may call it off. */
export function withdrawRoll(play: ExaltedPlay): void {
  const { actor, against } = play.game.handed ?? refuse('no-roll', 'No roll is waiting for an answer.');
  if (!holds(play.seat, against.character)) played(play, actor.character);
  play.label = 'Withdraw the roll';
  forgetHanded(play);
}

export function forgetHanded(play: ExaltedPlay): void {
  if (play.game.handed) play.emit({ type: 'handed-set', handed: null });
}
