import type { Hit } from '@shared/search';
import { folded } from '@shared/words';

const BEFORE = 50;
const LENGTH = 200;

/** The text round its first match, cut into what was found and what was not. `words` are already folded. */
export function excerptOf(whole: string, words: string[]): Hit['excerpt'] {
  const letters = [...whole.replace(/\s+/g, ' ')];
  // Folding changes lengths, so each folded unit remembers the letter that it came from.
  const pieces = letters.map(folded);
  const origins = pieces.flatMap((piece, index) => Array<number>(piece.length).fill(index));
  const within = pieces.join('');
  const found = new Set<number>();
  for (const word of words) {
    for (let at = within.indexOf(word); at >= 0; at = within.indexOf(word, at + word.length)) {
      for (const origin of origins.slice(at, at + word.length)) found.add(origin);
    }
  }
  const first = letters.findIndex((_, index) => found.has(index));
  const start =
    first <= BEFORE ? 0 : Math.max(letters.lastIndexOf(' ', first - BEFORE) + 1, first - 2 * BEFORE);
  const excerpt: Hit['excerpt'] = start > 0 ? [{ text: '…', found: false }] : [];
  letters.slice(start, start + LENGTH).forEach((letter, offset) => {
    const last = excerpt.at(-1);
    // An accent typed as a mark of its own goes with its letter.
    const isFound = pieces[start + offset] === '' ? !!last?.found : found.has(start + offset);
    if (last?.found === isFound) last.text += letter;
    else excerpt.push({ text: letter, found: isFound });
  });
  return start + LENGTH < letters.length ? [...excerpt, { text: '…', found: false }] : excerpt;
}
