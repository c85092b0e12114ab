import { refuse } from '@shared/outcome';
import { mustHold, type Seat } from '../campaign/seats';
import type { Character, ExaltedPlay, ExaltedState } from './state';

/** `what` is said of something that has gone, perhaps by an undo: "That Charm". */
export function pick<Item extends { id: string }>(list: Item[], id: string, what: string): Item {
  return list.find((item) => item.id === id) ?? refuse('gone', `${what} is no longer there.`);
}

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
