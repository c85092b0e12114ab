import { parse, writingField } from '@shared/fields';
import { refuse } from '@shared/outcome';
import { asProse, asText, isBlank, type Prose } from '@shared/prose';
import type { JournalChange } from '@shared/revising';
import { detailKey, yesOrNo, type Detail } from '../../journal/details';
import { makeStored, readStored, type Item } from '../../journal/items';
import { spliceBetween } from '../../journal/splice';
import type { JournalStore } from '../../journal/store';
import { storedAs } from '../../journal/wordings';
import type { Operation } from '../../saves/records';
import { baseAt } from '../draft-base';
import { mustBeConcealable, noSuchEntry, type Author } from '../journal-editor';

type Of<T> = Extract<JournalChange, { type: T }>;
type Planned = Pick<Item, 'id' | 'kind' | 'keeper' | 'struck'>;

/** Turns a seat's changes into operations, or refuses them all. The journal itself is not touched. */
export class Plan {
  private readonly arranging: Operation[] = [];
  private readonly store: JournalStore;
  /** What the operations so far would leave. */
  private readonly texts = new Map<string, string>();
  private readonly entries = new Map<string, Planned>();

  constructor(private readonly author: Author) {
    this.store = author.host.history.store;
  }

  /** A text is edited once, and only if it ends up different. */
  get ops(): Operation[] {
    const edits = [...this.texts].flatMap(([key, text]): Operation[] => {
      const before = this.store.storedAt(key);
      return before === text ? [] : [{ op: 'edit', key, ...spliceBetween(before, text) }];
    });
    return [...this.arranging, ...edits];
  }

  take(change: JournalChange): void {
    switch (change.type) {
      case 'write':
        return this.reword(change);
      case 'add': {
        const { seat } = this.author;
        this.add(change, 'prose', (change.secret ?? seat.behindScreen) ? seat.id : undefined);
        return this.write(change.entry, change.text);
      }
      case 'add-scene':
        this.add(change, 'scene', undefined);
        this.write(change.entry, change.title ?? '');
        return this.describeScene(change);
      case 'remove':
        return this.remove(change.entry);
      case 'restore':
        return this.restore(change);
      case 'move':
        return this.move(change);
      case 'conceal':
        return this.conceal(change);
      case 'describe':
        return this.describe(change);
      case 'split':
        return this.split(change);
      case 'join':
        return this.join(change);
      case 'move-scene':
        return this.moveScene(change);
    }
  }

  /** Leaves this text at a key, as it is stored. */
  private put(key: string, text: string): void {
    this.texts.set(key, text);
  }

  private textAt(key: string): string {
    return this.texts.get(key) ?? this.store.storedAt(key);
  }

  private entry(id: string): Planned {
    let entry = this.entries.get(id);
    if (!entry) {
      const { kind, keeper, struck } = this.author.journal.item(id) ?? noSuchEntry();
      this.entries.set(id, (entry = { id, kind, keeper, struck }));
    }
    return entry;
  }

  /** What it is as it reads: the words under an undone result or heading are a passage. */
  private kindOf(id: string): Item['kind'] {
    const [{ kind }, item] = [this.entry(id), this.store.item(id)];
    return item && item.order > 0 && !this.store.stands(item.seq) ? 'prose' : kind;
  }

  private bodyOf(id: string): Prose {
    return readStored(this.textAt(id), this.entry(id).kind !== 'scene');
  }

  private write(id: string, writing: Prose | string): void {
    this.put(id, makeStored(writing, this.entry(id).kind !== 'scene'));
  }

  private strike(id: string, struck: boolean): void {
    const entry = this.entry(id);
    if (entry.struck !== struck) this.arranging.push({ op: 'strike', entry: id, struck });
    entry.struck = struck;
  }

  private reword({ entry, text, base }: Of<'write'>): void {
    const now = base && baseAt(this.author.host.history, this.author.seat, entry);
    if (base && (now?.of !== base.of || now.text !== base.text || (base.secret && !now.secret)))
      refuse('stale', 'That passage has changed since you began editing it.');
    this.write(entry, this.author.journal.keepingLinks(entry, text));
    if (!isBlank(asProse(text))) this.strike(entry, false);
  }

  private add(
    { entry: id, after }: { entry: string; after?: string },
    kind: 'prose' | 'scene',
    keeper: string | undefined,
  ): void {
    if (this.entries.has(id) || this.store.item(id)) refuse('exists', 'That is in the journal already.');
    if (after !== undefined) this.entry(after);
    this.arranging.push({ op: 'add', entry: id, kind, after, keeper });
    this.entries.set(id, { id, kind, keeper, struck: false });
  }

  private remove(id: string): void {
    if (this.kindOf(id) === 'scene') {
      this.mustNotBeFirst(id, 'removed');
      this.leaveSession(id);
    }
    this.strike(id, true);
  }

  private restore({ entry, version }: Of<'restore'>): void {
    this.strike(entry, false);
    if (version === undefined) return;
    const stored = storedAs(this.store, this.author.journal, entry, version);
    this.put(entry, stored ?? refuse('no-such-entry', 'That version is not in this journal.'));
  }

  private move({ entry, after }: Of<'move'>): void {
    for (const id of [entry, after]) this.entry(id);
    this.mustNotBeFirst(entry, 'moved');
    if (entry !== after) this.arranging.push({ op: 'move', entries: [entry], after });
  }

