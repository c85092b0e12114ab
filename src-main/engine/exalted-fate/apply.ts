import { present, put, remove } from '../campaign/lists';
import type { Character, CharacterEvent, ExaltedEvent, ExaltedState } from './state';

export function apply(state: ExaltedState, event: ExaltedEvent): void {
  switch (event.type) {
    case 'character-added':
      return put(state.characters, event.added);
    case 'character-removed':
      return remove(state.characters, event.id);
    case 'aspect-set':
      return put(state.aspects, event.aspect);
    case 'aspects-removed':
      return remove(state.aspects, ...event.ids);
    case 'conjured-set':
      return put(state.conjured, event.conjured);
    case 'conjured-dismissed':
      return remove(state.conjured, event.id);
    case 'round-set':
      state.round = event.round;
      return;
    case 'fighters-set':
      state.fighters = event.fighters;
      return;
    case 'opposition-remembered':
      state.lastOpposition = event.opposition;
      return;
    case 'rolled':
      state.roll = event.roll;
      state.lastRoll = event.roll.request;
      state.essenceRoll = null;
      return;
    case 'roll-changed':
      if (!state.roll) throw new Error('There is no roll to change');
      Object.assign(state.roll, event.change);
      return;
    case 'handed-set':
      state.handed = event.handed;
      return;
    case 'essence-rolled':
      state.roll = null;
      state.essenceRoll = event.thrown;
      return;
    case 'table-cleared':
      state.roll = state.essenceRoll = null;
      return;
    case 'last-roll-forgotten':
      state.lastRoll = null;
      return;
    default:
      return applyToCharacter(present(state.characters.find(({ id }) => id === event.character)), event);
  }
}

function applyToCharacter(character: Character, event: CharacterEvent): void {
  switch (event.type) {
    case 'sheet-written':
      character.sheet = event.sheet;
      return;
    case 'fate-set':
      character.fate = event.fate;
      return;
    case 'essence-set':
      character.essence = event.essence;
      return;
    case 'stress-set':
      character.stress[event.trait] = event.stress;
      return;
    case 'uses-set':
      character.uses[event.use] = event.count;
      return;
    case 'effect-set':
      return put(character.effects, event.effect);
    case 'effects-ended':
      return remove(character.effects, ...event.ids);
    case 'experience-set':
      return put(character.experience, event.experience);
    case 'experience-spent':
      return remove(character.experience, ...event.ids);
    case 'unwritten-set':
      character.unwritten = event.session;
      return;
    case 'habits-set':
      character.habits = event.habits;
      return;
    case 'aspects-marked':
      (character.marks ??= {})[event.mark] = event.ids;
      return;
    case 'gain-set':
      character.gains[event.rating] = event.dice;
      return;
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}
