import type { Card } from '@shared/cards';
import { leavesOf, type Prose } from '@shared/prose';
import type { Book } from './book';

/** Every picture of the player's own, and every card, that a writer may ask for. */
export function picturesIn(book: Book): { pictures: Set<string>; cards: Card[] } {
  const pictures = new Set<string>();
  const cards: Card[] = [];
  const add = (name?: string | null): unknown => name && pictures.add(name);
  const read = (prose: Prose): void => {
    for (const block of leavesOf(prose)) if (block.type === 'picture') add(block.attrs.picture);
  };
  for (const { body, result } of book.chapters.flatMap(({ passages }) => passages)) {
    read(body);
    cards.push(...(result?.cards ?? []));
  }
  for (const { portrait, scores } of book.sheets) {
    add(portrait);
    cards.push(...scores.flatMap(({ card }) => card ?? []));
  }
  for (const { notes } of book.subjects.values()) read(notes);
  for (const { picture, card } of [...book.cast, ...book.plates.flatMap((plate) => plate.cards)]) {
    add(picture);
    if (card) cards.push(typeof card === 'string' ? { id: card, orientation: 'day' } : card);
  }
  const { cover } = book.edition;
  if ('card' in cover) cards.push({ id: cover.card, orientation: 'day' });
  else add(cover.picture);
  return { pictures, cards };
}
