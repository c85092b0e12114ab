import type { Entry, JournalChanges, JournalPage, Outline } from '@shared/journal';
import type { Prose } from '@shared/prose';
import type { Step } from '../engine/campaign/timeline';
import { isRich, makeStored, showItem, type Item, type Surroundings } from './items';
import { applySplice, spliceBetween, type Splice } from './splice';

const FIRST_SCENE = '0.1';
const NOTE = 'note:';

/**
 * Everything written and every result, in order. The player's words are kept apart from the results, which
 * is why no undo can reach them. Each change gives the ids of the entries that it touched.
 */
export class Journal implements Surroundings {
  /** An item's order is its index here. */
  private readonly items: Item[] = [];
  private readonly scenes: Item[] = [];
  private readonly byId = new Map<string, Item>();
  private readonly stored = new Map<string, string>();
  private readonly entriesByNote = new Map<string, string[]>();
  private readonly undone = new Set<number>();

  constructor(
    readonly nameOf: Surroundings['nameOf'],
    readonly meanings: Surroundings['meanings'],
  ) {
    this.place({ id: FIRST_SCENE, order: 0, seq: 0, kind: 'scene', session: 1, scene: 1 });
  }

  play(step: Step): string[] {
    for (const event of step.events) {
      const at = { order: this.items.length, seq: step.seq };
      if (event.type === 'scene-begun') {
        this.place({ id: event.entry, ...at, kind: 'scene', session: event.session, scene: event.scene });
      } else if (event.type === 'recorded') {
        this.place({ id: event.entry, ...at, kind: 'result', result: event.result, additions: [] });
        for (const { key } of event.result.notes ?? []) {
          this.entriesByNote.set(key, [...(this.entriesByNote.get(key) ?? []), event.entry]);
        }
      } else if (event.type === 'noted') {
        this.stored.set(event.key, event.text);
      } else if (event.type === 'amended') {
        const item = this.byId.get(event.entry);
        if (item?.kind === 'result') item.additions.push({ seq: step.seq, addition: event.addition });
      }
    }
    return touchedBy(step);
  }

  undo(step: Step): string[] {
    this.undone.add(step.seq);
    return touchedBy(step);
  }

  redo(step: Step): string[] {
    this.undone.delete(step.seq);
    return touchedBy(step);
  }

  /** At the end, or straight after another entry. */
  addProse(seq: number, body: Prose, after?: string): string[] {
    const id = `${seq}.1`;
    const before = after === undefined ? undefined : this.byId.get(after);
    this.place({ id, order: before ? before.order + 1 : this.items.length, seq, kind: 'prose' });
    this.stored.set(id, makeStored(body, true));
    return [id];
  }

  /** A key is an entry's id, or starts with `note:` for writing that belongs to a sheet. */
  canHold(key: string): boolean {
    return key.startsWith(NOTE) || this.byId.has(key);
  }

  /** The edit that would leave `writing` at this key, or null if it is there already. */
  editTo(key: string, writing: Prose | string): Splice | null {
    const [before, after] = [this.storedAt(key), makeStored(writing, isRich(this.byId.get(key)))];
    return before === after ? null : spliceBetween(before, after);
  }

  edit(key: string, splice: Splice): string[] {
    this.stored.set(key, applySplice(this.storedAt(key), splice));
    return this.byId.has(key) ? [key] : (this.entriesByNote.get(key) ?? []);
  }

  /** A deleted entry is only struck out, so that it can always be put back. */
  strike(id: string, struck: boolean): string[] {
    const item = this.byId.get(id);
    if (item) item.struck = struck;
    return [id];
  }

  stands(seq: number): boolean {
    return !this.undone.has(seq);
  }

  storedAt(key: string): string {
    return this.stored.get(key) ?? '';
  }

  get length(): number {
    return this.items.length;
  }

  idAt(order: number): string | undefined {
    return this.items[order]?.id;
  }

  /** Null if it is struck out, undone or empty. */
  entry(id: string | undefined): Entry | null {
    const item = id === undefined ? undefined : this.byId.get(id);
    return item && !item.struck ? showItem(item, this) : null;
  }

  notes(): [key: string, text: string][] {
    return [...this.stored].filter(([key, text]) => key.startsWith(NOTE) && text.trim());
  }

  changes(ids: string[]): JournalChanges {
    const changes: JournalChanges = { changed: [], removed: [] };
    for (const id of new Set(ids)) {
      const entry = this.entry(id);
      if (entry) changes.changed.push(entry);
      else changes.removed.push(id);
    }
    return changes;
  }

  /** The last `limit` entries before an order, or the first `limit` from one. */
  page(limit: number, { before = Infinity, from }: { before?: number; from?: number } = {}): JournalPage {
    const step = from === undefined ? -1 : 1;
    const start = from ?? Math.min(before, this.items.length) - 1;
    const entries: Entry[] = [];
    let order = start;
    for (; order >= 0 && order < this.items.length && entries.length < limit; order += step) {
      const entry = this.entry(this.idAt(order));
      if (entry) entries.push(entry);
    }
    const [first, last] = step > 0 ? [start, order - 1] : [order + 1, start];
    return {
      entries: step > 0 ? entries : entries.reverse(),
      more: first > 0,
      later: last < this.items.length - 1,
    };
  }

  all(): Entry[] {
    return this.page(Infinity).entries;
  }

  outline(): Outline {
    return this.scenes.flatMap(({ id }) => {
      const entry = this.entry(id);
      if (entry?.kind !== 'scene') return [];
      return [
        { entry: id, order: entry.order, session: entry.session, scene: entry.scene, title: entry.text },
      ];
    });
  }

  /** Newest first. */
  struck(): Entry[] {
    return this.items.flatMap((item) => (item.struck && showItem(item, this)) || []).reverse();
  }

  private place(item: Item): void {
    this.items.splice(item.order, 0, item);
    for (let order = item.order + 1; order < this.items.length; order++)
      (this.items[order] as Item).order = order;
    this.byId.set(item.id, item);
    if (item.kind === 'scene') this.scenes.push(item);
  }
}

function touchedBy(step: Step): string[] {
  return step.events.flatMap((event) => ('entry' in event ? [event.entry] : []));
}
