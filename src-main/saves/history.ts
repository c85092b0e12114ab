import type { Game } from '../engine/campaign/game';
import { Timeline } from '../engine/campaign/timeline';
import { RULES } from '../engine/games';
import { Journal } from '../journal/journal';
import { JournalSearch, type Names } from '../journal/search';
import { damageAfter, readLog, type Log } from './read-log';
import type { Header, LogRecord } from './records';

/** What a log's records add up to. Live play and replay both come through `take`, so they cannot differ. */
export class History {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly journal: Journal;
  readonly search: JournalSearch;
  name: string;
  seq = 0;
  /** The last record that changed the game. Writing does not, so it never makes a command stale. */
  revision = 0;
  playedAt: number;
  private lastRequests: string[] = [];
  private knownNames: Names | null = null;

  constructor(readonly header: Header) {
    this.game = RULES[header.game];
    this.timeline = new Timeline(this.game, header);
    this.journal = new Journal(
      (subject) => this.names.get(subject),
      () => this.timeline.state.meanings?.cards,
    );
    this.search = new JournalSearch(this.journal);
    this.name = header.name;
    this.playedAt = header.at;
  }

  /** Today's name of each character and topic, by id. */
  get names(): Names {
    const { game, notebook } = this.timeline.state;
    return (this.knownNames ??= new Map(
      [...this.game.cast(game), ...notebook.topics].map(({ id, name }) => [id, name]),
    ));
  }

  hasDone(request: string): boolean {
    return this.lastRequests.includes(request);
  }

  /** Gives the ids of the journal entries that the record touched. */
  take(record: LogRecord): string[] {
    const meanings = this.timeline.state.meanings?.version;
    const touched = this.follow(record);
    if (meanings !== this.timeline.state.meanings?.version) this.search.forgetAll();
    this.seq = record.seq;
    this.playedAt = record.at;
    this.search.forget(touched);
    if (record.kind === 'play' || 'of' in record) {
      this.revision = record.seq;
      this.knownNames = null;
    }
    if ('id' in record) this.lastRequests = [...this.lastRequests.slice(-15), record.id];
    return touched;
  }

  private follow(record: LogRecord): string[] {
    const { timeline, journal } = this;
    switch (record.kind) {
      case 'play':
        timeline.play(record);
        return journal.play(record);
      case 'undo':
        if (timeline.toUndo?.seq !== record.of) throw new Error('The undo is of another command');
        return journal.undo(timeline.undo());
      case 'redo':
        if (timeline.toRedo?.seq !== record.of) throw new Error('The redo is of another command');
        return journal.redo(timeline.redo());
      case 'prose':
        return journal.addProse(record.seq, record.body, record.after);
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

/** Reads and replays a campaign without changing it. A record that does not fit counts as damage. */
export function readHistory(folder: string): { history: History; log: Log } {
  return replay(readLog(folder));
}

export function replay(log: Log): { history: History; log: Log } {
  const history = new History(log.header);
  try {
    for (const record of log.records) history.take(record);
  } catch {
    log.records.length = history.seq;
    log.problem ??= damageAfter(history.seq);
  }
  return { history, log };
}
