import { cardName, type CardId } from '@shared/cards';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { DISCARDS, handOf, holderOf, isHeld, type Deck } from '../chance/deck';
import { consequence } from './lines';
import type { Play } from './play';
import { placeOf } from './real-table';

/** What the player must do with real cards when their hand is gathered. Ask before it is. */
export function puttingBack(play: Play, holder: string): Line[] {
  return isHeld(play.campaign.deck, holder)
    ? [consequence`Shuffle the four real cards back into your deck.`]
    : [];
}

/** Cards that will not be played again must not be kept out of the deck. */
export function gatherHand(play: Play, holder: string): void {
  if (isHeld(play.campaign.deck, holder)) play.emitForCampaign({ type: 'hand-held', holder, held: false });
  else if (play.cardsAt(handOf(holder)).length > 0) play.shuffle(handOf(holder));
}

/**
 * Refuses a card that is known to be elsewhere. Wheelhouse cannot help drawing cards that are in a real hand, so one
 * that it drew and has discarded is no reason to doubt the player.
 */
export function mustBeHoldable(deck: Deck, id: CardId, anyway: boolean): void {
  const place = placeOf(deck, id);
  if (place === null) return;
  const name = cardName(id);
  if (place === DISCARDS) {
    if (anyway || !deck.real.includes(id)) return;
    refuse('played-already', `${name} has been played since the last shuffle, and is among the discards.`);
  }
  const where = holderOf(place) ? 'in a hand, or face down' : 'on the table';
  refuse(
    'not-in-hand',
    `${name} is already ${where}. If you hold it too, set it aside and draw another in its place.`,
  );
}
