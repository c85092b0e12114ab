import { basename } from 'node:path';
import type { Command } from '@shared/commands';
import type { Entered } from '@shared/entering';
import { parse } from '@shared/fields';
import type { GameId, PlayStyle } from '@shared/games';
import type { JournalChanges } from '@shared/journal';
import { attempt, refuse, unwrap } from '@shared/outcome';
import { asProse, isBlank, type Prose } from '@shared/prose';
import type { Found, Search } from '@shared/search';
import { HOST } from '@shared/seats';
import type { Cue } from '@shared/table';
import type { CampaignView, Preview, Reply } from '@shared/views';
import { decide, isSecret, preview } from '../engine/campaign/decide';
import { Waiting } from '../engine/campaign/real-table';
import { stepsBehind } from '../engine/campaign/screen';
import { knows, ONLY_LOOKING, type Seat } from '../engine/campaign/seats';
import { stateFor, viewFor } from '../engine/campaign/view';
import type { Chance } from '../engine/chance/chance';
import { seededChance, streamsAside } from '../engine/chance/seeded';
import type { Journal } from '../journal/journal';
import type { Searchable } from '../journal/search';
import type { Contents } from '../saves/contents';
import { onDisk } from '../saves/disk';
import { freshStreams } from './entropy';
import { readHistory, type History } from './history';
import { lock } from '../saves/lock';
import { createLog, LogWriter } from '../saves/log-writer';
import type { Log } from '../saves/read-log';
import { FORMAT, FORMAT_VERSION, type Change } from '../saves/records';
import { Sitting } from './sitting';
import { SECRET_ID } from './counters';

/** Which request this is, and the revision that its sender was looking at. */
export interface Move {
  id: string;
  expect: number;
}

const REPAIRED =
  'Wheelhouse stopped in the middle of saving last time. That one unfinished step was set aside.';

function noSuchEntry(): never {
  return refuse('no-such-entry', 'That entry is not in this journal.');
}

export function createCampaign(
  folder: string,
  about: { name: string; game: GameId; style: PlayStyle },
): void {
  const streams = freshStreams();
  createLog(folder, { format: FORMAT, version: FORMAT_VERSION, ...about, at: Date.now(), streams });
}

/** An open campaign: decide, append and flush, and only then apply and answer. */
export class Campaign {
  readonly id: string;
  readonly history: History;
  readonly log: Log;
  readonly readOnly: string | null;
  /** Told of every change, with the cues that everyone may see. */
  onChange: ((cues: Cue[]) => void) | null = null;
  private sitting = new Sitting();
  private readonly notice: string | null;
  private readonly writer: LogWriter | null = null;
  private readonly unlock: (() => void) | null;

  constructor(readonly folder: string) {
    this.id = basename(folder);
    // Locked before it is read, so that no other writer's half-written line is taken for a torn one.
    const locked = attempt(() => onDisk('open the campaign for play', () => lock(folder)));
    this.unlock = locked.ok ? locked.value : null;
    try {
      const { history, log } = readHistory(folder);
      const writer = attempt(() => {
        if (log.problem) refuse('read-only', log.problem);
        unwrap(locked);
        return onDisk('open the campaign for play', () => new LogWriter(folder, log));
      });
      this.history = history;
      this.log = log;
      this.writer = writer.ok ? writer.value : null;
      this.readOnly = writer.ok ? null : writer.refusal.message;
      this.notice = writer.ok && log.torn ? REPAIRED : null;
    } catch (error) {
      this.unlock?.();
      throw error;
    }
  }

  close(): void {
    this.writer?.close();
    this.unlock?.();
  }

  /** From memory, so it holds every acknowledged command whatever has become of the file. */
  contents(): Contents {
    return { log: this.log.held.bytes(this.writer ? undefined : this.log.rest), folder: this.folder };
  }

  /** Whether the file has gone, or holds something else than was written to it. */
  isDisplaced(): boolean {
    return this.writer?.isDisplaced() ?? false;
  }

  get seatId(): string {
    return this.sitting.seatId;
  }

  get seat(): Seat {
    return this.history.seat(this.seatId);
  }

  /** As the seat knows it. */
  get journal(): Journal {
    return this.history.journalFor(this.seat);
  }

  sit(seatId: string): void {
    this.sitting = new Sitting(seatId);
    this.onChange?.([]);
  }

  view(): CampaignView {
    const { game, header, name, counters, timeline } = this.history;
    const { seat, sitting } = this;
    return {
      id: this.id,
      name,
      gameId: header.game,
      style: timeline.state.style,
      ...counters.knownTo((keeper) => knows(seat, keeper)),
      undo: sitting.label('undo', timeline, seat),
      redo: sitting.label('redo', timeline, seat),
      readOnly: this.readOnly ?? (seat.role === 'onlooker' ? ONLY_LOOKING : null),
      notice: this.notice,
      ...viewFor(game, timeline.state, seat),
    };
  }

