import type { Entry } from '@shared/journal';
import type { Named } from '@shared/names';
import type { Digest, Item } from './items';
import { Lexicon, type Naming } from './lexicon';
import { compact } from './search';
import type { JournalStore } from './store';
import { trimmedList } from './trimmed-list';
import { writingIn } from './writing';

/** With more new names than this, reading everything again is quicker than looking for each. */
const FEW_CHANGES = 30;
const NONE: readonly Naming[] = [];

/**
 * Finds names in what the player wrote, and remembers them for as long as search keeps the entry's digest. Seats that
 * know different subjects need one each, since a hidden name must not change what a player's words are taken to mean.
 */
export class NameReader {
  private subjects: readonly Named[] = [];
  private known = new Set<string>();
  private lexicon = new Lexicon([]);
  private found = new WeakMap<Digest, readonly Naming[]>();
  /** The same by order, for as long as an entry stays put. It is quicker to walk through. */
  private placed: { digests: Digest[]; namings: (readonly Naming[])[] } = { digests: [], namings: [] };
  /** How far `prepare` has come. What is edited behind it is read when it is asked for. */
  private ready = 0;

  constructor(private readonly store: JournalStore) {}

  knows(subject: string): boolean {
    return this.known.has(subject);
  }

  /** Only what holds a name that has changed is read again. */
  learn(subjects: readonly Named[]): void {
    if (subjects === this.subjects) return;
    const [lexicon, known] = [new Lexicon(subjects), new Set(subjects.map(({ id }) => id))];
    const phrases = lexicon.differencesFrom(this.lexicon).map(compact);
    const changed = new Set([...known, ...this.known].filter((id) => known.has(id) !== this.known.has(id)));
    [this.subjects, this.lexicon, this.known] = [subjects, lexicon, known];
    if (phrases.length + changed.size === 0) return;
    this.ready = 0;
    this.placed = { digests: [], namings: [] };
    if (phrases.length > FEW_CHANGES) return void (this.found = new WeakMap());
    for (const { digest } of this.store.items) {
      if (!digest?.hasWriting) continue;
      const { mentions, folded } = digest;
      if (mentions.some((id) => changed.has(id)) || phrases.some((phrase) => folded.includes(phrase)))
        this.found.delete(digest);
    }
  }

  /** Reads the journal for as long as `goOn` allows, and says whether it has finished. */
  prepare(goOn: () => boolean): boolean {
    for (const { items } = this.store; this.ready < items.length; this.ready++) {
      const { digest } = items[this.ready] as Item;
      if (digest?.hasWriting && !this.found.has(digest) && !goOn()) return false;
      this.namingsIn(items[this.ready] as Item);
    }
    return true;
  }

  namingsIn(item: Item): readonly Naming[] {
    const { digest, order } = item;
    if (!digest?.hasWriting) return NONE;
    const { digests, namings } = this.placed;
    if (digests[order] !== digest) [digests[order], namings[order]] = [digest, this.read(item, digest)];
    return namings[order] as readonly Naming[];
  }

  /** A link says whom its words mean. To a seat that does not know that subject, they are words like any others. */
  private read(item: Item, digest: Digest): readonly Naming[] {
    let namings = this.found.get(digest);
    if (namings) return namings;
    const writing = writingIn(this.store.show(item) as Entry);
    const links = writing.links.filter(({ id }) => this.known.has(id));
    const unlinked = this.lexicon
      .find(writing.written)
      .filter(({ from, to }) => !links.some((link) => link.from < to && from < link.to));
    namings = trimmedList([...links, ...unlinked].sort((a, b) => a.from - b.from));
    this.found.set(digest, namings);
    return namings;
  }
}
