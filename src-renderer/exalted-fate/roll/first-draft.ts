import type { Opposition, RollRequest, Side } from '@shared/exalted-fate/rolls';
import type { CharacterView } from '@shared/exalted-fate/views';

const USUAL_TARGET: Opposition = { kind: 'target', target: 10 };
export const USUAL_RESISTANCE: Opposition = { kind: 'resistance', dice: 3 };

/**
 * A guess at the roll that is wanted, for the player to change. A fight goes on against the same opponent, from either
 * side, and a target stays where it was.
 */
export function firstDraft(actor: Side, last: RollRequest | undefined, cast: CharacterView[]): RollRequest {
  const fresh: RollRequest = {
    purpose: '',
    actor,
    against: USUAL_TARGET,
    conflict: null,
    circumstances: [],
    spell: null,
  };
  if (last?.against.kind === 'target') return { ...fresh, against: last.against };
  if (last?.against.kind !== 'opponent' || !last.conflict || last.spell) return fresh;
  const sides = [last.actor, last.against];
  const own = sides.find(({ character }) => character === actor.character);
  const other = sides.find((side) => side !== own);
  const standing = cast.find(({ id }) => id === other?.character)?.traits.every(({ takenOut }) => !takenOut);
  if (!own || !other || !standing) return fresh;
  const against: Opposition = {
    kind: 'opponent',
    character: other.character,
    trait: other.trait,
    sources: [],
  };
  return { ...last, actor: { ...actor, trait: own.trait }, against };
}
