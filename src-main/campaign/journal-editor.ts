import type { DraftBase, Revised } from '@shared/drafts';
import { LIMITS } from '@shared/fields';
import type { JournalChanges } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { asProse, asText, isBlank, unlinked, type Prose } from '@shared/prose';
import { ONLY_LOOKING, type Seat } from '../engine/campaign/seats';
import type { Journal } from '../journal/journal';
import { SECRET_ID } from './counters';
import { baseAt, digestOf } from './draft-base';
import type { CampaignHost } from './host';

interface Author {
  host: CampaignHost;
  seat: Seat;
  journal: Journal;
}

function noSuchEntry(): never {
  return refuse('no-such-entry', 'That entry is not in this journal.');
}

/** A session's writing. None of it is a move, so undo never reaches it and it makes no command stale. */
export class JournalEditor {
  constructor(private readonly session: Author) {}

  /** Behind a screen, writing is secret unless it says otherwise. */
  addProse(id: string, writing: Prose | string, after?: string, secret?: boolean): JournalChanges {
    const { host, journal, seat } = this.author();
    const body = asProse(writing);
    if (isBlank(body)) refuse('empty', 'Write something first.');
    if (after !== undefined && !journal.entry(after)) noSuchEntry();
    const keeper = (secret ?? seat.behindScreen) ? seat.id : undefined;
    const changes = journal.changes(
      host.history.hasDone(id) ? [] : host.save({ kind: 'prose', id, body, after, keeper }),
    );
    return after === undefined ? changes : { ...changes, inserted: changes.changed[0]?.order };
  }

  write(key: string, writing: Prose | string): JournalChanges {
    const { host, journal } = this.author();
    if (!journal.canHold(key)) noSuchEntry();
    const splice = host.history.store.editTo(key, writing);
    return journal.changes(splice ? host.save({ kind: 'edit', key, ...splice }) : []);
  }

  /** As `write`, but a draft replaces only the words that it was made from. Otherwise both are kept. */
  revise(key: string, writing: Prose | string, base: DraftBase | null): Revised {
    const { host, journal, seat } = this.author();
    const { store, nameIndex, timeline } = host.history;
    const [now, item] = [baseAt(host.history, seat, key), store.item(key)];
    const same = now && (base ? base.of === now.of : !item?.struck);
    const fits = same && (now.secret || !base?.secret);
    const splice = fits && store.editTo(key, writing);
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
    const { host, journal } = this.author();
    if (struck ? !journal.entry(entry) : !journal.struck().some(({ id }) => id === entry)) noSuchEntry();
    if (journal.entry(entry)?.kind === 'scene') refuse('a-scene', 'A scene’s heading cannot be deleted.');
    return journal.changes(host.save({ kind: 'strike', entry, struck }));
  }

  conceal(id: string, secret: boolean): JournalChanges {
    const { host, journal, seat } = this.author();
    const entry = journal.entry(id) ?? noSuchEntry();
    if (secret && entry.kind !== 'prose' && !id.startsWith(SECRET_ID))
      refuse('seen-by-all', 'Everyone saw that happen, so it cannot be made a secret.');
    const unchanged = secret === (entry.secret ?? false);
    return journal.changes(
      unchanged ? [id] : host.save({ kind: 'conceal', entry: id, keeper: secret ? seat.id : null }),
    );
  }

  private author(): Author {
    if (this.session.seat.role === 'onlooker') refuse('onlooker', ONLY_LOOKING);
    return this.session;
  }
}
