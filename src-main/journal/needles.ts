/** UTF-8, a byte to a character. One curly quote would otherwise double the room that an entry's words take. */
export function compact(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** A word, cut before its rarest letter. Looking for the tail first makes far fewer false starts. */
interface Needle {
  head: string;
  tail: string;
}

/** Commonest first. The first two start most letters of Cyrillic, and anything else counts as rare. */
const LETTERS = '\xd0\xd1etaoinsrhldcumfwgpybvkxjqz';

const rarity = (text: string): number => LETTERS.indexOf(text.charAt(0)) + 1 || LETTERS.length;

/** The likeliest to rule an entry out comes first. */
export function needlesFor(words: string[]): Needle[] {
  return words
    .map(compact)
    .map((word) => {
      let cut = 0;
      for (let at = 1; at < word.length; at++)
        if (rarity(word.charAt(at)) > rarity(word.charAt(cut))) cut = at;
      return { head: word.slice(0, cut), tail: word.slice(cut) };
    })
    .sort((a, b) => rarity(b.tail) - rarity(a.tail));
}

export function holds(text: string, { head, tail }: Needle): boolean {
  for (let at = text.indexOf(tail, head.length); at >= 0; at = text.indexOf(tail, at + 1)) {
    if (text.startsWith(head, at - head.length)) return true;
  }
  return false;
}
