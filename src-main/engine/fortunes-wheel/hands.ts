import type { Card } from '@shared/cards';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { say, who } from '../campaign/lines';
import { cardsAt, handOf } from '../chance/deck';
import { mustBeAtPeace } from './fighters';
import { characterIn } from './lookup';
import { report } from './report';
import type { Campaign, FortunesPlay } from './state';

const HAND_SIZE = 4;
/** Leaves enough of the deck to play with. */
const MOST_HANDS = 12;

export function handIn(campaign: Campaign, character: string): readonly Card[] {
  return cardsAt(campaign.deck, handOf(character));
}

export function mustHaveHandToSpare(campaign: Campaign): void {
  if (campaign.game.characters.filter(({ id }) => handIn(campaign, id).length > 0).length >= MOST_HANDS) {
    refuse('too-many-hands', `One deck serves at most ${MOST_HANDS} hands. Return someone’s hand first.`);
  }
}

/** A replacement enters on the right. */
export function fillHand(play: FortunesPlay, character: string): void {
  const purpose = `Into ${characterIn(play.game, character).name}’s hand`;
  while (handIn(play.campaign, character).length < HAND_SIZE) play.draw(handOf(character), { purpose });
}

export function dealHand(play: FortunesPlay, character: Character): void {
  if (handIn(play.campaign, character.id).length > 0)
    refuse('has-hand', `${character.name} already has a hand.`);
  mustHaveHandToSpare(play.campaign);
  fillHand(play, character.id);
}

export function returnHand(play: FortunesPlay, character: Character): void {
  mustBeAtPeace(play.campaign, character);
  if (handIn(play.campaign, character.id).length === 0) refuse('no-hand', `${character.name} has no hand.`);
  play.shuffle(handOf(character.id));
  report(play, say`${who(character)}’s hand goes back into the deck`);
}
