import type { DraftBase, Revised } from '@shared/drafts';
import { LIMITS } from '@shared/fields';
import type { Entry, JournalChanges } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { asProse, asText, isBlank, unlinked, type Prose } from '@shared/prose';
import type { Undoable } from '@shared/revising';
import { ONLY_LOOKING, type Seat } from '../engine/campaign/seats';
import type { Journal } from '../journal/journal';
import type { Change, Operation } from '../saves/records';
import { SECRET_ID } from './counters';
import { baseAt, digestOf } from './draft-base';
import type { CampaignHost } from './host';

export interface Author {
  host: CampaignHost;
  seat: Seat;
  journal: Journal;
}

export function noSuchEntry(): never {
  return refuse('no-such-entry', 'That entry is not in this journal.');
}

export function mustBeConcealable({ id, kind }: Pick<Entry, 'id' | 'kind'>): void {
  if (kind !== 'prose' && !id.startsWith(SECRET_ID))
    refuse('seen-by-all', 'Everyone saw that happen, so it cannot be made a secret.');
}

/** A session's writing. None of it is a move, so the undo of play never reaches it and it makes no command stale. */
export class JournalEditor {
  constructor(private readonly session: Author & { undoable(): Undoable }) {}

  /** Behind a screen, writing is secret unless it says otherwise. */
  addProse(id: string, writing: Prose | string, after?: string, secret?: boolean): JournalChanges {
    const { host, journal, seat } = this.author();
    const body = asProse(writing);
    if (isBlank(body)) refuse('empty', 'Write something first.');
    if (after !== undefined && !journal.entry(after)) noSuchEntry();
    const keeper = (secret ?? seat.behindScreen) ? seat.id : undefined;
    const entry = host.history.counters.secretEntry(keeper, id);
    const changes = journal.changes(
      host.history.hasDone(id)
        ? []
        : this.save({ kind: 'prose', id, entry, body, after, keeper, by: seat.id }),
    );
    return after === undefined ? changes : { ...changes, inserted: changes.changed[0]?.order };
  }

  write(key: string, writing: Prose | string): JournalChanges {
    const { host, journal, seat } = this.author();
    if (!journal.canHold(key)) noSuchEntry();
    const splice = host.history.store.editTo(key, journal.keepingLinks(key, writing));
    if (!splice) return journal.changes([]);
    const joins = this.joins([{ op: 'edit', key, ...splice }]);
    return journal.changes(this.save({ kind: 'edit', key, ...splice, by: seat.id, joins }));
  }

  /** As `write`, but a draft replaces only the words that it was made from. Otherwise both are kept. */
  revise(key: string, writing: Prose | string, base: DraftBase | null): Revised {
    const { host, journal, seat } = this.author();
    const { store, nameIndex, timeline } = host.history;
    const [now, item] = [baseAt(host.history, seat, key), store.item(key)];
    const same = now && (base ? base.of === now.of : !item?.struck);
    const fits = same && (now.secret || !base?.secret);
    const splice = fits && store.editTo(key, journal.keepingLinks(key, writing));
    // A draft of unknown base may add to what is there, and no more.
    if (fits && (!splice || (base ? base.text === now.text : splice.cut === 0)))
      return { ...this.write(key, writing), base: baseAt(host.history, seat, key) };
    if (isBlank(asProse(writing))) return { changed: [], removed: [] };

    if (fits && !item) {
      const [note, text] = [store.storedAt(key), asText(writing)];
      const both = note.includes(text) ? note : `${note}\n\n${text}`.trim();
      if (both.length <= LIMITS.writing) return { ...this.write(key, both), keptAs: 'note' };
    }
    const mayBeSecret =
      timeline.state.style !== 'solo' || key.startsWith(SECRET_ID) || nameIndex.isHiddenNote(key);
    const secret = (base ? base.secret : mayBeSecret) || !!(same && now.secret);
    const names = nameIndex.namesFor(seat);
    const body = unlinked(asProse(writing), ({ id, label }) => names.get(id) !== label);
    const after = same && journal.entry(key) ? key : undefined;
    return { ...this.addProse(digestOf(key, base, body), body, after, secret), keptAs: 'passage' };
  }

  strike(entry: string, struck: boolean): JournalChanges {
    const { journal, seat } = this.author();
    if (struck ? !journal.entry(entry) : !journal.struck().some(({ id }) => id === entry)) noSuchEntry();
    if (journal.entry(entry)?.kind === 'scene') refuse('a-scene', 'A scene’s heading cannot be deleted.');
    return journal.changes(this.save({ kind: 'strike', entry, struck, by: seat.id }));
  }

  conceal(id: string, secret: boolean): JournalChanges {
    const { journal, seat } = this.author();
    const entry = journal.entry(id) ?? noSuchEntry();
    if (secret) mustBeConcealable(entry);
    const unchanged = secret === (entry.secret ?? false);
    return journal.changes(
      unchanged
        ? [id]
        : this.save({ kind: 'conceal', entry: id, keeper: secret ? seat.id : null, by: seat.id }),
    );
  }

  /** Whether this typing belongs to the same step of undo as the seat's last. */
  joins(ops: Operation[]): true | undefined {
    const { host, seat } = this.session;
    const played = this.session.undoable().undo?.latest === false;
    return (!played && host.history.writing.continues(seat.id, ops, Date.now())) || undefined;
  }

  save(change: Change): string[] {
    return this.session.host.save(change, this.session);
  }

  author(): Author {
    if (this.session.seat.role === 'onlooker') refuse('onlooker', ONLY_LOOKING);
    return this.session;
  }
}
