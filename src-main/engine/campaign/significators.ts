import { cardName, type Card } from '@shared/cards';
import type { Line } from '@shared/journal';
import type { Subject } from '@shared/subjects';
import { consequence, say, who } from './lines';
import type { Play } from './play';
import { subjectsFor } from './world/view';

/** Of those who share a card. */
const MOST_NAMED = 3;

/** Those whom this command's result may name. In the open that is no secret one, even for the GM. */
export function nameable({ rules, campaign, seat }: Play): Subject[] {
  return subjectsFor(rules, campaign, seat.behindScreen ? seat : null);
}

/** House rule: when the oracle turns up a subject's card, they touch the story again. */
export function returnLines(play: Play, cards: Card[]): Line[] {
  const subjects = nameable(play);
  return cards.flatMap(({ id }) => {
    const theirs = subjects.filter(({ card }) => card === id);
    if (theirs.length === 0) return [];
    const names = theirs.slice(0, MOST_NAMED).flatMap((each, at) => say`${at > 0 ? ', ' : ''}${who(each)}`);
    const more = theirs.length - MOST_NAMED;
    return consequence`Returning with ${cardName(id)}: ${names}${more > 0 ? ` and ${more} more` : ''}`;
  });
}
