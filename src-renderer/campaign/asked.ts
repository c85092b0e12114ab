import { z } from 'zod';
import type { JournalChanges } from '@shared/journal';
import { proseSchema, type Prose } from '@shared/prose';
import type { Drafts } from '../local/drafts.svelte';
import { COMPOSER } from './writing-drafts';

const DRAFT = 'asked';
export const QUESTION_DRAFT = 'text:question';
const MOST = 30;

const askedSchema = z
  .array(z.object({ entry: z.string(), words: z.union([z.string(), proseSchema]) }))
  .catch([]);

/** Where the player is writing. */
export interface Receiver {
  /** `entry` is the answer that has just been undone. */
  receive(words: Prose, entry: string): void;
  /** The question stands again, so its words go if they are still as they were given back. */
  withdraw(words: Prose): void;
}

/** The words of the last questions, as typed. Undoing one gives them back, since they may have been meant as prose. */
export class Asked {
  private receiver: Receiver | null = null;

  constructor(private readonly drafts: Drafts) {}

  receiveWith(receiver: Receiver): () => void {
    this.receiver = receiver;
    return () => void (this.receiver === receiver && (this.receiver = null));
  }

  /** One that was not `typed` as writing came from a form, and goes back there. */
  keep(question: string, { changed }: JournalChanges, typed: Prose | undefined): void {
    const entry = changed.findLast((each) => each.kind === 'result' && each.result.kind === 'question')?.id;
    const words = typed ?? question;
    if (!entry) return;
    const others = this.all.filter((each) => each.entry !== entry);
    this.drafts.set(DRAFT, [...others.slice(-MOST), { entry, words }]);
  }

  follow(kind: 'undo' | 'redo', { changed, removed }: JournalChanges): void {
    for (const { entry, words } of this.all) {
      const now = changed.find(({ id }) => id === entry);
      if (kind === 'undo' && (removed.includes(entry) || now?.kind === 'prose')) {
        if (typeof words === 'string')
          this.drafts.set(QUESTION_DRAFT, this.drafts.text(QUESTION_DRAFT) ?? words);
        else if (this.receiver) this.receiver.receive(words, entry);
        else this.putAside(words);
      } else if (kind === 'redo' && now?.kind === 'result' && typeof words !== 'string')
        this.receiver?.withdraw(words);
    }
  }

  /** Into the box beside the table, for words with nowhere else to go. */
  putAside(words: Prose): void {
    this.drafts.set(COMPOSER, [...words, ...(this.drafts.get(COMPOSER, proseSchema) ?? [])]);
  }

  private get all(): z.infer<typeof askedSchema> {
    return this.drafts.get(DRAFT, askedSchema) ?? [];
  }
}
