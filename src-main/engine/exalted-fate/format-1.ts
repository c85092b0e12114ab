import { remove } from '../campaign/lists';
import { fightersAfter } from './conflict';
import type { ExaltedEvent, ExaltedState } from './state';

/** Format 1 counted rounds but had no sides. No recorded outcome depends on them, so they may follow today's rule. */
export function inferSides(state: ExaltedState, event: ExaltedEvent): void {
  if (event.type === 'round-set')
    state.fighters = event.round === null ? [] : state.fighters.map((each) => ({ ...each, acted: false }));
  else if (event.type === 'rolled' && state.round !== null)
    state.fighters = fightersAfter(state, event.roll.request);
  else if (event.type === 'character-removed') remove(state.fighters, event.id);
}
