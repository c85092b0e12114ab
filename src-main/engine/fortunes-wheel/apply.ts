import type { Character, Fortune, LedgerLine } from '@shared/fortunes-wheel/sheets';
import { clone } from '@shared/plain-data';
import { put, toChange } from '../campaign/sharing';
import type { FortunesEvent, FortunesState } from './state';

/** Older lines are folded into the balance brought forward. The journal keeps them all. */
const LEDGER_LINES = 30;

export function apply(state: FortunesState, event: FortunesEvent): void {
  const named = ({ character }: { character: string }): Character =>
    toChange(state.characters, character, changeable);
  switch (event.type) {
    case 'character-added':
      return put(state.characters, event.character);
    case 'character-changed':
      Object.assign(named(event), event.changes);
      return;
    case 'character-removed':
      return remove(state.characters, event.character);
    case 'element-rated':
      named(event).elements[event.element] = event.rating;
      return;
    case 'energy-changed':
      present(named(event).elements[event.element]).energy = event.energy;
      return;
    case 'fortune-changed':
      return enter(present(named(event).fortune), event);
    case 'ceiling-changed':
      present(named(event).fortune).ceiling = event.ceiling;
      return;
    case 'item-set':
      return put(state.items, event.item);
    case 'item-removed':
      return remove(state.items, event.item);
    case 'distraction-set':
      return put(state.distractions, event.distraction);
    case 'distraction-lifted':
      return remove(state.distractions, event.distraction);
    case 'task-set':
      return put(state.tasks, event.task);
    case 'task-ended':
      return remove(state.tasks, event.task);
    case 'setting-changed':
      Object.assign(state.setting, event.changes);
      return;
    case 'creation-set':
      state.creation = event.creation;
      return;
    case 'action-begun':
      state.action = event.action;
      state.lastAttempt = event.action.attempt;
      return;
    case 'side-changed':
      Object.assign(present(state.action).sides[event.side], event.changes);
      return;
    case 'action-laid':
      state.action = { ...present(state.action), stage: 'settling', entry: event.entry };
      return;
    case 'action-settled':
      present(state.action).stage = 'settled';
      return;
    case 'conflict-set':
      state.conflict = event.conflict;
      return;
    case 'displayed':
      state.display = event.display;
      return;
    case 'table-cleared':
      state.action = null;
      state.display = null;
      return;
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}

export function thaw(state: FortunesState): void {
  state.characters = state.characters.map(changeable);
}

/** Skills, facets, equipment and the ledger's lines are only ever replaced whole, so the copy shares them. */
function changeable(character: Character): Character {
  const { elements, fortune } = character;
  return {
    ...character,
    elements: clone(elements),
    fortune: fortune && { ...fortune, ledger: [...fortune.ledger] },
  };
}

function enter(fortune: Fortune, { amount, reason }: LedgerLine): void {
  fortune.points += amount;
  fortune.ledger.push({ amount, reason });
  for (const line of fortune.ledger.splice(0, fortune.ledger.length - LEDGER_LINES)) {
    fortune.broughtForward += line.amount;
  }
}

function present<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error('An event names something that is not there');
  return value;
}

function remove(list: { id: string }[], id: string): void {
  list.splice(list.indexOf(present(list.find((each) => each.id === id))), 1);
}
