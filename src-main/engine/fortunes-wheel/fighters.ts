import { areAllies, type Side } from '@shared/conflicts';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { characterIn } from './lookup';
import type { Campaign, Conflict, Fighter, FortunesPlay, FortunesState } from './state';

export const IN_CONFLICT = 'That must wait until the conflict is over.';

export function conflictIn(state: FortunesState): Conflict {
  return state.conflict ?? refuse('no-conflict', 'There is no conflict under way.');
}

export function fighterIn({ conflict }: FortunesState, character: string | null): Fighter | undefined {
  return conflict?.fighters.find((fighter) => fighter.character === character);
}

export function mustBeFighting(state: FortunesState, { id, name }: Character): Fighter {
  return fighterIn(state, id) ?? refuse('not-fighting', `${name} is not in a conflict.`);
}

export function changeFighter(play: FortunesPlay, character: string, changes: Partial<Fighter>): void {
  const conflict = conflictIn(play.game);
  const fighters = conflict.fighters.map((each) =>
    each.character === character ? { ...each, ...changes } : each,
  );
  play.emit({ type: 'conflict-set', conflict: { ...conflict, fighters } });
}

/** Once a conflict or a scene is over, Again must not take up its last quarrel. */
export function makePeace(play: FortunesPlay): void {
  const { conflict, lastAttempt } = play.game;
  if (conflict) play.emit({ type: 'conflict-set', conflict: null });
  if (lastAttempt && 'opposition' in lastAttempt && lastAttempt.opposition.kind === 'character')
    play.emit({ type: 'attempt-forgotten' });
}

export function sideOf(state: FortunesState, { character, side }: Pick<Fighter, 'character' | 'side'>): Side {
  return side ?? (characterIn(state, character).player ? 'party' : 'foes');
}

/** Those still in the conflict who are not on this fighter's side, in the order of play. */
export function rivalsOf(state: FortunesState, fighter: Fighter): string[] {
  const side = sideOf(state, fighter);
  return conflictIn(state)
    .fighters.filter((each) => each.character !== fighter.character && !areAllies(side, sideOf(state, each)))
    .map(({ character }) => character);
}

/** Nobody is left to fight. */
export function isWon(state: FortunesState): boolean {
  const [first] = conflictIn(state).fighters;
  return !first || rivalsOf(state, first).length === 0;
}

/** Someone outside the conflict has no turn to wait for, so they may do anything but strike into it. */
export function mustHaveTurn(state: FortunesState, actor: Character, target: string | null): void {
  const { conflict } = state;
  if (!conflict || conflict.turn === actor.id) return;
  if (fighterIn(state, actor.id))
    refuse('out-of-turn', `It is ${characterIn(state, conflict.turn).name}’s turn.`);
  if (fighterIn(state, target)) refuse('not-fighting', `${actor.name} must join the conflict first.`);
}

/** A screen has a table of its own, but hides nobody in the open game from the conflict there. */
export function isConflictOn({ game, open }: Campaign, character: string): boolean {
  if (game.creation?.character === character) return false;
  return Boolean(game.conflict ?? (open?.conflict && open.characters.some(({ id }) => id === character)));
}

/** During a conflict nothing is recovered or swapped. Shrugging is the only relief. */
export function mustBeAtPeace(campaign: Campaign, { id }: Character): void {
  if (isConflictOn(campaign, id)) refuse('in-conflict', IN_CONFLICT);
}
