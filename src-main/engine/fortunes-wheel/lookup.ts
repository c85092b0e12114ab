import type { Character, Distraction, Edge, Item, Spell, Task } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { figure } from '@shared/words';
import { pick, type Member } from '../campaign/lists';
import { mustHold } from '../campaign/seats';
import type { FortunesPlay, FortunesState } from './state';

/** Every view holds all of them, so each list has a limit. */
const MOST_OF_EACH = 300;
export const MOST_CHARACTERS = 2_000;

const among = <Item extends Member>(list: Item[], id: string, what: string): Item =>
  pick(list, id, `That ${what}`, 'in the game');

export const characterIn = (state: FortunesState, id: string): Character =>
  among(state.characters, id, 'character');
export const itemIn = (state: FortunesState, id: string): Item => among(state.items, id, 'item');
export const edgeIn = (state: FortunesState, id: string): Edge => among(edgesIn(state), id, 'edge');
export const spellIn = (state: FortunesState, id: string): Spell => among(spellsIn(state), id, 'spell');
export const taskIn = (state: FortunesState, id: string): Task => among(state.tasks, id, 'task');
export const distractionIn = (state: FortunesState, id: string): Distraction =>
  among(state.distractions, id, 'distraction');

export const edgesIn = (state: FortunesState): Edge[] => state.items.filter((item) => item.kind === 'edge');
export const spellsIn = (state: FortunesState): Spell[] =>
  state.items.filter((item) => item.kind === 'spell');

export function placeIn(state: FortunesState, id: string): Character {
  const place = characterIn(state, id);
  return place.nature === 'place' ? place : refuse('not-a-place', `${place.name} is not a place.`);
}

/** A character whom the seat that gave this command may play. Anyone may help with one being created. */
export function heldCharacter(play: FortunesPlay, id: string): Character {
  const character = characterIn(play.game, id);
  if (play.game.creation?.character !== id) mustHold(play.seat, character);
  return character;
}

/** An item that lies in the scene, or whose owner this seat may play. */
export function heldItem(play: FortunesPlay, id: string): Item {
  const item = itemIn(play.game, id);
  if (item.owner !== null) heldCharacter(play, item.owner);
  return item;
}

export function mustHaveRoom(list: unknown[], what: string, most = MOST_OF_EACH): void {
  if (list.length >= most) {
    refuse('too-many', `There can be at most ${figure(most)} ${what}. Remove one first.`);
  }
}

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
