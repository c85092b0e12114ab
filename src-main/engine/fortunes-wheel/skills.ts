import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { signed, TOP_SCORE, type Character, type Facet } from '@shared/fortunes-wheel/sheets';
import type { Line, Span } from '@shared/journal';
import { plainText } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, say, who } from '../campaign/lines';
import { ratingOf } from './elements';
import { heldCharacter, sameName } from './lookup';
import type { FortunesPlay } from './state';
import { report } from './table';

export function unspentSkillPoints(character: Character, element: Element): number {
  const skills = character.skills.filter((skill) => skill.element === element);
  return skills.reduce((left, skill) => left - skill.points, character.elements[element]?.score ?? 0);
}

/** No points takes the skill away. */
export function setSkill(play: FortunesPlay, command: CommandOf<'set-skill'>): void {
  const { element, points } = command;
  const character = heldCharacter(play, command.character);
  ratingOf(character, element);
  const known = character.skills.find(
    (skill) => skill.element === element && sameName(skill.name, command.name),
  );
  const extra = points - (known?.points ?? 0);
  const left = Math.max(0, unspentSkillPoints(character, element));
  if (extra === 0) refuse('unchanged', 'That would change nothing.');
  if (extra > left) {
    refuse(
      'over-budget',
      `${character.name} has ${counted(left, 'point')} of ${ELEMENT_NAMES[element]} left for skills.`,
    );
  }
  const skill = { name: known?.name ?? command.name, element, points };
  const skills = known
    ? character.skills.map((each) => (each === known ? skill : each))
    : [...character.skills, skill];
  const changes = { skills: skills.filter((each) => each.points > 0) };
  play.emit({ type: 'character-changed', character: character.id, changes });
  const named = `${skill.name} (${ELEMENT_NAMES[element]})`;
  reportOnceCreated(play, character, say`${who(character)}: ${named} ${points - extra} → ${points}`);
}

/** Strong but clumsy. */
export function setFacets(play: FortunesPlay, command: CommandOf<'set-facets'>): void {
  const { element } = command;
  const character = heldCharacter(play, command.character);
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

/** Changing the scores must not leave skills or facets that could not have been chosen. */
export function mustStillFit(character: Character): void {
  for (const facet of character.facets) mustFit(character, facet);
  const over = ELEMENTS.find((element) => unspentSkillPoints(character, element) < 0);
  if (over) {
    refuse(
      'over-budget',
      `That leaves too little ${ELEMENT_NAMES[over]} for the skills chosen. Lower them first.`,
    );
  }
}

/** House rule: a facet leaves the score within 1 to 10. */
function mustFit(character: Character, { name, element, modifier }: Facet): void {
  const score = ratingOf(character, element).score + modifier;
  if (score < 1 || (modifier > 0 && score > TOP_SCORE)) {
    refuse('facet-out-of-range', `${name} would be ${score}, and a facet must stay from 1 to ${TOP_SCORE}.`);
  }
}

function facetsText(facets: Facet[]): string {
  return facets.map(({ name, modifier }) => `${name} ${signed(modifier)}`).join(', ');
}

export function skillLines(character: Character): Line[] {
  const skills = ELEMENTS.flatMap((element) => {
    const known = character.skills.filter((skill) => skill.element === element);
    const text = known.map(({ name, points }) => `${name} ${points}`).join(', ');
    return text ? consequence`${ELEMENT_NAMES[element]} skills: ${text}` : [];
  });
  const facets = facetsText(character.facets);
  return facets ? [...skills, consequence`Strong but clumsy: ${facets}`] : skills;
}

/** A new character gets one journal entry, when they are finished. */
function reportOnceCreated(play: FortunesPlay, character: Character, title: Span[]): void {
  if (play.game.creation?.character === character.id) play.label = plainText(title);
  else report(play, title);
}
