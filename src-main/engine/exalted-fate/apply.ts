import { put, toChange } from '../campaign/sharing';
import type { Character, CharacterEvent, ExaltedEvent, ExaltedState } from './state';

export function apply(state: ExaltedState, event: ExaltedEvent): void {
  switch (event.type) {
    case 'character-added':
      return put(state.characters, event.added);
    case 'character-removed':
      return remove(state.characters, [event.id]);
    case 'aspect-set':
      return put(state.aspects, event.aspect);
    case 'aspects-removed':
      return remove(state.aspects, event.ids);
    case 'conjured-set':
      return put(state.conjured, event.conjured);
    case 'conjured-dismissed':
      return remove(state.conjured, [event.id]);
    case 'round-set':
      state.round = event.round;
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
      return applyToCharacter(toChange(state.characters, event.character, changeable), event);
  }
}

export function thaw(state: ExaltedState): void {
  state.characters = state.characters.map(changeable);
}

/** A sheet, an effect or an experience is only ever replaced whole, so the copy shares them. */
function changeable(character: Character): Character {
  const { stress, effects, uses, experience, gains } = character;
  return {
    ...character,
    stress: { ...stress },
    effects: [...effects],
    uses: { ...uses },
    experience: [...experience],
    gains: { ...gains },
  };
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
      return remove(character.effects, event.ids);
    case 'experience-set':
      return put(character.experience, event.experience);
    case 'experience-spent':
      return remove(character.experience, event.ids);
    case 'unwritten-set':
      character.unwritten = event.session;
      return;
    case 'gain-set':
      character.gains[event.rating] = event.dice;
      return;
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}

function remove(list: { id: string }[], ids: string[]): void {
  list.splice(0, list.length, ...list.filter(({ id }) => !ids.includes(id)));
}
