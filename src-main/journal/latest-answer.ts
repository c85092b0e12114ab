import { plainText, type ShownResult } from '@shared/journal';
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
  return { ...result, cards, lines: [...answers.slice(-1), ...rest] };
}