  private conceal({ entry: id, secret }: Of<'conceal'>): void {
    const entry = this.entry(id);
    if (secret === !!entry.keeper) return;
    if (secret) mustBeConcealable({ id, kind: entry.kind === 'scene' ? 'scene' : this.kindOf(id) });
    entry.keeper = secret ? this.author.seat.id : undefined;
    this.arranging.push({ op: 'conceal', entry: id, keeper: entry.keeper ?? null });
  }

  private describe(change: Of<'describe'>): void {
    const { entry, title, leftOut, summary, date, sessionName, opensSession } = change;
    const kind = this.kindOf(entry);
    if (title !== undefined && kind === 'prose') refuse('wrong-kind', 'A passage has no title.');
    if (title !== undefined) this.put(kind === 'scene' ? entry : detailKey(entry, 'title'), title);
    if (leftOut !== undefined) this.put(detailKey(entry, 'leftOut'), leftOut ? yesOrNo(true) : '');
    if (kind === 'scene') this.describeScene(change);
    else if ([summary, date, sessionName, opensSession].some((each) => each !== undefined))
      refuse('wrong-kind', 'Only a scene has a summary, a date and a session.');
  }

  private describeScene({
    entry,
    summary,
    date,
    sessionName,
    opensSession,
  }: Of<'describe' | 'add-scene'>): void {
    const put = (id: string, detail: Detail, text: string | undefined): void =>
      text === undefined ? undefined : this.put(detailKey(id, detail), text);
    put(entry, 'summary', summary);
    put(entry, 'date', date);
    if (opensSession !== undefined) this.open(entry, opensSession);
    if (sessionName !== undefined) put(this.openerOf(entry), 'sessionName', sessionName);
  }

  private split({ entry, into, head, tail }: Of<'split'>): void {
    if (this.entry(entry).kind === 'scene') refuse('a-scene', 'A scene’s heading cannot be split.');
    if (isBlank(asProse(tail)) || (isBlank(asProse(head)) && this.kindOf(entry) === 'prose'))
      refuse('empty', 'Put the caret where the passage should part, with words on both sides of it.');
    const { journal } = this.author;
    this.write(entry, journal.keepingLinks(entry, head));
    this.add({ entry: into, after: entry }, 'prose', this.entry(entry).keeper);
    this.write(into, journal.keepingLinks(entry, tail));
    this.put(detailKey(into, 'leftOut'), this.textAt(detailKey(entry, 'leftOut')));
  }

  private join({ entry, onto }: Of<'join'>): void {
    const [from, to] = [this.entry(entry), this.entry(onto)];
    if (from.struck || to.struck) noSuchEntry();
    if (this.kindOf(entry) !== 'prose' || to.kind === 'scene' || entry === onto)
      refuse('wrong-kind', 'A passage can be joined only to another, or to a result’s interpretation.');
    if (from.keeper !== to.keeper)
      refuse('half-secret', 'Those two are not known to the same people. Reveal the secret one first.');
    const both = [...this.bodyOf(onto), ...this.bodyOf(entry)];
    parse(writingField, asText(both));
    this.write(onto, both);
    this.write(entry, []);
    this.strike(entry, true);
  }

  /** Whatever is hidden in the scene goes with it. */
  private moveScene({ entry, to, side }: Of<'move-scene'>): void {
    const { order } = this.store;
    const [scene, target] = [entry, to].map((id) => {
      const item = this.store.item(id);
      return item && order.isBreak(item)
        ? item
        : refuse('no-such-entry', 'That scene is not in this journal.');
    }) as [Item, Item];
    if (scene === target) return;
    const endOf = (item: Item): number => this.breakAfter(item)?.order ?? order.items.length;
    const entries = order.items.slice(scene.order, endOf(scene)).map(({ id }) => id);
    this.leaveSession(entry);
    if (side === 'before' && this.opens(to)) this.handOver(to, entry);
    const place = side === 'before' ? target.order : endOf(target);
    if (place !== scene.order && place !== endOf(scene))
      this.arranging.push({ op: 'move', entries, after: order.items[place - 1]?.id });
    // The first scene opens its session without saying so, and may be first no longer.
    const first = (order.items[0] as Item).id;
    if (first !== entry && this.opens(first)) this.open(first, true);
  }

  /** A session stays where it is, with its name, when its first scene goes. */
  private leaveSession(id: string): void {
    const item = this.store.item(id);
    if (!item || !this.opens(id)) return;
    const next = this.breakAfter(item)?.id;
    if (next !== undefined && !this.opens(next)) this.handOver(id, next);
    else this.open(id, false);
  }

  private handOver(from: string, to: string): void {
    this.put(detailKey(to, 'sessionName'), this.textAt(detailKey(from, 'sessionName')));
    this.put(detailKey(from, 'sessionName'), '');
    this.open(from, false);
    this.open(to, true);
  }

  private open(id: string, opens: boolean): void {
    this.put(detailKey(id, 'opensSession'), yesOrNo(opens));
  }

  private opens(id: string): boolean {
    const [planned, item] = [this.texts.get(detailKey(id, 'opensSession')), this.store.item(id)];
    return planned ? planned === yesOrNo(true) : !!item && this.store.order.opensSession(item);
  }

  private openerOf(id: string): string {
    const item = this.store.item(id);
    return !item || this.opens(id) ? id : this.store.order.placeOf(item).opener.id;
  }

  private breakAfter(item: Item): Item | undefined {
    const { order } = this.store;
    return order.scenes.find(
      (scene) => scene.order > item.order && order.isBreak(scene) && !this.entries.get(scene.id)?.struck,
    );
  }

  private mustNotBeFirst(id: string, done: string): void {
    if (this.store.item(id)?.order === 0)
      refuse('a-scene', `The story begins with this heading, so it cannot be ${done}.`);
  }
}
