import coins from '@resources/meanings/coins.json';
import cups from '@resources/meanings/cups.json';
import majors from '@resources/meanings/majors.json';
import swords from '@resources/meanings/swords.json';
import wands from '@resources/meanings/wands.json';
import type { Card, CardId, Orientation } from './cards';

/** A prompt for the story: three keywords to glance at, and a sentence or two to build on. */
export interface Meaning {
  keywords: string[];
  text: string;
}

const MEANINGS: Record<CardId, Record<Orientation, Meaning>> = {
  ...majors,
  ...wands,
  ...coins,
  ...cups,
  ...swords,
};

export function meaningOf(card: Card): Meaning {
  const meanings = MEANINGS[card.id];
  // The id type admits any number, so an id from outside the deck can get this far.
  if (!meanings) throw new RangeError(`The deck has no card "${card.id}".`);
  return meanings[card.orientation];
}
