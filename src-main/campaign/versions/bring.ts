import { randomUUID } from 'node:crypto';
import { LIMITS } from '@shared/fields';
import { plainText } from '@shared/journal';
import { asProse, asText, isBlank, unlinked, type Block, type Prose } from '@shared/prose';
import { BRINGING } from '@shared/revising';
import { HOST, parseSecretNoteKey, subjectOfNote } from '@shared/seats';
import type { Brought } from '@shared/versions';
import { knows, type Seat } from '../../engine/campaign/seats';
import { detailKey, type Detail } from '../../journal/details';
import { isAdded, isRich, readStored, type Item } from '../../journal/items';
import { spliceBetween } from '../../journal/splice';
import type { Change, Operation } from '../../saves/records';
import type { CampaignHost } from '../host';
import type { SeatSession } from '../session';
import { changesSince } from './changes-since';
import type { Parting } from './parting';
import { movedIn, removedIn } from './rearranging';

/**
 * Brings the other version's writing into this one, and takes away nothing that was written here since they parted.
 * Its cards and dice stay behind. All that the seat may know of is one step of its undo, and only that is told of.
 */
export function bringWriting(session: SeatSession, parting: Parting): Brought {
  const { host, seat } = session;
  const bringing = new Bringing(host, seat, parting);
  bringing.moves();
  bringing.removals();
  bringing.entries();
  bringing.notes();
  const entries = bringing.doubled.flatMap((id) => session.journal.entry(id) ?? []);
  return {
    brought: bringing.keepers.filter((keeper) => knows(seat, keeper)).length,
    doubled: entries.map(({ id, order }) => ({ id, order })),
  };
}

class Bringing {
  readonly keepers: (string | undefined)[] = [];
  readonly doubled: string[] = [];
  /** Every wording that this version has had since the parting, by origin, so that nothing comes twice. */
  private readonly had: Map<string, string[]>;
  private readonly changedHere: Set<string>;
  private begun = false;

  constructor(
    private readonly host: CampaignHost,
    private readonly seat: Seat,
    private readonly versions: Parting,
  ) {
    ({ wordings: this.had, keys: this.changedHere } = changesSince(host, versions.shared.seq));
  }

  /** What was moved here too stays where it was put here. */
  moves(): void {
    const { shared, here, there } = this.versions;
    const ours = new Set(movedIn(here, shared).flatMap(({ entries }) => entries));
    for (const { entries, after } of movedIn(there, shared)) {
      const moving = entries.flatMap((id) => (ours.has(id) ? [] : (here.store.item(id) ?? [])));
      const items = moving.flatMap((item, at) => [item, ...this.newBetween(item, moving[at + 1])]);
      const place = after === undefined ? 0 : (here.store.item(after)?.order ?? 0) + 1;
      if (items.every(({ order }, at) => order === place + at)) continue;
      const keeper = items.every((item) => item.keeper) ? items[0]?.keeper : undefined;
      const ids = items.map(({ id }) => id);
      this.revise(`move/${ids[0]}`, [{ op: 'move', entries: ids, after }], keeper);
    }
  }

  /** Words that are cut and pasted leave one entry for another, so without this they would be here twice. */
  removals(): void {
    const { shared, here, there } = this.versions;
    for (const { id, struck } of removedIn(there, shared)) {
      const ours = here.store.item(id);
      if (!ours || (struck && ours.order === 0) || this.hasChangedHere(ours)) continue;
      this.revise(
        `remove/${id}`,
        [struck ? { op: 'strike', entry: id, struck } : this.putting(id, '')],
        ours.keeper,
      );
    }
  }

  entries(): void {
    const { shared, here, there } = this.versions;
    const lastShared = there.store.items.findLast(({ id }) => shared.store.item(id));
    let after: string | undefined;
    for (const item of there.store.items) {
      const ours = shared.store.item(item.id) && here.store.item(item.id);
      if (ours) after = ours.id;
      if (ours && item.keeper) this.conceal(ours, item.keeper);
      // What was written at the end there goes at the end here.
      const place = ours || item.order < (lastShared?.order ?? 0) ? after : undefined;
      if (!ours && item.kind === 'scene' && isAdded(item)) {
        after = this.addScene(item, place) ?? after;
        continue;
      }
      after = this.details(item, ours, place) ?? after;
      const text = there.store.storedAt(item.id);
      if (item.struck || !text.trim() || (ours && text === shared.store.storedAt(item.id))) continue;
      const [origin, keeper] = [there.originOf(item), this.keeperHere(item.keeper)];
      const body = this.linkedHere(readStored(text, isRich(item)));
      if (ours && this.reword(ours, origin, isRich(item) ? body : text, keeper)) continue;
      const added = this.add(origin, this.captioned(item, body), keeper ?? ours?.keeper, place, item);
      if (added && ours && !ours.struck) this.doubled.push(added);
      after = added ?? after;
    }
  }

