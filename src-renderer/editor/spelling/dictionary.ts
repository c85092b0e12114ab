import { dictionaryFiles } from '../../local/dictionaries';
import { toasts } from '../../ui/toasts.svelte';
import { BUNDLED, type Source } from './checker';
import { DictionaryWorker } from './dictionary-worker';

const GATHER_MS = 150;

/** The dictionary in use, with every answer that it has given. No word is asked twice. */
export class Dictionary {
  readonly isWrong = new Map<string, boolean>();
  private wanted = new Set<string>();
  private answered: Promise<void> | null = null;
  readonly worker: DictionaryWorker;

  constructor(readonly id: string) {
    const source = id in BUNDLED ? Promise.resolve(id as Source) : dictionaryFiles(id);
    this.worker = new DictionaryWorker(source, () =>
      toasts.warn(
        'The spelling dictionary could not be read, so nothing is checked. Choose another in Settings.',
      ),
    );
  }

  /** Words that are asked close together go to the worker as one message. */
  learn(words: string[]): Promise<void> {
    for (const word of words) this.wanted.add(word);
    return (this.answered ??= new Promise((wake) => setTimeout(wake, GATHER_MS)).then(async () => {
      const check = [...this.wanted];
      [this.wanted, this.answered] = [new Set(), null];
      const wrong = new Set(await this.worker.ask({ check }));
      for (const word of check) this.isWrong.set(word, wrong.has(word));
    }));
  }
}
