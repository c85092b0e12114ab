import { preferences, setPreference } from '../../local/preferences.svelte';
import type { Surroundings } from '../surroundings';
import { Dictionary } from './dictionary';
import { KnownWords, stemOf, wordsIn, type Word } from './words';

const SETTLE_MS = 150;
const MOST_SUGGESTIONS = 6;

let inUse: Dictionary | undefined;
let ignored: string[] = $state.raw([]);
const own = $derived(new KnownWords([...preferences.ownWords, ...ignored]));
const names = new WeakMap<object, KnownWords>();

/** Started by the first word that needs it. */
function dictionary(): Dictionary | undefined {
  if (inUse && inUse.id !== preferences.spelling) {
    inUse.worker.close();
    inUse = undefined;
  }
  return preferences.spelling ? (inUse ??= new Dictionary(preferences.spelling)) : undefined;
}

export function addOwnWord(word: string): void {
  void setPreference('ownWords', [...preferences.ownWords, stemOf(word)]);
}

/** Until the app is closed. */
export function ignoreWord(word: string): void {
  ignored = [...ignored, word];
}

/** Spelling as one seat sees it: a name that is a secret from it is not among its subjects, and so is not known. */
export class Speller {
  constructor(private readonly campaign: Pick<Surroundings, 'subjects'>) {}

  /** What is known to be wrong so far. If some words are new, `more` settles when it is worth asking again. */
  check(text: string, skip?: (word: Word) => boolean): { wrong: Word[]; more?: Promise<void> } {
    const words = preferences.spelling ? wordsIn(text).filter((word) => !skip?.(word)) : [];
    const found = words.length > 0 && dictionary();
    if (!found) return { wrong: [] };
    const fresh = words.map(({ word }) => word).filter((word) => !found.isWrong.has(word));
    return {
      wrong: words.filter(({ word }) => found.isWrong.get(word) && !own.has(word) && !this.names().has(word)),
      more: fresh.length > 0 ? found.learn(fresh) : undefined,
    };
  }

  async suggest(word: string): Promise<string[]> {
    const theirs = (await dictionary()?.worker.ask({ suggest: word })) ?? [];
    return [...this.names().near(word), ...own.near(word), ...theirs]
      .filter((each, at, all) => all.indexOf(each) === at)
      .slice(0, MOST_SUGGESTIONS)
      .map((each) => (preferences.typography ? each.replaceAll("'", '’') : each));
  }

  /** Calls back, a moment later, whenever what counts as right may have changed. Gives the way to stop. */
  follow(changed: () => void): () => void {
    const start = (): (() => void) =>
      $effect.root(() => {
        $effect(() => {
          void [preferences.spelling, own, this.campaign.subjects];
          const timer = setTimeout(changed, SETTLE_MS);
          return () => clearTimeout(timer);
        });
      });
    // A closing dialog gives the focus back while Svelte is taking it apart, when no effect may begin.
    const started = Promise.resolve().then(start);
    return () => void started.then((stop) => stop());
  }

  private names(): KnownWords {
    const { subjects } = this.campaign;
    const known =
      names.get(subjects) ?? new KnownWords(subjects.flatMap(({ name, aliases }) => [name, ...aliases]));
    names.set(subjects, known);
    return known;
  }
}
