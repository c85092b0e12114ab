import { isPip, rankOf, suitOf, type Card, type CardId } from '@shared/cards';
import type { Line } from '@shared/journal';
import { LIKELIHOOD_DRAWS, LIKELIHOODS, type Likelihood } from '@shared/oracle';
import { asRead, type TableCard } from '@shared/table';
import { outcome, strong } from './lines';

export const MOST_DRAWN = 3;

/** With too few cards to be had, those that there are answer. */
export function cardsFor(likelihood: Likelihood, available: number): number {
  return Math.max(1, Math.min(LIKELIHOOD_DRAWS[likelihood].cards, available));
}

/** Each card falls either way up whichever it is, so only their number counts, and no unseen card is given away. */
export function chancesOfYes(available: number): Record<Likelihood, number> {
  const chanceOf = (likelihood: Likelihood): number => {
    const none = 0.5 ** cardsFor(likelihood, available);
    return LIKELIHOOD_DRAWS[likelihood].any === 'day' ? 1 - none : none;
  };
  return Object.fromEntries(LIKELIHOODS.map((each) => [each, chanceOf(each)])) as Record<Likelihood, number>;
}

/** The first card that agrees with the answer, which is the one to read. */
export function answering(cards: TableCard[], likelihood: Likelihood = 'even'): TableCard | undefined {
  return cards.find((card) => asRead(card).orientation === LIKELIHOOD_DRAWS[likelihood].any) ?? cards[0];
}

export function isCourt(id: CardId): boolean {
  return suitOf(id) !== null && !isPip(id);
}

/** "Yes", "No, but…" */
export function answerOf({ id, orientation }: Card, twists = false): string {
  const answer = orientation === 'day' ? 'Yes' : 'No';
  if (!twists) return answer;
  if (suitOf(id) === null) return `${answer}, and…`;
  if (isCourt(id)) return `${answer}. Someone is involved`;
  return rankOf(id) <= 3 ? `${answer}, but…` : answer;
}

export function answerLine(card: Card, twists?: boolean): Line {
  return outcome`${strong(answerOf(card, twists).replace(/(?<!…)$/, '.'))}`;
}
