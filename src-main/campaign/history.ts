import type { Standing } from '@shared/safekeeping';
import { ONLOOKER } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { knows, seatOf, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import { Timeline, type Step } from '../engine/campaign/timeline';
import { RULES } from '../engine/games';
import type { Item } from '../journal/items';
import { Journal } from '../journal/journal';
import { JournalSearch, type Names } from '../journal/search';
import { JournalStore } from '../journal/store';
import { NameIndex } from './name-index';
import { damageAfter, NEWER, readLog, type Log } from '../saves/read-log';
import type { Header, LogRecord } from '../saves/records';
import { Counters } from './counters';
import { isWellFormed } from '../saves/well-formed';

/** How many records back a request that is sent again is known. */
const REMEMBERED = 64;

/** What a log's records add up to. Live play and replay both come through `take`, so they cannot differ. */
export class History {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly store: JournalStore;
  /** Without any secrets. */
  readonly journal: Journal;
  readonly search: JournalSearch;
  readonly counters: Counters;
  name: string;
  seq = 0;
  private readonly lastRequests: string[] = [];
  private lastPlay: LogRecord | undefined;
  private knownNames: NameIndex | null = null;
  private knownSeat: { id: string; state: CampaignState; seat: Seat } | undefined;

  /** `recall` gives again a record that has been taken. */
  constructor(
    readonly header: Header,
    private readonly recall: (seq: number) => LogRecord,
  ) {
    this.game = RULES[header.game];
    this.timeline = new Timeline(this.game, header, (seq) => recall(seq) as Step);
    // The reply to a move shows what it has just written.
    const recordAt = (seq: number): LogRecord => (seq === this.lastPlay?.seq ? this.lastPlay : recall(seq));
    this.store = new JournalStore({
      recall: (seq) => recordAt(seq) as Partial<Step>,
      nameOf: (subject, secret) => this.nameIndex.nameOf(subject, secret),
      isHiddenNote: (key) => this.nameIndex.isHiddenNote(key),
      meanings: () => this.timeline.state.meanings?.cards,
    });
    this.journal = this.journalFor(this.seat(ONLOOKER));
    this.search = new JournalSearch(this.store);
    this.counters = new Counters(header);
    this.name = header.name;
  }

  get nameIndex(): NameIndex {
    return (this.knownNames ??= new NameIndex(this.game, this.timeline));
  }

  get names(): Names {
    return this.nameIndex.open;
  }

  knownTo(seat: Seat): { revision: number; playedAt: number } {
    return this.counters.knownTo((keeper) => knows(seat, keeper));
  }

  /** Counting what was done in secret too. */
  get playedAt(): number {
    return this.counters.knownTo(() => true).playedAt;
  }

  seat(id: string): Seat {
    const { state } = this.timeline;
    if (this.knownSeat?.id !== id || this.knownSeat.state !== state)
      this.knownSeat = { id, state, seat: seatOf(this.game, state, id) };
    return this.knownSeat.seat;
  }

  journalFor(seat: Seat): Journal {
    return new Journal(this.store, {
      knows: (keeper) => knows(seat, keeper),
      hasNote: (key) => this.nameIndex.hasNote(seat, key),
    });
  }

  /** What tells an entry from one with the same id in another version of the campaign. */
  originOf({ id, kind, seq }: Item): string {
    const record = seq > 0 ? this.recall(seq) : undefined;
    const request = record?.kind === 'play' || record?.kind === 'prose' ? record.id : '';
    return kind === 'prose' ? request : `${request}/${id}`;
  }

  hasDone(request: string): boolean {
    return this.lastRequests.includes(request);
  }

  /** Gives the ids of the journal entries that the record touched. */
  take(record: LogRecord): string[] {
    const keeper = this.keeperOf(record);
    const touched = this.follow(record);
    this.seq = record.seq;
    this.counters.count(record, keeper);
    this.search.forget(touched);
    if (record.kind === 'play' || 'of' in record) {
      this.knownNames = null;
      // A hidden character may have been renamed.
      if (keeper) this.search.forgetSecrets();
    }
    if ('id' in record) this.lastRequests[record.seq % REMEMBERED] = record.id;
    return touched;
  }

  /** The seat whose secret the next record is. */
  keeperOf(record: LogRecord): string | undefined {
    switch (record.kind) {
      case 'undo':
        return this.timeline.toUndo?.keeper;
      case 'redo':
        return this.timeline.toRedo?.keeper;
      case 'strike':
        return this.store.item(record.entry)?.keeper;
      case 'edit': {
        const item = this.store.item(record.key);
        return item ? item.keeper : this.nameIndex.keeperOfNote(record.key);
      }
      default:
        return ('keeper' in record && record.keeper) || undefined;
    }
  }

  private follow(record: LogRecord): string[] {
    const { timeline, store: journal } = this;
    switch (record.kind) {
      case 'play':
        timeline.play(record);
        this.lastPlay = record;
        return journal.play(record);
      case 'undo':
        if (timeline.toUndo?.seq !== record.of) throw new Error('The undo is of another command');
        return journal.undo(timeline.undo());
      case 'redo':
        if (timeline.toRedo?.seq !== record.of) throw new Error('The redo is of another command');
        return journal.redo(timeline.redo());
      case 'prose':
        return journal.addProse(`${this.counters.serial(!!record.keeper)}.1`, record);
      case 'conceal':
        return journal.conceal(record.entry, record.keeper);
      case 'strike':
        return journal.strike(record.entry, record.struck);
      case 'edit':
        return journal.edit(record.key, record);
      case 'rename':
        this.name = record.name;
        return [];
      default:
        throw new Error('Unknown record');
    }
  }
}

export function standingOf({ name, seq, playedAt, timeline }: History, damaged: boolean): Standing {
  const { session, scene } = timeline.state;
  return { name, session, scene, seq, playedAt, damaged };
}

/** Reads and replays a campaign without changing it. A record that does not fit counts as damage. */
export function readHistory(folder: string): { history: History; log: Log } {
  return replay(readLog(folder));
}

export function replay(log: Log): { history: History; log: Log } {
  const { header, held } = log;
  const begin = (): History => new History(header, (seq) => held.record(seq));
  const takeAll = (history: History): void => {
    for (let seq = 1; seq <= held.count; seq++) {
      const record = held.record(seq);
      if (record.seq !== seq || !isWellFormed(record)) throw new Error('The record does not belong here');
      history.take(record);
    }
  };
  let history = begin();
  try {
    history.timeline.hurry(() => takeAll(history));
  } catch {
    // Again, a step at a time, to stop at the very record.
    history = begin();
    try {
      takeAll(history);
    } catch {
      if (log.problem !== NEWER) log.problem = damageAfter(history.seq);
    }
  }
  return { history, log };
}
