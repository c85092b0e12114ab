import type { Entry } from '@shared/journal';
import type { Prose } from '@shared/prose';
import type { Step } from '../engine/campaign/timeline';
import { isRich, makeStored, readStored, showItem, type Item, type Surroundings } from './items';
import { applySplice, spliceBetween, type Splice } from './splice';

const FIRST_SCENE = '0.1';

/** What the journal needs to know of the game as it stands. `secret` asks on behalf of a secret entry. */
interface Context {
  /** What a record holds: a command's events, or a passage as it was first written. */
  recall(seq: number): { events?: Step['events']; body?: Prose };
  nameOf(subject: string, secret: boolean): string | undefined;
  /** Whether this is a note on a character who is still hidden. */
  isHiddenNote(key: string): boolean;
  meanings: Surroundings['meanings'];
}

/**
 * Everything written and every result, in order, secrets included: a seat reads it only through a `Journal`. The
 * player's words are kept apart from the results, which is why no undo can reach them. Each change gives the ids
 * of the entries that it touched.
 */
export class JournalStore {
  /** An item's order is its index here. */
  readonly items: Item[] = [];
  readonly scenes: Item[] = [];
  readonly secrets = new Set<Item>();
  /** The keys in `stored` that are not entries. */
  readonly noteKeys = new Set<string>();
  /** Goes up whenever the secret items, or their orders, change. */
  secretsVersion = 0;
  /** Notes, and whatever has been edited. A passage as first written is only in its record. */
  private readonly stored = new Map<string, string>();
  private readonly byId = new Map<string, Item>();
  private readonly entriesByNote = new Map<string, string[]>();
  private readonly undone = new Set<number>();

  constructor(readonly context: Context) {
    this.place(FIRST_SCENE, 'scene', 0).place = { session: 1, scene: 1 };
  }

  play(step: Step): string[] {
    for (const event of step.events) {
      if (event.type === 'scene-begun') {
        this.place(event.entry, 'scene', step.seq).place = { session: event.session, scene: event.scene };
      } else if (event.type === 'recorded') {
        this.place(event.entry, 'result', step.seq);
        const keeper = step.keeper ?? event.keeper;
        if (keeper) this.conceal(event.entry, keeper);
        for (const { key } of event.result.notes ?? []) {
          this.entriesByNote.set(key, [...(this.entriesByNote.get(key) ?? []), event.entry]);
        }
      } else if (event.type === 'noted') {
        this.stored.set(event.key, event.text);
        this.noteKeys.add(event.key);
      } else if (event.type === 'amended') {
        const item = this.byId.get(event.entry);
        if (item?.kind === 'result' && (item.amendedBy?.at(-1) ?? item.seq) !== step.seq)
          item.amendedBy = [...(item.amendedBy ?? []), step.seq];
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
  addProse(id: string, { seq, after, keeper }: { seq: number; after?: string; keeper?: string }): string[] {
    const before = after === undefined ? undefined : this.byId.get(after);
    this.place(id, 'prose', seq, before && before.order + 1);
    return keeper ? this.conceal(id, keeper) : [id];
  }

  /** The edit that would leave `writing` at this key, or null if it is there already. */
  editTo(key: string, writing: Prose | string): Splice | null {
    const [before, after] = [this.storedAt(key), makeStored(writing, isRich(this.byId.get(key)))];
    return before === after ? null : spliceBetween(before, after);
  }

  edit(key: string, splice: Splice): string[] {
    this.stored.set(key, applySplice(this.storedAt(key), splice));
    if (this.byId.has(key)) return [key];
    this.noteKeys.add(key);
    return this.entriesByNote.get(key) ?? [];
  }

  /** A deleted entry is only struck out, so that it can always be put back. */
  strike(id: string, struck: boolean): string[] {
    const item = this.byId.get(id);
    if (item) item.struck = struck;
    return [id];
  }

  /** With no keeper, the entry is revealed. */
  conceal(id: string, keeper: string | null): string[] {
    const item = this.byId.get(id);
    if (!item) throw new Error('There is no such entry');
    item.keeper = keeper ?? undefined;
    if (keeper) this.secrets.add(item);
    else this.secrets.delete(item);
    this.secretsVersion++;
    return [id];
  }

  item(id: string): Item | undefined {
    return this.byId.get(id);
  }

  storedAt(key: string): string {
    const item = this.byId.get(key);
    return this.stored.get(key) ?? (item ? makeStored(this.asFirstWritten(item), true) : '');
  }

  /** Null if it is undone or empty. It reads the same for every seat that may see it, but for its order. */
  show(item: Item): Entry | null {
    const { context } = this;
    const [secret, stored] = [!!item.keeper, this.stored.get(item.id)];
    const body = stored === undefined ? this.asFirstWritten(item) : readStored(stored, isRich(item));
    const entry = showItem(item, body, {
      stands: (seq) => !this.undone.has(seq),
      eventsOf: (seq) => context.recall(seq).events ?? [],
      storedAt: (key) =>
        secret || this.byId.has(key) || !context.isHiddenNote(key) ? this.storedAt(key) : '',
      nameOf: (subject) => context.nameOf(subject, secret),
      meanings: context.meanings,
    });
    if (entry && secret) entry.secret = true;
    return entry;
  }

  private asFirstWritten({ kind, seq }: Item): Prose {
    return (kind === 'prose' && this.context.recall(seq).body) || [];
  }

  private place(id: string, kind: Item['kind'], seq: number, order = this.items.length): Item {
    const { items } = this;
    const item: Item = {
      id,
      kind,
      order,
      seq,
      struck: false,
      keeper: undefined,
      amendedBy: undefined,
      place: undefined,
      digest: undefined,
    };
    items.splice(order, 0, item);
    for (let later = order + 1; later < items.length; later++) (items[later] as Item).order = later;
    if (order < items.length - 1) this.secretsVersion++;
    this.byId.set(id, item);
    if (kind === 'scene') this.scenes.push(item);
    return item;
  }
}

function touchedBy(step: Step): string[] {
  return step.events.filter((event) => 'entry' in event).map(({ entry }) => entry);
}
