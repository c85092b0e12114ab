import type { Card } from '@shared/cards';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { gatherHand, puttingBack } from '../campaign/held-hands';
import { consequence, say, who } from '../campaign/lines';
import { isAnyReal, realFor } from '../campaign/real-table';
import { cardsAt, HAND_SIZE, handOf, isHeld } from '../chance/deck';
import { isConflictOn, mustBeAtPeace } from './fighters';
import { characterIn } from './lookup';
import { report } from './report';
import type { Campaign, FortunesEvent, FortunesPlay, FortunesState } from './state';

/** Leaves enough of the deck to play with. */
const MOST_HANDS = 12;

/** The cards that Wheelhouse dealt. It knows none of a hand that is held for real. */
export function handIn(campaign: Campaign, character: string): readonly Card[] {
  return cardsAt(campaign.deck, handOf(character));
}

export function hasHand(campaign: Campaign, character: string): boolean {
  return isHeld(campaign.deck, character) || handIn(campaign, character).length > 0;
}

export function mustHaveHandToSpare(campaign: Campaign): void {
  if (campaign.game.characters.filter(({ id }) => hasHand(campaign, id)).length >= MOST_HANDS) {
    refuse('too-many-hands', `One deck serves at most ${MOST_HANDS} hands. Return someone’s hand first.`);
  }
}

/** A replacement enters on the right. Whoever holds their hand for real draws their own. */
export function fillHand(play: FortunesPlay, character: string): void {
  if (isHeld(play.campaign.deck, character)) return;
  const purpose = `Into ${characterIn(play.game, character).name}’s hand`;
  while (handIn(play.campaign, character).length < HAND_SIZE) play.draw(handOf(character), { purpose });
}

/** Behind a screen there is another deck, and Wheelhouse deals from that. */
function isToBeHeld(play: FortunesPlay, { id, player }: Character): boolean {
  return player && !play.seat.behindScreen && realFor(play.campaign, play.seatFor(id)).hands === true;
}

export function dealHand(play: FortunesPlay, character: Character): void {
  if (hasHand(play.campaign, character.id)) refuse('has-hand', `${character.name} already has a hand.`);
  mustHaveHandToSpare(play.campaign);
  if (!isToBeHeld(play, character)) return fillHand(play, character.id);
  const first = play.stockFor(HAND_SIZE) ? 'Shuffle the discards back, then draw' : 'Draw';
  play.emitForCampaign({ type: 'hand-held', holder: character.id, held: true });
  report(play, say`${who(character)} holds a real hand`, [
    consequence`${first} four cards, and keep them in that order from the left.`,
  ]);
}

export function returnHand(play: FortunesPlay, character: Character): void {
  mustBeAtPeace(play.campaign, character);
  if (!hasHand(play.campaign, character.id)) refuse('no-hand', `${character.name} has no hand.`);
  const lines = puttingBack(play, character.id);
  gatherHand(play, character.id);
  report(play, say`${who(character)}’s hand goes back into the deck`, lines);
}

/** Nobody has yet seen a hand that was dealt in this same step. */
function hasJustCome({ events }: FortunesPlay, id: string): boolean {
  const own = events.flatMap((each) => (each.type === 'game' ? (each.event as FortunesEvent) : []));
  return own.some((event) => event.type === 'character-added' && event.character.id === id);
}

/** Deals afresh each hand that is not kept as its seat now wants. */
export function rehand(play: FortunesPlay): void {
  const { campaign } = play;
  if (!campaign.deck.held?.length && !isAnyReal(campaign, 'hands')) return;
  for (const character of play.game.characters) {
    const { id, name } = character;
    if (!hasHand(campaign, id) || isHeld(campaign.deck, id) === isToBeHeld(play, character)) continue;
    if (isConflictOn(campaign, id) && !hasJustCome(play, id))
      refuse(
        'in-conflict',
        `That would deal ${name} a new hand, so it must wait until the conflict is over.`,
      );
    const { action } = play.game;
    if (action?.stage === 'choosing' && action.sides.some((side) => side.character === id && side.played))
      refuse('card-down', `${name} has a card down. Finish the action first.`);
    const lines = puttingBack(play, character.id);
    gatherHand(play, id);
    if (lines.length > 0) report(play, say`${who(character)} is dealt a hand by Wheelhouse`, lines);
    dealHand(play, character);
  }
}

/** Those who have played a real card in the action on the table, and so have one to draw. */
export function drawing({ action }: FortunesState): string[] {
  return (action?.sides ?? []).flatMap(({ name, played }) => (played?.named ? name : []));
}
