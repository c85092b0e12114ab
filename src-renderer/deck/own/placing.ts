import type { CardId } from '@shared/cards';
import type { Match } from './file-names';

const SURENESS: Record<Match['by'], number> = { name: 2, number: 1, run: 0 };

/** Where several files show one card: a full picture before a thumbnail, a name before a number, then the largest. */
export function bestOf<Picture extends { pixels: number }>(
  candidates: { picture: Picture; match: Match }[],
): Map<CardId, Picture> {
  const ranked = candidates.toSorted(
    (a, b) =>
      Number(a.match.lesser) - Number(b.match.lesser) ||
      SURENESS[b.match.by] - SURENESS[a.match.by] ||
      b.picture.pixels - a.picture.pixels,
  );
  const best = new Map<CardId, Picture>();
  for (const { picture, match } of ranked)
    if (match.card && !best.has(match.card)) best.set(match.card, picture);
  return best;
}
