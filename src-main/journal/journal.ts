import type { Entry, JournalChanges, JournalPage, Outline } from '@shared/journal';
import { asProse, mentionsIn, unlinked, type Prose } from '@shared/prose';
import { HOST } from '@shared/seats';
import { isRich, makeStored, readStored, type Item } from './items';
import { countWhile } from './order';
import { relinked } from './relink';
import type { JournalStore } from './store';

/** Who is reading. */
interface Reader {
  knows(keeper: string | undefined): boolean;
  /** Whether writing that belongs to no entry may be kept at this key, and read from it. */
  hasNote(key: string): boolean;
  /** The seat whose secret a subject is. */
  keeperOf(subject: string): string | undefined;
}

/**
 * The journal as one seat knows it. Every window, search and export reads through this. Orders count only what
 * the seat may see, so that not even a gap shows where a secret lies.
 */
export class Journal {
  private unknown: { version: number; orders: number[] } = { version: -1, orders: [] };

  constructor(
    private readonly store: JournalStore,
    private readonly reader: Reader,
  ) {}

  /** A key is an entry's id, or names a note. */
  canHold(key: string): boolean {
    return this.item(key) !== undefined || this.reader.hasNote(key);
  }

  storedAt(key: string): string {
    const stored = this.canHold(key) ? this.store.storedAt(key) : '';
    if (!stored.includes('"mention"') || !isRich(this.store.item(key))) return stored;
    const body = readStored(stored, true);
    const veiled = this.veiled(body);
    return veiled === body ? stored : makeStored(veiled, true);
  }

  get length(): number {
    return this.store.items.length - this.unknownOrders().length;
  }

  idAt(order: number): string | undefined {
    const skipped = countWhile(this.unknownOrders(), (each, index) => each - index <= order);
    return this.store.items[order + skipped]?.id;
  }

  /** Null if it is struck out, undone or empty. */
  entry(id: string | undefined): Entry | null {
    const item = id === undefined ? undefined : this.item(id);
    return item && (!item.struck || item.order === 0) ? this.show(item) : null;
  }

  notes(prefix = ''): [key: string, text: string][] {
    return [...this.store.noteKeys]
      .filter((key) => key.startsWith(prefix))
      .map((key): [string, string] => [key, this.storedAt(key)])
      .filter(([, text]) => text.trim());
  }

  changes(ids: string[]): JournalChanges {
    const changes: JournalChanges = { changed: [], removed: [] };
    for (const id of new Set(ids)) {
      const entry = this.entry(id);
      if (entry) changes.changed.push(entry);
      else if (this.item(id)) changes.removed.push(id);
    }
    return changes;
  }

  /** The last `limit` entries before an order, or the first `limit` from one. */
  page(limit: number, { before = Infinity, from }: { before?: number; from?: number } = {}): JournalPage {
    const { length } = this;
    const step = from === undefined ? -1 : 1;
    const start = from ?? Math.min(before, length) - 1;
    const entries: Entry[] = [];
    let order = start;
    for (; order >= 0 && order < length && entries.length < limit; order += step) {
      const entry = this.entry(this.idAt(order));
      if (entry) entries.push(entry);
    }
    const [first, last] = step > 0 ? [start, order - 1] : [order + 1, start];
    return { entries: step > 0 ? entries : entries.reverse(), more: first > 0, later: last < length - 1 };
  }

  all(): Entry[] {
    return this.page(Infinity).entries;
  }

  outline(): Outline {
    return this.store.order.scenes.flatMap(({ id, played }) => {
      const entry = this.entry(id);
      if (entry?.kind !== 'scene') return [];
      const { order, session, scene, text: title, sessionName, summary, date, leftOut } = entry;
      return { entry: id, order, session, scene, title, sessionName, summary, date, leftOut, played };
    });
  }

  /** The scene that play goes on in. */
  get lastScene(): Extract<Entry, { kind: 'scene' }> {
    return this.sceneOf((this.store.items.at(-1) as Item).id);
  }

  get place(): { session: number; scene: number } {
    const { order } = this.store;
    const { session, scene } = order.placeOf(order.scenes.at(-1) as Item);
    return { session, scene };
  }

  /** The heading of the scene that an entry is in. */
  sceneOf(id: string): Extract<Entry, { kind: 'scene' }> {
    const { scenes } = this.store.order;
    const order = this.store.item(id)?.order ?? 0;
    for (let index = this.store.order.sceneIndexAt(order); index >= 0; index--) {
      const entry = this.entry(scenes[index]?.id);
      if (entry?.kind === 'scene') return entry;
    }
    throw new Error('The first scene is missing');
  }

  sees({ keeper }: Pick<Item, 'keeper'>): boolean {
    return this.reader.knows(keeper);
  }

  /** Newest first. */
  struck(): Entry[] {
    return this.store.items
      .flatMap((item) => (item.struck && this.reader.knows(item.keeper) && this.show(item)) || [])
      .reverse();
  }

  item(id: string): Item | undefined {
    const item = this.store.item(id);
    return item && this.reader.knows(item.keeper) ? item : undefined;
  }

  /** Even if it is struck out. With `stored`, as it would read with those words. */
  show(item: Item, stored?: string): Entry | null {
    const entry = this.store.show(item, stored, (keeper) => this.reader.knows(keeper));
    if (!entry) return null;
    entry.order -= countWhile(this.unknownOrders(), (order) => order < item.order);
    entry.body = this.veiled(entry.body);
    if (entry.secret && item.keeper !== HOST) entry.keeper = item.keeper;
    // In the open, it reads the same to all, whatever its secret subjects have been renamed since.
    for (const { attrs } of entry.secret ? [] : mentionsIn(entry.body))
      if (this.reader.keeperOf(attrs.id)) attrs.typed = true;
    return entry;
  }

  /** A link to a secret that this seat does not know is only its words, as if it had never been one. */
  veiled(body: Prose): Prose {
    const isUnknown = ({ id }: { id: string }): boolean => !this.mayFollow(id);
    return mentionsIn(body).some(({ attrs }) => isUnknown(attrs)) ? unlinked(body, isUnknown) : body;
  }

  /** What this seat writes over an entry, with the links that it was not shown put back on their words. */
  keepingLinks(key: string, writing: Prose | string): Prose | string {
    const stored = this.store.storedAt(key);
    if (!stored.includes('"mention"') || !isRich(this.store.item(key))) return writing;
    const unseen = mentionsIn(readStored(stored, true)).filter(({ attrs }) => !this.mayFollow(attrs.id));
    return unseen.length > 0 ? relinked(asProse(writing), unseen) : writing;
  }

  mayFollow(subject: string): boolean {
    return this.reader.knows(this.reader.keeperOf(subject));
  }

  private unknownOrders(): number[] {
    const { secrets, secretsVersion: version } = this.store;
    if (this.unknown.version !== version) {
      const unknown = [...secrets].filter(({ keeper }) => !this.reader.knows(keeper));
      this.unknown = { version, orders: unknown.map(({ order }) => order).sort((a, b) => a - b) };
    }
    return this.unknown.orders;
  }
}
