import { stemOf } from './words';

export const BUNDLED = { 'en-US': 'English (US)', 'en-GB': 'English (UK)' } as const;

/** A Hunspell dictionary's two files, as text. */
export interface Hunspell {
  aff: string;
  dic: string;
}

export type Source = keyof typeof BUNDLED | Hunspell;

export interface Checker {
  isRight(word: string): boolean;
  suggest(word: string): string[];
}

const FILES = {
  'en-US': () =>
    Promise.all([
      import('@packages/dictionary-en/index.aff?raw'),
      import('@packages/dictionary-en/index.dic?raw'),
    ]),
  'en-GB': () =>
    Promise.all([
      import('@packages/dictionary-en-gb/index.aff?raw'),
      import('@packages/dictionary-en-gb/index.dic?raw'),
    ]),
};

export function checkerOf(source: Source): Promise<Checker> {
  return typeof source === 'string' ? english(source) : imported(source);
}

async function english(id: keyof typeof BUNDLED): Promise<Checker> {
  const [{ default: nspell }, [aff, dic]] = await Promise.all([import('nspell'), FILES[id]()]);
  const spell = nspell(aff.default, dic.default);
  return {
    // Another alphabet is another language, and not a mistake.
    isRight: (word) => !/\p{sc=Latin}/u.test(word) || spell.correct(word) || spell.correct(stemOf(word)),
    // nspell ranks two swapped letters low, and offers "ten" for "teh".
    suggest: (word) => [...swapsOf(word).filter((each) => spell.correct(each)), ...spell.suggest(word)],
  };
}

function swapsOf(word: string): string[] {
  return Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
}

/**
 * nspell writes out every form of every word, which for Italian does not end, and knows no German compounds. Espells
 * takes a word apart instead, as Hunspell does.
 */
async function imported(files: Hunspell): Promise<Checker> {
  const { Espells } = await import('./espells');
  const spell = new Espells(files);
  return { isRight: (word) => spell.lookup(word).correct, suggest: (word) => spell.suggest(word) };
}
