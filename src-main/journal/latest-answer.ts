import type { CardId } from '@shared/cards';
import { plainText, SET_ASIDE, type ResultCard, type ShownResult } from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import type { OwnMeanings } from '@shared/own-cards';
import type { CampaignEvent } from '../engine/campaign/state';

/** A question whose card was enchanted leads with the answer that stands. Its other lines tell how it came about. */
export function withLatestAnswer(
  result: ShownResult,
  played: CampaignEvent[],
  own?: OwnMeanings,
): ShownResult {
  const changes = played
    .flatMap((event) => (event.type === 'played-in-secret' ? event.events : [event]))
    .filter((event) => event.type === 'card-read-as');
  if (result.kind !== 'question' || changes.length === 0) return result;
  const cards = result.cards.map((card) => {
    const readAs = changes.findLast((change) => change.card === card.id)?.readAs;
    return readAs ? { ...card, readAs, keywords: keywordsOf(readAs, own) } : card;
  });
  const answers = result.lines.filter(({ role }) => role === 'outcome');
  const rest = result.lines.filter(
    (line) => !answers.includes(line) && !cards.some(({ keywords }) => keywords === plainText(line.text)),
  );
  const answer = changes.findLast((change) => change.answer)?.answer;
  return { ...result, cards: ledBy(cards, answer), lines: [...answers.slice(-1), ...rest] };
}

/** Of several cards drawn for one question, another may now be the one to read. */
function ledBy(cards: ResultCard[], answer?: CardId): ResultCard[] {
  const [first, ...others] = cards;
  const read = others.find(({ id }) => id === answer);
  if (!first || !read) return cards;
  return [
    { ...read, label: undefined },
    ...others.map((card) => (card === read ? { ...first, label: SET_ASIDE } : card)),
  ];
}
