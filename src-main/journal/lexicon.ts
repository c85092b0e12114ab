import { ARTICLE, isEpithet, UNSPACED, type Named } from '@shared/names';
import { folded } from '@shared/words';

/** Where a text names a subject. */
export interface Naming {
  id: string;
  from: number;
  to: number;
}

/** In a script written without spaces, a name can start at any letter. */
const WORD = new RegExp(`${UNSPACED}\\p{M}*|[[\\p{L}\\p{N}\\p{M}]--${UNSPACED}]+`, 'gv');
const CAPITAL = /^\p{Lu}/u;

interface Meaning {
  /** Null where it could be either of two. */
  id: string | null;
  /** A name outranks an alias, and an alias a first name. */
  rank: number;
  /** "Will" is somebody, and "will" is not. */
  capital: boolean;
}

/** The names and aliases that one seat knows, to be found where they were typed with no `@`. */
export class Lexicon {
  private readonly meanings = new Map<string, Meaning>();
  /** Every phrase's first word, first two words, and so on. */
  private readonly beginnings = new Set<string>();

  constructor(subjects: readonly Named[]) {
    for (const { id, name, aliases, person } of subjects) {
      this.add(name, id, 3);
      for (const alias of aliases) this.add(alias, id, 2);
      if (person) this.add(firstNameIn(name), id, 1);
    }
  }

  /** The longest name wins, so "Wren's Rest" is not also Wren. */
  find(text: string): Naming[] {
    const found: Naming[] = [];
    const words = [...text.matchAll(WORD)];
    for (let first = 0; first < words.length; first++) {
      const from = (words[first] as RegExpExecArray).index;
      let best: { id: string | null; last: number; to: number } | undefined;
      for (let last = first; last < words.length; last++) {
        const { index, 0: word } = words[last] as RegExpExecArray;
        const typed = last === first ? word : text.slice(from, index + word.length);
        const phrase = folded(typed);
        if (!this.beginnings.has(phrase)) break;
        const meaning = this.meanings.get(phrase);
        if (meaning && (!meaning.capital || CAPITAL.test(typed)))
          best = { id: meaning.id, last, to: index + word.length };
      }
      if (!best) continue;
      if (best.id) found.push({ id: best.id, from, to: best.to });
      first = best.last;
    }
    return found;
  }

  /** The folded phrases that mean something else in the other. */
  differencesFrom(other: Lexicon): string[] {
    return [...new Set([...this.meanings.keys(), ...other.meanings.keys()])].filter((phrase) => {
      const [here, there] = [this.meanings.get(phrase), other.meanings.get(phrase)];
      return here?.id !== there?.id || here?.capital !== there?.capital;
    });
  }

  private add(name: string, id: string, rank: number): void {
    const words = [...name.matchAll(WORD)];
    const phrases = words.map(({ index, 0: word }) =>
      folded(name.slice(words[0]?.index, index + word.length)),
    );
    const phrase = phrases.at(-1);
    if (!phrase || /^[a-z\d]$/.test(phrase)) return;
    for (const beginning of phrases) this.beginnings.add(beginning);
    const rival = this.meanings.get(phrase);
    if (rival && rival.rank > rank) return;
    const shared = rival?.rank === rank && rival.id !== id;
    this.meanings.set(phrase, {
      id: shared ? null : id,
      rank,
      capital: words.length === 1 && CAPITAL.test(words[0]?.[0] ?? ''),
    });
  }
}

/** "Odile" of "Odile Marsh", "Hale" of "Widow Hale", and "Sexton" of "The Sexton". */
function firstNameIn(name: string): string {
  const words = name.replace(ARTICLE, '').split(/\s+/);
  if (ARTICLE.test(name) && words.length > 1) return '';
  const first = words.find((word) => !isEpithet(word)) ?? '';
  return /^[\p{Lu}\p{Lo}]\S{2}/u.test(first) && !/['’]s$/.test(first) ? first : '';
}
