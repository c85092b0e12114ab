import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Character } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, say, who } from '../campaign/lines';
import { ratingOf } from './elements';
import { facetsText, mustFit } from './facets';
import { mustBeAtPeace } from './fighters';
import { heldCharacter, sameName } from './lookup';
import { reportOnceCreated } from './report';
import type { FortunesPlay } from './state';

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
  if (extra < 0) mustBeAtPeace(play.campaign, character);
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

export function skillLines(character: Character): Line[] {
  const skills = ELEMENTS.flatMap((element) => {
    const known = character.skills.filter((skill) => skill.element === element);
    const text = known.map(({ name, points }) => `${name} ${points}`).join(', ');
    return text ? consequence`${ELEMENT_NAMES[element]} skills: ${text}` : [];
  });
  const facets = facetsText(character.facets);
  return facets ? [...skills, consequence`Strong but clumsy: ${facets}`] : skills;
}
