import type { Element } from '@shared/cards';
import type { Attempt, Opposition, Stance } from '@shared/fortunes-wheel/attempts';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { edgesToHand } from './edges';
import { isIncapacitated } from './elements';
import { conflictIn, fighterIn, rivalsOf } from './fighters';
import { characterIn, sameName } from './lookup';
import type { Fighter, FortunesState } from './state';

// What an attack or a defence starts from, and whom it goes for.

/** People and forces take a card to resist unless the table says otherwise. Places and things do not. */
export function resists({ nature }: Character): boolean {
  return nature === 'person' || nature === 'force';
}

/** Whether there is anything for a defender to choose. A minor character without a hand resists as they last did. */
export function hasChoice(state: FortunesState, character: Character, hasHand: boolean): boolean {
  if (isIncapacitated(character)) return false;
  const { id, player, skills, facets } = character;
  if (hasHand && skills.length > 0) return true;
  return player && (facets.length > 0 || edgesToHand(state, id).some(({ owner }) => owner));
}

/** Less whatever has left their sheet since. */
export function stillPossible<Some extends Omit<Stance, 'element'>>(
  state: FortunesState,
  stance: Some,
  element: Element,
): Some {
  const { id, skills, facets } = characterIn(state, stance.character);
  const known = (list: { name: string; element: Element }[], name = ''): string | undefined =>
    list.find((each) => each.element === element && sameName(each.name, name))?.name;
  const toHand = edgesToHand(state, id).map((edge) => edge.id);
  const edges = stance.edges.filter((edge) => toHand.includes(edge));
  return { ...stance, edges, skill: known(skills, stance.skill), facet: known(facets, stance.facet) };
}

/** Before they have shown a habit: their best skill, and the edge that they came to the conflict with. */
function firstStance(state: FortunesState, id: string, element: Element): Stance {
  const skills = characterIn(state, id).skills.filter((skill) => skill.element === element);
  const skill = skills.toSorted((one, other) => other.points - one.points)[0]?.name;
  const edge = fighterIn(state, id)?.edge;
  return { character: id, element, skill, edges: edge ? [edge] : [], ignoring: [], modifier: 0, card: true };
}

/** With an `element`, their last attack counts only if it used that one. */
export function usualAttack(state: FortunesState, id: string, element?: Element): Stance {
  const fighter = fighterIn(state, id);
  const last = fighter?.lastAttempt?.type === 'act' ? fighter.lastAttempt.actor : null;
  const stance =
    last && last.element === (element ?? last.element)
      ? { ...last, modifier: 0 }
      : firstStance(state, id, element ?? fighter?.element ?? 'earth');
  return stillPossible(state, stance, stance.element);
}

/** `fixed` says that they must resist with the Element that is attacked. */
export function usualDefence(state: FortunesState, id: string, against: Element, fixed = false): Stance {
  const last = state.defences[id]?.[against];
  if (!last || (fixed && last.element !== against))
    return { ...usualAttack(state, id, against), card: resists(characterIn(state, id)) };
  // One blind draw is no reason to hide the hand ever after, as a skilled defender may still draw blind.
  const skill = last.skill ?? firstStance(state, id, last.element).skill;
  return stillPossible(state, { ...last, skill, modifier: 0 }, last.element);
}

export function defenderIn(attempt: Attempt | null): Extract<Opposition, { kind: 'character' }> | undefined {
  return attempt && 'opposition' in attempt && attempt.opposition.kind === 'character'
    ? attempt.opposition
    : undefined;
}

/** The rival that they last went for, or else one who has gone for them, or else the least beset. */
export function usualTarget(state: FortunesState, fighter: Fighter): Fighter | undefined {
  const rivals = rivalsOf(state, fighter)
    .flatMap((id) => fighterIn(state, id) ?? [])
    .filter(({ character }) => !isIncapacitated(characterIn(state, character)));
  const beset = ({ character }: Fighter): number =>
    conflictIn(state).fighters.filter(({ lastAttempt }) => defenderIn(lastAttempt)?.character === character)
      .length;
  return (
    rivals.find(({ character }) => character === defenderIn(fighter.lastAttempt)?.character) ??
    rivals.find(({ lastAttempt }) => defenderIn(lastAttempt)?.character === fighter.character) ??
    rivals.toSorted((one, other) => beset(one) - beset(other))[0]
  );
}
