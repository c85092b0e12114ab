import { cardTitle, ELEMENT_NAMES, ELEMENTS, rankOf } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { byElement, TOP_SCORE, USUAL_CEILING, type Character } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import { refuse } from '@shared/outcome';
import { asRead, type Slot } from '@shared/table';
import { counted } from '@shared/words';
import { remark, working } from '../campaign/lines';
import { putReadingAway } from '../campaign/oracle';
import { DISCARDS } from '../chance/deck';
import { cardValue } from './card-values';
import { addCharacter, introduce, startFortune } from './characters';
import { drawToPip } from './drawn-numbers';
import { isAtOdds, raised, ratingOf, scoresOf, turned } from './elements';
import { dealHand, mustHaveHandToSpare } from './hands';
import { characterIn } from './lookup';
import { cardsOf } from './report';
import { mustStillFit, skillLines } from './skills';
import type { Creation, FortunesPlay } from './state';
import { TABLE, takeTable } from './table';

const GIFT_PRICE = 10;
const MOST_BACKSTORY = 8;

export function ceilingAfter({ gifts }: Pick<Creation, 'gifts'>): number {
  return USUAL_CEILING - GIFT_PRICE * gifts;
}

export function createCharacter(play: FortunesPlay, command: CommandOf<'create-character'>): void {
  takeTable(play);
  if (command.player) mustHaveHandToSpare(play.campaign);
  const character = addCharacter(play, command);
  play.label = `Draw ${character.name}’s Elements`;
  play.shuffle(DISCARDS);
  for (const element of ELEMENTS) {
    const drawn = drawToPip(play, `${character.name}’s ${ELEMENT_NAMES[element]}`, character.id);
    const score = rankOf(drawn.card.id);
    play.emit({
      type: 'element-rated',
      character: character.id,
      element,
      rating: { score, energy: score, ...drawn },
    });
  }
  play.emit({ type: 'creation-set', creation: { character: character.id, rotation: 0, gifts: 0 } });
}

export function rotate(play: FortunesPlay, { direction }: CommandOf<'rotate'>): void {
  const { creation, character } = resume(play);
  const step = direction === 'clockwise' ? 1 : -1;
  const rotation = creation.rotation + step;
  if (Math.abs(rotation) >= ELEMENTS.length) {
    refuse('full-circle', 'A fourth step would come full circle. Turn the other way instead.');
  }
  play.label = `Rotate ${direction}`;
  const elements = byElement((element) => character.elements[turned(element, -step)]);
  play.emit({ type: 'character-changed', character: character.id, changes: { elements } });
  play.emit({ type: 'creation-set', creation: { ...creation, rotation } });
  mustStillFit(character);
}

/** Gifted but unlucky. */
export function gift(play: FortunesPlay, { element }: CommandOf<'gift'>): void {
  const { creation, character } = resume(play);
  const rating = ratingOf(character, element);
  const gifts = creation.gifts + 1;
  if (rating.score >= TOP_SCORE) refuse('top-score', `${ELEMENT_NAMES[element]} is already ${TOP_SCORE}.`);
  if (ceilingAfter({ gifts }) <= 0) refuse('no-ceiling', 'Another gift would take the Fortune ceiling to 0.');
  play.label = `Gifted in ${ELEMENT_NAMES[element]}`;
  play.emit({ type: 'element-rated', character: character.id, element, rating: raised(rating) });
  play.emit({ type: 'creation-set', creation: { ...creation, gifts } });
  mustStillFit(character);
}

/** Adds to an Element's story, and leaves its score alone. */
export function drawDetail(play: FortunesPlay, { element }: CommandOf<'draw-detail'>): void {
  const { character } = resume(play);
  const rating = ratingOf(character, element);
  if (rating.backstory.length >= MOST_BACKSTORY) {
    refuse('enough-detail', `An Element holds at most ${MOST_BACKSTORY} cards of backstory.`);
  }
  play.label = `Another card for ${ELEMENT_NAMES[element]}`;
  const backstory = [
    ...rating.backstory,
    play.draw(TABLE, { purpose: `More of ${character.name}’s story`, character: character.id }),
  ];
  play.emit({ type: 'element-rated', character: character.id, element, rating: { ...rating, backstory } });
}

export function finishCreation(play: FortunesPlay, command: CommandOf<'finish-creation'>): void {
  const { creation, character } = resume(play);
  const cards = cardsOf(compassOf(character).flatMap(withBackstoryApart));
  const lines = [working`${scoresOf(character)}`, ...adjustments(creation), ...skillLines(character)];
  // A gift is paid for out of the Fortune ceiling, so the gifted always have one.
  if (command.fortune || creation.gifts > 0) {
    const card = play.draw(TABLE, { purpose: `${character.name}’s Fortune`, character: character.id });
    cards.push({ ...card, label: 'Fortune' });
    lines.push(
      startFortune(play, character, cardValue(card.id, play.campaign), ceilingAfter(creation)),
      remark`Their luck: ${keywordsOf(card, play.campaign.meanings?.cards)}`,
    );
  }
  play.label = `Finish ${character.name}`;
  introduce(play, character, { cards, lines });
  play.emit({ type: 'creation-set', creation: null });
  play.shuffle(TABLE, DISCARDS);
  if (character.player) dealHand(play, character);
}

export function compassOf(character: Character): Slot[] {
  return ELEMENTS.map((element) => {
    const { score, card, backstory } = ratingOf(character, element);
    const slot = { id: element, label: `${ELEMENT_NAMES[element]} ${score}`, element };
    if (!card) return { ...slot, cards: [] };
    const caption = isAtOdds(character, element) ? `${cardTitle(asRead(card))}, at odds` : undefined;
    return { ...slot, cards: [...backstory, card], caption };
  });
}

/** Only the top card gives the score, so in a list the others must not seem to. It comes last, to lie on top in a book. */
function withBackstoryApart(slot: Slot): Slot[] {
  const behind = { ...slot, label: `Behind ${slot.label}`, cards: slot.cards.slice(0, -1) };
  return [behind, { ...slot, cards: slot.cards.slice(-1) }];
}

function adjustments(creation: Creation): Line[] {
  const { rotation, gifts } = creation;
  const lines: Line[] = [];
  const direction = rotation > 0 ? 'clockwise' : 'anticlockwise';
  if (rotation !== 0) lines.push(remark`Rotated ${counted(Math.abs(rotation), 'step')} ${direction}.`);
  if (gifts > 0) {
    lines.push(
      remark`Gifted but unlucky: ${counted(gifts, 'point')}, for a ceiling of ${ceilingAfter(creation)}.`,
    );
  }
  return lines;
}

function resume(play: FortunesPlay): { creation: Creation; character: Character } {
  const creation =
    play.game.creation ?? refuse('not-creating', 'That can only be done while creating a character.');
  putReadingAway(play);
  return { creation, character: characterIn(play.game, creation.character) };
}