  notes(): void {
    const { shared, here, there } = this.versions;
    for (const key of there.store.noteKeys) {
      const [before, ours, theirs] = [shared, here, there].map(({ store }) => store.storedAt(key)) as Texts;
      if (theirs === before || !theirs.trim()) continue;
      const subject = subjectOfNote(key);
      const keeper = there.nameIndex.keeperOfNote(key);
      const addition = (theirs.startsWith(before) ? theirs.slice(before.length) : theirs).trim();
      const merged = ours === before ? theirs : `${ours}\n\n${addition}`.trim();
      const keptBy = parseSecretNoteKey(key)?.keeper;
      const fits =
        (subject === null || this.isShared(subject)) &&
        keptBy === this.keeperHere(keptBy) &&
        (!keeper || keeper === here.nameIndex.keeperOfNote(key));
      if (fits && this.had.get(key)?.some((text) => text.includes(addition || theirs))) continue;
      if (fits && merged.length <= LIMITS.writing) this.edit(key, merged, here.nameIndex.keeperOfNote(key));
      else {
        const name = subject && there.nameIndex.nameOf(subject, !!keeper);
        const body = [caption(name ? `Notes on ${name}` : 'Notes'), ...asProse(theirs)];
        this.add(key, body, this.keeperHere(keeper));
      }
    }
  }

  /** What was put between two neighbours here, which goes where they go. */
  private newBetween(first: Item, next: Item | undefined): Item[] {
    const { shared, here } = this.versions;
    const between = next ? here.store.items.slice(first.order + 1, next.order) : [];
    return between.some(({ id }) => shared.store.item(id)) ? [] : between;
  }

  private hasChangedHere({ id, details }: Item): boolean {
    const keys = [id, ...Object.keys(details ?? {}).map((each) => detailKey(id, each as Detail))];
    return keys.some((key) => this.changedHere.has(key));
  }

  /** A break that was put in by hand has the same id in every copy. */
  private addScene(item: Item, after: string | undefined): string | undefined {
    const { here, there } = this.versions;
    const { id } = item;
    if (item.struck) return undefined;
    const ours = here.store.item(id);
    if (ours && (!ours.struck || this.hasChangedHere(ours))) {
      const title = there.store.storedAt(id);
      const brought = title && title !== here.store.storedAt(id) && !this.hasHad(id, title);
      if (brought) this.add(id, this.captioned(item, asProse(title)), undefined, id);
      return this.details(item, ours, id) ?? id;
    }
    const keys = [id, ...Object.keys(item.details ?? {}).map((each) => detailKey(id, each as Detail))];
    const words = keys.map((key) => this.putting(key, there.store.storedAt(key)));
    // One that was brought before, and undone, is still here, struck out.
    const adding: Operation = ours
      ? { op: 'strike', entry: id, struck: false }
      : { op: 'add', entry: id, kind: 'scene', after };
    this.revise(id, [adding, ...words], undefined);
    return id;
  }

  /** A detail that has changed here too, or whose entry is not here, becomes a passage. Gives the last of those. */
  private details(item: Item, ours: Item | undefined, after: string | undefined): string | undefined {
    const { shared, here, there } = this.versions;
    const keeper = this.keeperHere(item.keeper);
    let added: string | undefined;
    for (const [detail, text] of Object.entries(item.struck ? {} : (item.details ?? {}))) {
      const key = detailKey(item.id, detail as Detail);
      const origin = detailKey(there.originOf(item), detail as Detail);
      const [before, now] = [shared.store.storedAt(key), here.store.storedAt(key)];
      if (!text || text === before || this.hasHad(origin, text) || detail === 'opensSession') continue;
      if (ours && now === before && (!keeper || keeper === ours.keeper))
        this.revise(origin, [this.putting(key, text)], ours.keeper);
      else if (detail !== 'leftOut')
        added = this.add(origin, [caption(text)], keeper ?? ours?.keeper, added ?? after) ?? added;
    }
    return added;
  }

  private putting(key: string, text: string): Operation {
    return { op: 'edit', key, ...spliceBetween(this.versions.here.store.storedAt(key), text) };
  }

