import coins from '@resources/meanings/coins.json';
import cups from '@resources/meanings/cups.json';
import majors from '@resources/meanings/majors.json';
import swords from '@resources/meanings/swords.json';
import wands from '@resources/meanings/wands.json';
import type { Card, CardId, Orientation } from './cards';
import type { OwnMeanings } from './own-cards';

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

/** A player's own list can be long. Away from the card reader, only its start is shown. */
const AT_A_GLANCE = 5;

export function meaningOf(card: Card, own?: OwnMeanings): Meaning {
  const meanings = MEANINGS[card.id];
  // The id type admits any number, so an id from outside the deck can get this far.
  if (!meanings) throw new RangeError(`The deck has no card "${card.id}".`);
  const standard = meanings[card.orientation];
  const { keywords = [], text = '' } = own?.[card.id]?.[card.orientation] ?? {};
  return { keywords: keywords.length > 0 ? keywords : standard.keywords, text: text || standard.text };
}

/** "rest · retreat · a vigil" */
export function keywordsOf(card: Card, own?: OwnMeanings): string {
  return meaningOf(card, own).keywords.slice(0, AT_A_GLANCE).join(' · ');
}
