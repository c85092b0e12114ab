import { cardName, type Card } from '@shared/cards';
import type { Attempt } from '@shared/fortunes-wheel/attempts';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { plainText, type Line, type ResultCard } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { mustBeHoldable } from '../campaign/held-hands';
import { fromSheets, remark } from '../campaign/lines';
import { putReadingAway } from '../campaign/oracle';
import { seesHand } from '../campaign/seats';
import { isHeld } from '../chance/deck';
import { frame, toRepeat } from './attempts';
import { cardValue } from './card-values';
import { payForCasting, readOn } from './casting';
import { addStranger } from './characters';
import { blowOf, canShrug } from './damage';
import { rememberDefence } from './defending';
import { drawIfUnknown, mustBeStanding, ratingOf } from './elements';
import { someoneCanEnchant } from './enchanting-cards';
import { changeFighter, fighterIn, mustHaveTurn } from './fighters';
import { fillHand, handIn } from './hands';
import { characterIn, heldCharacter, itemIn } from './lookup';
import { settle } from './settling';
import type { Action, Contender, FortunesPlay, FortunesState } from './state';
import { TABLE, takeTable } from './table';
import { chooserOf, isSure, nameOf, reckoning } from './totals';

const SIDES = [0, 1] as const;

export function declare(play: FortunesPlay, declared: Attempt): void {
  const actor = heldCharacter(play, declared.actor.character);
  mustBeStanding(actor);
  mustHaveTurn(play.game, actor, targetOf(play.game, declared));
  takeTable(play);
  const attempt = meetingStranger(play, declared);
  const action = frame(play.campaign, attempt);
  if (attempt.type === 'cast' && readOn(play, attempt)) return;
  play.label = plainText(action.title);
  play.emit({ type: 'action-begun', action });
  layCards(play);
}

function targetOf(state: FortunesState, attempt: Attempt): string | null {
  if (!('opposition' in attempt)) return null;
  const { opposition } = attempt;
  if (opposition.kind === 'edge') return itemIn(state, opposition.edge).owner;
  return opposition.kind === 'character' ? opposition.character : null;
}

export function again(play: FortunesPlay): void {
  declare(play, toRepeat(play.game) ?? refuse('nothing-to-repeat', 'There is no action to repeat.'));
}

/** A stranger joins the cast, so that the next action meets the same person. */
function meetingStranger(play: FortunesPlay, attempt: Attempt): Attempt {
  if (!('opposition' in attempt) || attempt.opposition.kind !== 'stranger') return attempt;
  const { name, element, modifier, card } = attempt.opposition;
  const character = addStranger(play, name).id;
  return {
    ...attempt,
    opposition: { kind: 'character', character, element, modifier, card, edges: [], ignoring: [] },
  };
}

function beingChosen({ action }: FortunesState): Action {
  return action?.stage === 'choosing' ? action : refuse('not-choosing', 'No action is waiting for a card.');
}

export function chooseCard(play: FortunesPlay, { card: id }: CommandOf<'choose-card'>): void {
  const action = beingChosen(play.game);
  const side = chooserOf(action);
  const { character, skill, source } = action.sides[side];
  const chooser = heldCharacter(play, character ?? '');
  putReadingAway(play);
  if (id === 'blind') {
    play.label = source === 'none' ? 'Resist with no card' : 'Draw blind';
    if (source === 'none') play.emit({ type: 'side-changed', side, changes: { undecided: false } });
    else drawBlind(play, side, action.sides[side]);
    return layCards(play);
  }
  if (isHeld(play.campaign.deck, chooser.id))
    refuse('not-in-hand', `${chooser.name}’s hand is held for real. Type the card that is played.`);
  if (!seesHand(play.seat, chooser.id))
    refuse('not-your-seat', `Only ${chooser.name}’s player can see that hand.`);
  const hand = handIn(play.campaign, chooser.id);
  const card =
    hand.find((each) => each.id === id) ??
    refuse('not-in-hand', `That card is not in ${chooser.name}’s hand.`);
  if (!skill) refuse('out-of-reach', 'Only a skill can play a card from the hand.');
  if (hand.indexOf(card) >= skill.points) {
    refuse(
      'out-of-reach',
      `${skill.name} ${skill.points} reaches only ${counted(skill.points, 'card')} from the left.`,
    );
  }
  playDealt(play, action, card, chooser.id);
}

