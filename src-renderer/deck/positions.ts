import type { Element } from '@shared/cards';
import type { Slot } from '@shared/table';

const BY_LABEL: Record<string, string> = {
  Known: 'what is in plain sight, and what everyone would tell you.',
  Future: 'where things are heading if nothing turns them aside.',
  Hidden: 'what is concealed, denied or not yet noticed.',
  Past: 'what happened before, and how it led here.',
  'The place': 'the place itself: its size, its state and how it feels to stand in.',
  Secrets: 'what the place hides from a passer-by.',
  History: 'what the place has been, and what it remembers.',
};

const BY_ELEMENT: Record<Element, string> = {
  fire: 'will, temper and invention, and whatever is plain to see.',
  earth: 'body and means, and what is growing out of the present.',
  water: 'feeling and instinct, and whatever is kept out of sight.',
  air: 'wits and learning, and the choices that led here.',
};

/** What a card speaks of in this position, as the end of a sentence. */
export function positionMeaning({ label, element }: Pick<Slot, 'label' | 'element'>): string | null {
  if (!element) return null;
  return Object.hasOwn(BY_LABEL, label) ? (BY_LABEL[label] ?? null) : BY_ELEMENT[element];
}
