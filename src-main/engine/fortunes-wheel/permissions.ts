import type { FortunesView } from '@shared/fortunes-wheel/views';
import { holds, speaksFor, type Seat } from '../campaign/seats';
import { blowOf, canShrug } from './damage';
import { isIncapacitated } from './elements';
import { GROUP_PLAY } from './group-play';
import { isOn } from './options';
import type { Campaign } from './state';

/** What this seat can do now, and why not. */
export function permissions(
  campaign: Campaign,
  seat: Seat,
): Pick<FortunesView, 'payers' | 'healers' | 'whyNot'> {
  const held = campaign.game.characters.filter(({ id }) => holds(seat, id));
  // Enchanting a card that is down is an open choice too.
  const mayPay = campaign.game.action?.stage === 'settling' ? speaksFor : holds;
  const payers = campaign.game.characters
    .filter(({ id, fortune }) => fortune && mayPay(seat, id))
    .map(({ id }) => id);
  const healers = held
    .filter((each) => each.nature !== 'place' && !isIncapacitated(each))
    .map(({ id }) => id);
  const change = openChoice(campaign, seat);
  const pay = payers.length > 0 ? null : 'That needs a character with Fortune.';
  const act = campaign.game.creation ? 'Finish creating the character first.' : change;
  const enchant = isOn(campaign, 'enchanting')
    ? pay
    : 'Enchanting is turned off in this campaign’s settings.';
  const heal = healers.length > 0 ? null : 'Nobody is fit to try.';
  return { payers, healers, whyNot: { act, change, pay, enchant, heal } };
}

function openChoice(campaign: Campaign, seat: Seat): string | null {
  const { action } = campaign.game;
  const choosing = action?.stage === 'choosing';
  if (!choosing && !(action?.stage === 'settling' && canShrug(blowOf(campaign.game, action)))) return null;
  const turn = GROUP_PLAY.turn(campaign);
  if (turn && !speaksFor(seat, turn.character) && !seat.behindScreen)
    return `${turn.doing}. Wait for their choice.`;
  return choosing ? 'Choose a card first, or withdraw.' : 'First take or shrug off the damage.';
}