  /** `chance` stands in for the campaign's own, as when a sample is played from a script. */
  command(move: Move & { entered?: Entered }, command: Command, chance?: Chance): Reply {
    if (this.isRepeat(move)) return this.reply([]);
    const { game, timeline, counters } = this.history;
    const { seat } = this;
    const secret = isSecret(command, seat);
    const seeded = seededChance(
      secret ? streamsAside(timeline.streams, stepsBehind(timeline.state)) : timeline.streams,
    );
    const circumstances = {
      chance: chance ?? seeded,
      seat,
      serial: counters.serial(secret),
      entered: move.entered ?? [],
    };
    try {
      const { label, events, keeper, cues, openCues } = unwrap(
        decide(game, timeline.state, command, circumstances),
      );
      const streams = secret ? timeline.streams : seeded.streams();
      const touched = this.save({ kind: 'play', id: move.id, label, events, streams, keeper }, openCues);
      this.sitting.did('play');
      return this.reply(touched, cues);
    } catch (error) {
      if (error instanceof Waiting) return { ...this.reply([]), wanted: error.wanted };
      throw error;
    }
  }

  undoOrRedo(move: Move, kind: 'undo' | 'redo'): Reply {
    if (this.isRepeat(move)) return this.reply([]);
    const { seat } = this;
    const step = this.sitting.step(kind, this.history.timeline, seat);
    const further =
      seat.role === 'host' ? '' : ` from this seat. ${this.history.seat(HOST).label} can go further`;
    if (!step) refuse(`nothing-to-${kind}`, `There is nothing to ${kind}${further}.`);
    const touched = this.save({ kind, id: move.id, of: step.seq });
    this.sitting.did(kind);
    return this.reply(touched);
  }

  preview(command: Command): Preview {
    const { game, timeline, counters } = this.history;
    const { seat } = this;
    return unwrap(
      preview(game, timeline.state, command, { seat, serial: counters.serial(isSecret(command, seat)) }),
    );
  }

  query(query: unknown): unknown {
    const { game, timeline } = this.history;
    const { seat } = this;
    return game.answer(stateFor(game, timeline.state, seat), parse(game.queries, query), seat);
  }

  get searchable(): Searchable {
    return { journal: this.journal, names: this.history.nameIndex.namesFor(this.seat) };
  }

  search(search: Search): Found {
    return this.history.search.find(search, this.searchable);
  }

  /** Behind a screen, writing is secret unless it says otherwise. */
  addProse(
    id: string,
    writing: Prose | string,
    after?: string,
    secret = this.seat.behindScreen,
  ): JournalChanges {
    const { journal, seat } = this.forWriting();
    const body = asProse(writing);
    if (isBlank(body)) refuse('empty', 'Write something first.');
    if (after !== undefined && !journal.entry(after)) noSuchEntry();
    const keeper = secret ? seat.id : undefined;
    const changes = journal.changes(
      this.history.hasDone(id) ? [] : this.save({ kind: 'prose', id, body, after, keeper }),
    );
    return after === undefined ? changes : { ...changes, inserted: changes.changed[0]?.order };
  }

  write(key: string, writing: Prose | string): JournalChanges {
    const { journal } = this.forWriting();
    if (!journal.canHold(key)) noSuchEntry();
    const splice = this.history.store.editTo(key, writing);
    return journal.changes(splice ? this.save({ kind: 'edit', key, ...splice }) : []);
  }

  strike(entry: string, struck: boolean): JournalChanges {
    const { journal } = this.forWriting();
    if (struck ? !journal.entry(entry) : !journal.struck().some(({ id }) => id === entry)) noSuchEntry();
    if (journal.entry(entry)?.kind === 'scene') refuse('a-scene', 'A scene’s heading cannot be deleted.');
    return journal.changes(this.save({ kind: 'strike', entry, struck }));
  }

  conceal(id: string, secret: boolean): JournalChanges {
    const { journal, seat } = this.forWriting();
    const entry = journal.entry(id) ?? noSuchEntry();
    if (secret && entry.kind !== 'prose' && !id.startsWith(SECRET_ID))
      refuse('seen-by-all', 'Everyone saw that happen, so it cannot be made a secret.');
    const unchanged = secret === (entry.secret ?? false);
    return journal.changes(
      unchanged ? [id] : this.save({ kind: 'conceal', entry: id, keeper: secret ? seat.id : null }),
    );
  }

  rename(name: string): void {
    if (name !== this.history.name) this.save({ kind: 'rename', name });
  }

  private forWriting(): { journal: Journal; seat: Seat } {
    const { seat } = this;
    if (seat.role === 'onlooker') refuse('onlooker', ONLY_LOOKING);
    return { journal: this.history.journalFor(seat), seat };
  }

  private isRepeat(move: Move): boolean {
    if (this.history.hasDone(move.id)) return true;
    const { seat } = this;
    if (move.expect !== this.history.counters.knownTo((keeper) => knows(seat, keeper)).revision)
      refuse('stale', 'The table changed first. Look again, then retry.');
    return false;
  }

  private save(change: Change, cues: Cue[] = []): string[] {
    if (!this.writer) refuse('read-only', this.readOnly ?? '');
    const record = { seq: this.history.seq + 1, at: Date.now(), ...change };
    this.writer.append(record);
    const touched = this.history.take(record);
    this.onChange?.(cues);
    return touched;
  }

  private reply(touched: string[], events: Cue[] = []): Reply {
    return { view: this.view(), events, journal: this.journal.changes(touched) };
  }
}
