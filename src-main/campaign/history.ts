import { aboutKey } from '@shared/notebook';
import { IMPORTING } from '@shared/revising';
import type { Standing } from '@shared/safekeeping';
import { ONLOOKER } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { knows, seatOf, type Seat } from '../engine/campaign/seats';
import { Timeline, type Step } from '../engine/campaign/timeline';
import { RULES } from '../engine/games';
import { isAdded, type Item } from '../journal/items';
import { Journal } from '../journal/journal';
import { JournalSearch } from '../journal/search';
import { JournalStore } from '../journal/store';
import { WordCounter } from '../journal/word-counter';
import { NameIndex } from './name-index';
import { damageAfter, NEWER, readLog, type Log } from '../saves/read-log';
import type { Header, LogRecord, Operation } from '../saves/records';
import { isWellFormed } from '../saves/well-formed';
import { Counters } from './counters';
import { WritingSteps } from './revising/steps';
import { StoryIndex } from './story-index';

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
  readonly words: WordCounter;
  readonly writing: WritingSteps;
  readonly counters: Counters;
  readonly nameIndex: NameIndex;
  readonly storyIndex = new StoryIndex(this);
  name: string;
  seq = 0;
  /** The entry that last came out of secret, and the record that revealed it. */
  revealed: { entry: string; seq: number } | null = null;
  /** The record that last undid or redid each step of play, by the step's `seq`. */
  readonly playMovedAt = new Map<number, number>();
  private readonly lastRequests: string[] = [];

  /** `recall` gives again a record that has been taken. */
  constructor(
    readonly header: Header,
    private readonly recall: (seq: number) => LogRecord,
  ) {
    this.game = RULES[header.game];
    this.timeline = new Timeline(this.game, header, (seq) => recall(seq) as Step);
    this.nameIndex = new NameIndex(this.game, this.timeline);
    this.store = new JournalStore({
      recall: (seq) => recall(seq) as Partial<Step> & { at: number },
      nameOf: (subject, secret) => this.nameIndex.nameOf(subject, secret),
      survivorOf: (subject, secret) => this.nameIndex.survivorOf(subject, secret),
      world: () => this.timeline.state.world,
      isHiddenNote: (key) => this.nameIndex.isHiddenNote(key),
      meanings: () => this.timeline.state.meanings?.cards,
    });
    this.journal = this.journalFor(this.seat(ONLOOKER));
    this.search = new JournalSearch(this.store);
    this.words = new WordCounter(this.store);
    this.writing = new WritingSteps(this.store);
    this.counters = new Counters(header);
    this.name = header.name;
  }

  knownTo(seat: Seat): { revision: number; playedAt: number } {
    return this.counters.knownTo((keeper) => knows(seat, keeper));
  }

  /** Counting what was done in secret too. */
  get playedAt(): number {
    return this.counters.knownTo(() => true).playedAt;
  }

  seat(id: string): Seat {
    return seatOf(this.game, this.timeline.state, id);
  }

  journalFor(seat: Seat): Journal {
    return new Journal(this.store, {
      knows: (keeper) => knows(seat, keeper),
      hasNote: (key) => this.nameIndex.hasNote(seat, key),
      keeperOf: (subject) => this.nameIndex.keeperOfNote(aboutKey(subject)),
    });
  }

  /** What tells an entry from one with the same id in another version of the campaign. */
  originOf(item: Item): string {
    const { id, kind, seq } = item;
    if (isAdded(item)) return id;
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
    const { stamp } = this.store;
    stamp.seq = record.seq;
    stamp.at = record.at;
    stamp.by = 'by' in record ? record.by : undefined;
    const touched = this.follow(record);
    if (stamp.by) this.writing.follow(record, touched);
    else if ('of' in record) this.playMovedAt.set(record.of, record.seq);
    this.seq = record.seq;
    this.counters.count(record, keeper);
    this.search.forget(touched);
    this.words.forget(touched);
    // A hidden character may have been renamed.
    if (keeper && (record.kind === 'play' || 'of' in record)) this.search.forgetSecrets();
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
        const item = this.store.ownerOf(record.key);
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
        this.nameIndex.follow(record);
        return journal.play(record);
      case 'undo':
        if (timeline.toUndo?.seq !== record.of) throw new Error('The undo is of another command');
        return journal.undo(timeline.undo());
      case 'redo':
        if (timeline.toRedo?.seq !== record.of) throw new Error('The redo is of another command');
        return journal.redo(timeline.redo());
      case 'prose':
        return journal.add(record.entry ?? this.counters.countedEntry(!!record.keeper), 'prose', record);
      case 'conceal':
        return this.conceal(record.entry, record.keeper);
      case 'strike':
        return journal.strike(record.entry, record.struck);
      case 'edit':
        return journal.edit(record.key, record);
      case 'revision': {
        if (record.label === IMPORTING) journal.imports.add(record.seq);
        const touched = record.ops.flatMap((op) => this.operate(op));
        const first = journal.order.missedFirst;
        return first ? [...touched, ...this.operate({ op: 'move', entries: [first.id] })] : touched;
      }
      case 'rename':
        this.name = record.name;
        return [];
      default:
        throw new Error('Unknown record');
    }
  }

  private conceal(entry: string, keeper: string | null): string[] {
    if (!keeper) this.revealed = { entry, seq: this.store.stamp.seq };
    return this.store.conceal(entry, keeper);
  }

  private operate(op: Operation): string[] {
    const { store } = this;
    switch (op.op) {
      case 'add':
        return store.add(op.entry, op.kind, op);
      case 'edit':
        return store.edit(op.key, op);
      case 'move':
        if (store.stamp.by) this.writing.beforeMove(op.entries);
        return store.move(op.entries, op.after);
      case 'strike':
        return store.strike(op.entry, op.struck);
      case 'conceal':
        return this.conceal(op.entry, op.keeper);
      default:
        throw new Error('Unknown operation');
    }
  }
}

export function standingOf({ name, seq, playedAt, timeline }: History, damaged: boolean): Standing {
  const { session, scene } = timeline.state;
  return { name, session, scene, seq, playedAt, damaged };
}

/** Reads and replays a campaign without changing it. */
export function readHistory(folder: string): { history: History; log: Log } {
  return replay(readLog(folder));
}

/** A record that does not fit counts as damage. */
export function replay(log: Log): { history: History; log: Log } {
  try {
    return { history: historyThrough(log, log.held.count), log };
  } catch {
    let sound = 0;
    try {
      // Again, with the state after each record, to find the very one.
      historyThrough(log, log.held.count, ({ seq, timeline }) => {
        void timeline.state;
        sound = seq;
      });
    } catch {
      if (log.problem !== NEWER) log.problem = damageAfter(sound);
    }
    return { history: historyThrough(log, sound), log };
  }
}

/** Throws unless the first `count` records all fit. */
export function historyThrough(
  { header, held }: Log,
  count: number,
  taken?: (history: History) => void,
): History {
  const history = new History(header, (seq) => held.record(seq));
  for (const record of held.records(count)) {
    if (record.seq !== history.seq + 1 || !isWellFormed(record)) throw new Error('The record does not fit');
    history.take(record);
    taken?.(history);
  }
  void history.timeline.state;
  return history;
}