  private revise(id: string, ops: Operation[], keeper: string | undefined): void {
    this.save({ kind: 'revision', id, label: BRINGING, ops, keeper }, keeper);
    this.keepers.push(keeper);
  }

  /** An empty revision names the step, and the rest join it. Another's secret is not this seat's to undo. */
  private save(change: Writing, keeper: string | undefined): string[] {
    const { host, seat } = this;
    if (!knows(seat, keeper)) return host.save(change);
    const step: Change = {
      kind: 'revision',
      id: randomUUID(),
      label: BRINGING,
      ops: [],
      keeper,
      by: seat.id,
    };
    const opening = this.begun ? [] : [step];
    this.begun = true;
    return host.saveTogether([...opening, { ...change, by: seat.id, joins: true }]);
  }

  /** What was made secret there is made secret here, unless more has been written in it in the open. */
  private conceal({ id, keeper: kept }: Item, by: string): void {
    const { shared, here } = this.versions;
    if (kept || shared.store.item(id)?.keeper || here.store.storedAt(id) !== shared.store.storedAt(id))
      return;
    const keeper = this.keeperHere(by) ?? HOST;
    this.save({ kind: 'conceal', entry: id, keeper }, keeper);
  }

  /** Says whether the words are in the entry itself, now or once. Otherwise they need a passage of their own. */
  private reword(ours: Item, origin: string, writing: Prose | string, keeper: string | undefined): boolean {
    const { shared, here } = this.versions;
    if (this.hasHad(origin, writing)) return true;
    const untouched = !ours.struck && here.store.storedAt(ours.id) === shared.store.storedAt(ours.id);
    if (!untouched || (keeper && keeper !== ours.keeper)) return false;
    this.edit(ours.id, writing, ours.keeper);
    return true;
  }

  private edit(key: string, writing: Prose | string, keeper: string | undefined): void {
    const splice = this.versions.here.store.editTo(key, writing);
    if (!splice) return;
    this.save({ kind: 'edit', key, ...splice }, keeper);
    this.keepers.push(keeper);
  }

  /** The record is named for where the words came from, which is how they are known again on either computer. */
  private add(
    origin: string,
    body: Prose,
    keeper: string | undefined,
    after?: string,
    from?: Item,
  ): string | undefined {
    if (isBlank(body) || this.hasHad(origin, body)) return undefined;
    const secret = this.host.history.counters.secretEntry(keeper, origin);
    const [entry] = this.save({ kind: 'prose', id: origin, entry: secret, body, after, keeper }, keeper);
    this.keepers.push(keeper);
    const leftOut = from?.kind !== 'scene' && from?.details?.leftOut;
    if (entry && leftOut) {
      const ops = [this.putting(detailKey(entry, 'leftOut'), leftOut)];
      this.save({ kind: 'revision', id: origin, label: BRINGING, ops, keeper }, keeper);
    }
    return entry;
  }

  private hasHad(origin: string, writing: Prose | string): boolean {
    const text = typeof writing === 'string' ? writing : JSON.stringify(writing);
    return this.had.get(origin)?.includes(text) ?? false;
  }

  private captioned(item: Item, body: Prose): Prose {
    const entry = this.versions.there.store.show(item);
    if (entry?.kind === 'result') return [caption(plainText(entry.result.title)), ...body];
    if (entry?.kind !== 'scene') return body;
    return [{ type: 'heading', attrs: { level: 1 }, content: [{ type: 'text', text: asText(body) }] }];
  }

  /** Ids are counted, so one that was made since the parting names something else here. */
  private isShared(subject: string): boolean {
    const { shared, here } = this.versions;
    return [shared, here].every(({ nameIndex }) => nameIndex.nameOf(subject, true) !== undefined);
  }

  private linkedHere(body: Prose): Prose {
    return unlinked(body, ({ id }) => !this.isShared(id));
  }

  /** The secrets of a seat that is only in the other version fall to the host, as those of one that has left do. */
  private keeperHere(keeper: string | undefined): string | undefined {
    return keeper && (this.versions.shared.seat(keeper).id === keeper ? keeper : HOST);
  }
}

type Texts = [string, string, string];
type Writing = Extract<Change, { kind: 'prose' | 'edit' | 'conceal' | 'revision' }>;

function caption(text: string): Block {
  return { type: 'paragraph', content: text ? [{ type: 'text', text, marks: [{ type: 'italic' }] }] : [] };
}
