import { pick } from '../campaign/lists';
import { mustHold, type Seat } from '../campaign/seats';
import type { Character, ExaltedPlay, ExaltedState } from './state';

export { pick };

export function characterIn(state: ExaltedState, id: string): Character {
  return pick(state.characters, id, 'That character');
}

export function mustPlay(seat: Seat, { id, sheet }: Character): void {
  mustHold(seat, { id, name: sheet.name });
}

/** A character whom this seat may act for. */
export function played(play: ExaltedPlay, id: string): Character {
  const character = characterIn(play.game, id);
  mustPlay(play.seat, character);
  return character;
}
