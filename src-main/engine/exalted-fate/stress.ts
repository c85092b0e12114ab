import { TRAIT_TERMS, TRAITS, type Trait } from '@shared/exalted-fate/terms';
import type { Line } from '@shared/journal';
import { outcome, strong } from '../campaign/lines';
import type { Character, ExaltedPlay, Roll } from './state';
import { isTakenOut } from './traits';
import { verdictOf } from './whammies';
import { changed, named } from './wording';

export function setStress(play: ExaltedPlay, character: Character, trait: Trait, stress: number): Line[] {
  if (stress === character.stress[trait]) return [];
  const { name, atZero } = TRAIT_TERMS[trait];
  const lines = [changed(character, `${name} stress`, character.stress[trait], stress)];
  const wasOut = isTakenOut(character, trait);
  play.emit({ type: 'stress-set', character: character.id, trait, stress });
  if (isTakenOut(character, trait) === wasOut) return lines;
  const turn = wasOut ? `is no longer ${atZero}.` : `is taken out: ${atZero}.`;
  return [...lines, outcome`${named(character)} ${strong(turn)}`];
}

/** House rule: the loser of a conflict takes one stress die, and one for each Whammy. A spell never harms its caster. */
export function stressDue(roll: Roll): { character: string; trait: Trait; stress: number } | null {
  const { winner, whammies, negated } = verdictOf(roll);
  const trait = roll.request.conflict;
  const loser =
    winner === 'actor' ? roll.opposition : winner === 'opposition' && !roll.spell ? roll.actor : 0;
  if (!trait || negated || typeof loser === 'number' || !loser.character) return null;
  return { character: loser.character, trait, stress: 1 + whammies };
}

/** House rule: one die clears from each Trait at the end of a scene. */
export function recover(play: ExaltedPlay, character: Character): Line[] {
  return TRAITS.flatMap((trait) =>
    setStress(play, character, trait, Math.max(character.stress[trait] - 1, 0)),
  );
}
