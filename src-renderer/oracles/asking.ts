import { LIKELIHOODS, type Likelihood } from '@shared/oracle';

// The Oracles page and the forms under the table share what has been typed.
export { QUESTION_DRAFT } from '../campaign/asked';
export const SCENE_DRAFT = 'text:expected';

export const percent = (chance: number): string => `${chance * 100}%`;

export function stepped(from: Likelihood, by: number): Likelihood {
  return LIKELIHOODS[LIKELIHOODS.indexOf(from) + by] ?? from;
}

/** Takes ↑ and ↓, and gives null for any other key. */
export function likelihoodAfter(event: KeyboardEvent, from: Likelihood): Likelihood | null {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || event.shiftKey || event.ctrlKey || event.metaKey) return null;
  event.preventDefault();
  return stepped(from, by);
}
