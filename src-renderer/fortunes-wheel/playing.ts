import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
import type { CharacterView } from '@shared/fortunes-wheel/views';
import type { Playing } from '../campaign/game-table';
import { handOf } from './hand';
import { figureText } from './words';

export function playingAs(character: CharacterView): Playing {
  const { id, name, fortune, elements } = character;
  const figures = ELEMENTS.flatMap((element) => {
    const rating = elements[element];
    return rating ? figureText(ELEMENT_NAMES[element], rating.energy, rating.score) : [];
  });
  return {
    id,
    name,
    points: fortune ? `Fortune ${fortune.points}` : '',
    figures: figures.join(' · '),
    hand: handOf(character),
    realHand: character.realHand,
  };
}
