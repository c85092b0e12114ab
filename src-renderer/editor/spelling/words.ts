export interface Word {
  /** With straight apostrophes, as dictionaries have them. */
  word: string;
  from: number;
  to: number;
}

/** An address or a mention that is being typed, or else a word. A hyphen parts two words. */
const TOKEN = /(?:\b(?:https?:\/\/|www\.)|@)\S+|[\p{L}\p{M}\p{N}_]+(?:['’][\p{L}\p{M}\p{N}_]+)*(?:@\S+)?/gu;
/** Dice and codes have digits, and a script without spaces has no words to look up. */
const UNCHECKED = /[\p{N}_@/.\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LONGEST = 60;

/** The words whose spelling can be checked. Those clipped on purpose, as in ’twas and nothin’, are not. */
export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: token, index: from } of text.matchAll(TOKEN)) {
    const to = from + token.length;
    const clipped = text[from - 1] === '’' || (token.endsWith('in') && /['’]/.test(text[to] ?? ''));
    if (token.length > 1 && token.length <= LONGEST && !clipped && !UNCHECKED.test(token))
      words.push({ word: token.replaceAll('’', "'").normalize('NFC'), from, to });
  }
  return words;
}

/** "Odile" of "Odile's" and "Odile'll". */
export function stemOf(word: string): string {
  return word.replace(/'(?:s|d|ll|ve|re)$/i, '');
}

/** Words that no dictionary has: the world's names, and the writer's own. */
export class KnownWords {
  /** As they were given, by their lower case. */
  private readonly forms = new Map<string, string[]>();

  constructor(phrases: Iterable<string>) {
    for (const phrase of phrases) {
      for (const { word } of wordsIn(phrase)) {
        const stem = stemOf(word);
        const forms = this.forms.get(stem.toLowerCase()) ?? [];
        if (!forms.includes(stem)) this.forms.set(stem.toLowerCase(), [...forms, stem]);
      }
    }
  }

  /** Plurals, possessives and an elided article are allowed. A name needs its capital. */
  has(word: string): boolean {
    const stem = stemOf(word);
    return [stem, stem.replace(/s$/i, ''), stem.replace(/es$/i, ''), stem.replace(/^\p{L}{1,4}'/u, '')].some(
      (each) =>
        this.forms
          .get(each.toLowerCase())
          ?.some((form) => form === each || form === form.toLowerCase() || each === each.toUpperCase()),
    );
  }

  /** Those that a slip of the finger could have turned into `word`. */
  near(word: string): string[] {
    const stem = stemOf(word);
    const typed = stem.toLowerCase();
    return [...this.forms]
      .filter(([known]) => isWithin(known, typed, typed.length > 6 ? 2 : 1))
      .flatMap(([, forms]) => forms.map((form) => form + word.slice(stem.length)));
  }
}

/** A slip is a letter added, dropped, changed, or swapped with the next. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (skipA: number, skipB: number): boolean =>
    isWithin(a.slice(same + skipA), b.slice(same + skipB), slips - 1);
  return (
    rest(1, 0) ||
    rest(0, 1) ||
    rest(1, 1) ||
    (a[same] === b[same + 1] && a[same + 1] === b[same] && rest(2, 2))
  );
}