/** The player says which card it is: one that they hold for real, or one of a hand that this seat is not shown. */
export function nameCard(play: FortunesPlay, { card, anyway }: CommandOf<'name-card'>): void {
  const action = beingChosen(play.game);
  const side = chooserOf(action);
  const { character, skill } = action.sides[side];
  const { id, name } = heldCharacter(play, character ?? '');
  if (!skill) refuse('out-of-reach', 'Only a skill can play a card from the hand.');
  if (play.isTrial) refuse('no-preview', 'A card cannot be tried ahead of playing it.');
  putReadingAway(play);
  if (!isHeld(play.campaign.deck, id)) {
    if (!seesHand(play.seat, id) && !play.seat.calls.includes(id))
      refuse('not-your-seat', `Only ${name}’s player can see that hand.`);
    // One refusal for both mistakes, so that it does not tell what lies beyond the skill's reach.
    const dealt =
      handIn(play.campaign, id)
        .slice(0, skill.points)
        .find((each) => each.id === card.id) ??
      refuse('not-in-hand', `That is not a card that ${name} can play with ${skill.name} ${skill.points}.`);
    return playDealt(play, action, dealt, id);
  }
  mustBeHoldable(play.campaign.deck, card.id, anyway);
  play.label = `${name} plays ${cardName(card.id)}, and draws another`;
  play.stockFor(1);
  play.layNamed(card, TABLE);
  const played = { card, value: cardValue(card.id, play.campaign), fromHand: true, named: true as const };
  play.emit({ type: 'side-changed', side, changes: { played } });
  layCards(play);
}

function playDealt(play: FortunesPlay, action: Action, card: Card, chooser: string): void {
  const side = chooserOf(action);
  play.label = `Play ${cardName(card.id)}`;
  play.move([card.id], TABLE);
  put(play, side, card, true);
  // A real replacement is typed in, which must not wait until the other side has the laptop.
  const next = action.sides[1];
  if (side === 0 && isAwaited(next) && !seesHand(play.seat, next.character ?? '')) fillHand(play, chooser);
  layCards(play);
}

export function withdraw(play: FortunesPlay): void {
  const action = beingChosen(play.game);
  heldCharacter(play, action.sides[0].character ?? '');
  // Otherwise a poor card could be thrown away for nothing.
  if (action.sides[0].played) refuse('card-down', 'A card is down, so it is too late to withdraw.');
  play.label = 'Withdraw the action';
  play.discard(TABLE);
  play.emit({ type: 'table-cleared' });
}

function put(play: FortunesPlay, side: 0 | 1, card: Card, fromHand: boolean): void {
  const played = { card, value: cardValue(card.id, play.campaign), fromHand };
  play.emit({ type: 'side-changed', side, changes: { played } });
}

function drawBlind(play: FortunesPlay, side: 0 | 1, { name, character }: Contender): void {
  put(play, side, play.draw(TABLE, { purpose: `${name || 'The opposition'} draws blind`, character }), false);
}

const isAwaited = ({ source, undecided }: Contender): boolean => source === 'hand' || undecided === true;

/** Draws all that can be drawn, and stops only for a choice. */
function layCards(play: FortunesPlay): void {
  const action = beingChosen(play.game);
  for (const side of SIDES) {
    const contender = action.sides[side];
    if (contender.base.value === null)
      play.emit({ type: 'side-changed', side, changes: { base: drawBase(play, contender) } });
    if (contender.played) continue;
    if (isAwaited(contender)) return;
    if (contender.source === 'deck') drawBlind(play, side, contender);
  }
  const { attempt, title, sides } = action;
  const costs = attempt.type === 'cast' ? payForCasting(play, attempt, isSure(action)) : [];
  const lines = [...costs, ...sides.flatMap(skillLine), ...reckoning(action)];
  play.emit({
    type: 'action-laid',
    entry: play.record({ kind: 'action', title, lines, cards: sides.flatMap(cardsOn) }),
  });
  replaceCards(play, action);
  rememberDefence(play, action);
  if (fighterIn(play.game, attempt.actor.character)) {
    changeFighter(play, attempt.actor.character, { reading: null, lastAttempt: attempt });
  }
  if (!canShrug(blowOf(play.game, action)) && !someoneCanEnchant(play.campaign)) settle(play, { shrug: 0 });
}

function drawBase(play: FortunesPlay, { base, character: id, element }: Contender): Contender['base'] {
  if (id && element) {
    const character = characterIn(play.game, id);
    const card = drawIfUnknown(play, character, element);
    return { ...base, card, value: ratingOf(character, element).energy };
  }
  const card = play.draw(TABLE, { purpose: `The opposition’s ${base.label}` });
  return { ...base, card, value: cardValue(card.id, play.campaign) };
}

function replaceCards(play: FortunesPlay, { sides }: Action): void {
  for (const { character, played } of sides) if (character && played?.fromHand) fillHand(play, character);
}

function skillLine(side: Contender): Line[] {
  const { skill, played } = side;
  if (!skill || !played?.fromHand) return [];
  const plays = (how: string): Line =>
    remark`${nameOf(side)} plays from the hand${how}${played.named ? ', and draws one card' : ''}.`;
  return [fromSheets([side.character], plays(` with ${skill.name} ${skill.points}`), plays('').text)];
}

function cardsOn({ name, base, played }: Contender): ResultCard[] {
  const label = name || 'The opposition';
  return [
    ...(base.card ? [{ ...base.card, label: `${label}’s ${base.label}` }] : []),
    ...(played ? [{ ...played.card, label }] : []),
  ];
}
