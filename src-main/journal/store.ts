import type { Entry, SceneFacts } from '@shared/journal';
import type { Prose } from '@shared/prose';
import type { Step } from '../engine/campaign/timeline';
import type { World } from '../engine/campaign/world/state';
import { parseDetailKey } from './details';
import { isAdded, isRich, makeStored, readStored, showItem, type Item, type Surroundings } from './items';
import { Order } from './order';
import { applySplice, spliceBetween, type Splice } from './splice';
import { pastsFrom, type Past, type Stamp, type Trace } from './traces';

const FIRST_SCENE = '0.1';

/** What the journal needs to know of the game as it stands. `secret` asks on behalf of a secret entry. */
interface Context {
  /** What a record holds: a command's events, or a passage as it was first written. */
  recall(seq: number): { at: number; events?: Step['events']; body?: Prose };
  nameOf(subject: string, secret: boolean): string | undefined;
  survivorOf(subject: string, secret: boolean): string;
  world(): World;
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
  readonly order = new Order((item) => !item.struck && this.stands(item.seq));
  readonly secrets = new Set<Item>();
  /** The keys in `stored` that are not entries. */
  readonly noteKeys = new Set<string>();
  /** Every change to each key that has had one, oldest first. */
  readonly traces = new Map<string, Trace[]>();
  /** The records that brought a journal in, or undid or redid that. */
  readonly imports = new Set<number>();
  /** Set before each record is taken. */
  readonly stamp: Stamp = { seq: 0, at: 0, by: undefined };
  private concealments = 0;
  /** Notes, and whatever has been edited. A passage as first written is only in its record. */
  private readonly stored = new Map<string, string>();
  private readonly byId = new Map<string, Item>();
  private readonly entriesByNote = new Map<string, string[]>();
  private readonly undone = new Set<number>();

  constructor(readonly context: Context) {
    this.place(FIRST_SCENE, 'scene', 0).played = { session: 1, scene: 1 };
  }

  get items(): readonly Item[] {
    return this.order.items;
  }

  /** Goes up whenever the secret items, or their orders, change. */
  get secretsVersion(): number {
    return this.concealments + this.order.version;
  }

  stands(seq: number): boolean {
    return !this.undone.has(seq);
  }

