import type { Character, Fortune, LedgerLine } from '@shared/fortunes-wheel/sheets';
import { present, put, remove } from '../campaign/lists';
import type { FortunesEvent, FortunesState } from './state';

/** Older lines are folded into the balance brought forward. The journal keeps them all. */
const LEDGER_LINES = 30;

export function apply(state: FortunesState, event: FortunesEvent): void {
  const named = ({ character }: { character: string }): Character =>
    present(state.characters.find(({ id }) => id === character));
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
    case 'defended':
      state.defences[event.stance.character] = {
        ...state.defences[event.stance.character],
        [event.against]: event.stance,
      };
      return;
    case 'attempt-forgotten':
      state.lastAttempt = null;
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

function enter(fortune: Fortune, { amount, reason }: LedgerLine): void {
  fortune.points += amount;
  fortune.ledger.push({ amount, reason });
  for (const line of fortune.ledger.splice(0, fortune.ledger.length - LEDGER_LINES)) {
    fortune.broughtForward += line.amount;
  }
}
