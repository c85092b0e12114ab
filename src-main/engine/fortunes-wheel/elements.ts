import { ELEMENT_NAMES, elementOf, ELEMENTS, rankOf, suitOf, type Card, type Element } from '@shared/cards';
import { signed, type Character, type Rating } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { asRead } from '@shared/table';
import { consequence, fromSheets, say, strong, who } from '../campaign/lines';
import { cardValue } from './card-values';
import type { Settings } from './options';
import type { FortunesPlay } from './state';
import { TABLE } from './table';

/** Counts round the Wheel, clockwise unless `steps` is below zero. */
export function turned(element: Element, steps: number): Element {
  return ELEMENTS.at((ELEMENTS.indexOf(element) + steps) % ELEMENTS.length) ?? element;
}

export function ratingOf(character: Character, element: Element): Rating {
  return (
    character.elements[element] ??
    refuse(
      'not-drawn',
      `${character.name}’s ${ELEMENT_NAMES[element]} has not been drawn yet. Draw or assign it on their sheet.`,
    )
  );
}

export function rate(
  play: FortunesPlay,
  character: Character,
  element: Element,
  score: number,
  card: Card | null = null,
): void {
  const rating = { score, energy: score, card, backstory: [] };
  play.emit({ type: 'element-rated', character: character.id, element, rating });
}

/** House rule: a minor character's Element is its card's full value, but the Fool gives 1 and not 0. */
export function minorScore(value: number): number {
  return Math.max(1, value);
}

export function scoreFrom(card: Card, settings: Settings): number {
  return minorScore(cardValue(card.id, settings));
}

/** Draws an Element that play has not needed until now. Gives the card, if one was drawn. */
export function drawIfUnknown(play: FortunesPlay, character: Character, element: Element): Card | null {
  if (character.elements[element]) return null;
  const card = play.draw(TABLE, {
    purpose: `${character.name}’s ${ELEMENT_NAMES[element]}`,
    character: character.id,
  });
  rate(play, character, element, scoreFrom(card, play.campaign), card);
  return card;
}

/** One point higher, and the Element's card steps up with it. */
export function raised(rating: Rating): Rating {
  const { score, energy, card } = rating;
  const read = card && asRead(card);
  const suit = read && suitOf(read.id);
  const steps = suit && rankOf(read.id) === score;
  return {
    ...rating,
    score: score + 1,
    energy: energy + 1,
    card:
      card && steps
        ? { ...card, readAs: { id: `${suit}-${score + 1}`, orientation: read.orientation } }
        : card,
  };
}

/** A card of the opposite suit suggests a conflict in the character. */
export function isAtOdds(character: Character, element: Element): boolean {
  const card = character.elements[element]?.card;
  return card ? elementOf(asRead(card).id) === turned(element, 2) : false;
}

export function isIncapacitated(character: Character): boolean {
  return ELEMENTS.some((element) => character.elements[element]?.energy === 0);
}

export function mustBeStanding(character: Character): void {
  if (isIncapacitated(character)) {
    refuse('incapacitated', `${character.name} is incapacitated, and needs healing or rest first.`);
  }
}

/** Energy stays between 0 and the score. */
export function changeEnergy(play: FortunesPlay, character: Character, element: Element, by: number): Line[] {
  const { score, energy: before } = ratingOf(character, element);
  const energy = Math.max(0, Math.min(score, before + by));
  if (energy === before) return [];
  play.emit({ type: 'energy-changed', character: character.id, element, energy });
  const change = fromSheets(
    [character.id],
    consequence`${who(character)}: ${ELEMENT_NAMES[element]} ${before} → ${energy}`,
    say`${who(character)}: ${ELEMENT_NAMES[element]} ${signed(by)}`,
  );
  return energy > 0 ? [change] : [change, consequence`${who(character)} is ${strong('incapacitated')}.`];
}

export function sumOfScores(character: Character): number {
  return ELEMENTS.reduce((sum, element) => sum + (character.elements[element]?.score ?? 0), 0);
}

/** "Fire 3 · Earth 8" */
export function scoresOf(character: Character): string {
  return ELEMENTS.flatMap((element) => {
    const rating = character.elements[element];
    return rating ? `${ELEMENT_NAMES[element]} ${rating.score}` : [];
  }).join(' · ');
}