  play(step: Step): string[] {
    for (const event of step.events) {
      if (event.type === 'scene-begun') {
        this.place(event.entry, 'scene', step.seq).played = { session: event.session, scene: event.scene };
      } else if (event.type === 'recorded') {
        this.place(event.entry, 'result', step.seq);
        const keeper = step.keeper ?? event.keeper;
        if (keeper) this.conceal(event.entry, keeper);
        for (const { key } of event.result.notes ?? []) {
          this.entriesByNote.set(key, [...(this.entriesByNote.get(key) ?? []), event.entry]);
        }
      } else if (event.type === 'noted') {
        this.edit(event.key, { from: 0, cut: this.storedAt(event.key).length, text: event.text });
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
    return this.renumbered(touchedBy(step));
  }

  redo(step: Step): string[] {
    this.undone.delete(step.seq);
    return this.renumbered(touchedBy(step));
  }

  /** At the end, or straight after another entry. */
  add(id: string, kind: 'prose' | 'scene', { after, keeper }: { after?: string; keeper?: string }): string[] {
    if (this.byId.has(id)) throw new Error('There is such an entry already');
    const before = after === undefined ? undefined : this.byId.get(after);
    this.place(id, kind, this.stamp.seq, before && before.order + 1);
    return keeper ? this.conceal(id, keeper) : [id];
  }

  /** The edit that would leave `writing` at this key, or null if it is there already. */
  editTo(key: string, writing: Prose | string): Splice | null {
    const [before, after] = [this.storedAt(key), makeStored(writing, isRich(this.byId.get(key)))];
    return before === after ? null : spliceBetween(before, after);
  }

  edit(key: string, { from, cut, text }: Splice): string[] {
    const [{ seq, at, by }, now] = [this.stamp, applySplice(this.storedAt(key), { from, cut, text })];
    this.stored.set(key, now);
    this.trace(key, { seq, at, by, from, cut, text });
    if (this.byId.has(key)) return [key];
    const about = parseDetailKey(key);
    const item = about && this.byId.get(about.entry);
    if (item) {
      item.details = { ...item.details, [about.detail]: now };
      if (about.detail === 'opensSession') this.order.renumber();
      return [item.id];
    }
    this.noteKeys.add(key);
    return this.entriesByNote.get(key) ?? [];
  }

  move(ids: string[], after: string | undefined): string[] {
    this.order.move(
      ids.map((id) => this.existing(id)),
      after === undefined ? undefined : this.existing(after),
    );
    return ids;
  }

  /** A deleted entry is only struck out, so that it can always be put back. */
  strike(id: string, struck: boolean): string[] {
    const item = this.byId.get(id);
    if (item) item.struck = struck;
    if (item?.kind === 'scene') this.order.renumber();
    this.trace(id, { ...this.stamp, struck });
    return [id];
  }

  /** With no keeper, the entry is revealed. */
  conceal(id: string, keeper: string | null): string[] {
    const item = this.existing(id);
    item.keeper = keeper ?? undefined;
    if (keeper) this.secrets.add(item);
    else this.secrets.delete(item);
    this.concealments++;
    this.trace(id, { ...this.stamp, keeper });
    return [id];
  }

  item(id: string): Item | undefined {
    return this.byId.get(id);
  }

  /** The entry whose words or detail are at this key. A note has none. */
  ownerOf(key: string): Item | undefined {
    return this.byId.get(key) ?? this.byId.get(parseDetailKey(key)?.entry ?? '');
  }

  /** How things have stood at a key, from when its entry was made. */
  pastsOf(key: string): Generator<Past> {
    const [item, traces] = [this.byId.get(key), this.traces.get(key) ?? []];
    const seq = item?.seq ?? 0;
    // An entry that a revision added has a trace from that record, which may be too large to read for each.
    const record = item && seq > 0 && !isAdded(item) ? this.context.recall(seq) : undefined;
    const text = record?.body ? makeStored(record.body, true) : '';
    const at = record?.at ?? traces[0]?.at ?? 0;
    return pastsFrom({ seq, at, by: undefined, text, struck: false, keeper: undefined }, traces);
  }

  storedAt(key: string): string {
    const item = this.byId.get(key);
    return this.stored.get(key) ?? (item ? makeStored(this.asFirstWritten(item), true) : '');
  }

  /** Null if it is undone or empty. It reads the same for every seat that may see it, but for its order and private sheets. */
  show(item: Item, stored = this.stored.get(item.id), knows?: (keeper: string) => boolean): Entry | null {
    const { context } = this;
    const secret = !!item.keeper;
    const body = stored === undefined ? this.asFirstWritten(item) : readStored(stored, isRich(item));
    const entry = showItem(item, body, {
      stands: (seq) => this.stands(seq),
      factsOf: (scene) => this.factsOf(scene),
      eventsOf: (seq) => context.recall(seq).events ?? [],
      storedAt: (key) =>
        secret || this.byId.has(key) || !context.isHiddenNote(key) ? this.storedAt(key) : '',
      nameOf: (subject) => context.nameOf(subject, secret),
      survivorOf: (subject) => context.survivorOf(subject, secret),
      hasPrivateSheet: (subject) => !secret && !!context.world().profiles[subject]?.sheetKeeper,
      isWithheld: (subject) => {
        const keeper = context.world().profiles[subject]?.sheetKeeper;
        return !!keeper && !knows?.(keeper);
      },
      meanings: context.meanings,
    });
    if (entry && secret) entry.secret = true;
    if (entry && item.details?.leftOut === 'yes') entry.leftOut = true;
    return entry;
  }

  private factsOf(item: Item): SceneFacts {
    const { session, scene, opener } = this.order.placeOf(item);
    const [sessionName, { summary, date } = {}] = [opener.details?.sessionName, item.details];
    return {
      session,
      scene,
      ...(sessionName && { sessionName }),
      ...(summary && { summary }),
      ...(date && { date }),
    };
  }

  private asFirstWritten(item: Item): Prose {
    return (item.kind === 'prose' && !isAdded(item) && this.context.recall(item.seq).body) || [];
  }

  /** With the headings that follow any of these which is a scene's, since their numbers change with it. */
  private renumbered(ids: string[]): string[] {
    const { order } = this;
    const scene = ids.map((id) => this.byId.get(id)).find((item) => item?.kind === 'scene');
    if (!scene) return ids;
    order.renumber();
    const later = order.scenes.slice(order.sceneIndexAt(scene.order) + 1);
    return [...later.flatMap((item) => (order.isBreak(item) ? item.id : [])), ...ids];
  }

  private existing(id: string): Item {
    const item = this.byId.get(id);
    if (!item) throw new Error('There is no such entry');
    return item;
  }

  private trace(key: string, trace: Trace): void {
    const traces = this.traces.get(key);
    if (traces) traces.push(trace);
    else this.traces.set(key, [trace]);
  }

  private place(id: string, kind: Item['kind'], seq: number, order = this.items.length): Item {
    const item: Item = {
      id,
      kind,
      order,
      seq,
      struck: false,
      keeper: undefined,
      amendedBy: undefined,
      played: undefined,
      details: undefined,
      digest: undefined,
    };
    this.order.insert(item);
    this.byId.set(id, item);
    return item;
  }
}

function touchedBy(step: Step): string[] {
  return step.events.filter((event) => 'entry' in event).map(({ entry }) => entry);
}
