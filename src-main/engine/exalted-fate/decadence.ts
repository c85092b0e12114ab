import type { Side } from '@shared/exalted-fate/rolls';
import { refuse } from '@shared/outcome';
import { say } from '../campaign/lines';
import { begin } from './effects';
import type { Part } from './parts';
import type { Character, Effect, ExaltedPlay, ExaltedState } from './state';
import { usesOf } from './uses';
import { named } from './wording';

const wonBy = ({ effects }: Character): Extract<Effect, { kind: 'decadence' }> | undefined =>
  effects.find((effect) => effect.kind === 'decadence');

export function decadenceRolledBy(state: ExaltedState): Character | undefined {
  return state.characters.find((character) => usesOf(character, 'decadence') > 0);
}

/** Whoever has won or rolled the die, which keeps it from everyone else. */
export function decadenceHolders(state: ExaltedState): Character[] {
  return state.characters.filter((each) => usesOf(each, 'decadence') > 0 || wonBy(each));
}

export function decadencePart(state: ExaltedState, roller: Character, own: boolean): Part {
  const taker = decadenceRolledBy(state) ?? state.characters.find((each) => each !== roller && wonBy(each));
  if (taker) refuse('decadence-taken', `The Decadence die has gone to ${taker.sheet.name} this round.`);
  return {
    name: own ? 'Own decadence' : 'Decadence',
    decadence: true,
    plus: Number(own),
    price: { use: 'decadence' },
  };
}

/** The winner of the contest need not ask for the die: it joins their next roll. */
export function wonDecadenceParts(state: ExaltedState, roller: Character, { sources }: Side): Part[] {
  const won = wonBy(roller);
  if (!won || decadenceRolledBy(state) || sources.some(({ kind }) => kind === 'decadence')) return [];
  return [decadencePart(state, roller, won.own)];
}

/** Until it is rolled, a more decadent detail can still take it away. */
export function winDecadence(play: ExaltedPlay, winner: Character, own: boolean): void {
  for (const character of play.game.characters) {
    const earlier = wonBy(character);
    if (earlier) play.emit({ type: 'effects-ended', character: character.id, ids: [earlier.id] });
  }
  const { name } = decadencePart(play.game, winner, own);
  begin(play, winner, { kind: 'decadence', name, own, until: 'round' });
  const why = own ? ', for their own decadence' : '';
  play.record({ kind: 'change', title: say`${named(winner)} wins the Decadence die${why}` });
}
