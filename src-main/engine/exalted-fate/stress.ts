import { MOST_POINTS } from '@shared/exalted-fate/commands';
import { TRAIT_TERMS, TRAITS, type Trait } from '@shared/exalted-fate/terms';
import type { Line } from '@shared/journal';
import { outcome, strong } from '../campaign/lines';
import { characterIn } from './lookup';
import type { Character, ExaltedPlay, ExaltedState, Roll } from './state';
import { downAs, isTakenOut, wouldTakeOut } from './traits';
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
  return { character: loser.character, trait, stress: Math.min(1 + whammies, MOST_POINTS.stress) };
}

/** "Oru takes 2 Body stress, and is taken out". The last part is foretold only from a sheet that may be read. */
export function stressText(
  state: ExaltedState,
  roll: Roll,
  mayRead: (sheet: string) => boolean = () => true,
): string | null {
  const due = stressDue(roll);
  if (!due) return null;
  const loser = characterIn(state, due.character);
  const falls = mayRead(loser.id) && !downAs(loser) && wouldTakeOut(loser, due.trait, due.stress);
  const out = falls ? ', and is taken out' : '';
  return `${loser.sheet.name} takes ${due.stress} ${TRAIT_TERMS[due.trait].name} stress${out}`;
}

/** House rule: one die clears from each Trait at the end of a scene. */
export function recover(play: ExaltedPlay, character: Character): Line[] {
  return TRAITS.flatMap((trait) =>
    setStress(play, character, trait, Math.max(character.stress[trait] - 1, 0)),
  );
}
