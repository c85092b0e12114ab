import { ELEMENT_NAMES } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { signed, TOP_SCORE, type Character, type Facet } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { say, who } from '../campaign/lines';
import { ratingOf } from './elements';
import { mustBeAtPeace } from './fighters';
import { heldCharacter, sameName } from './lookup';
import { reportOnceCreated } from './report';
import type { FortunesPlay } from './state';

/** Strong but clumsy. */
export function setFacets(play: FortunesPlay, command: CommandOf<'set-facets'>): void {
  const { element } = command;
  const character = heldCharacter(play, command.character);
  mustBeAtPeace(play.campaign, character);
  const chosen = command.facets.map((facet): Facet => ({ ...facet, element }));
  const sum = chosen.reduce((total, facet) => total + facet.modifier, 0);
  if (sum !== 0) refuse('unbalanced', `Facets must add up to 0, and these add up to ${signed(sum)}.`);
  for (const facet of chosen) {
    if (facet.modifier === 0) refuse('idle-facet', `Raise or lower ${facet.name}, or leave it out.`);
    if (chosen.some((other) => other !== facet && sameName(other.name, facet.name))) {
      refuse('same-facet', `${facet.name} is named twice.`);
    }
    mustFit(character, facet);
  }
  const others = character.facets.filter((facet) => facet.element !== element);
  if (chosen.length === 0 && others.length === character.facets.length)
    refuse('unchanged', 'Name the facets first.');
  play.emit({
    type: 'character-changed',
    character: character.id,
    changes: { facets: [...others, ...chosen] },
  });
  const title = say`${who(character)}’s ${ELEMENT_NAMES[element]}: ${facetsText(chosen) || 'no facets'}`;
  reportOnceCreated(play, character, title);
}

/** House rule: a facet leaves the score within 1 to 10. */
export function facetFits(score: number, modifier: number): boolean {
  return score + modifier >= 1 && (modifier <= 0 || score + modifier <= TOP_SCORE);
}

export function mustFit(character: Character, { name, element, modifier }: Facet): void {
  const { score } = ratingOf(character, element);
  if (!facetFits(score, modifier)) {
    refuse(
      'facet-out-of-range',
      `${name} would be ${score + modifier}, and a facet must stay from 1 to ${TOP_SCORE}.`,
    );
  }
}

export function facetsText(facets: Facet[]): string {
  return facets.map(({ name, modifier }) => `${name} ${signed(modifier)}`).join(', ');
}
