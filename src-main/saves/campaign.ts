import { basename } from 'node:path';
import type { Command } from '@shared/commands';
import { parse } from '@shared/fields';
import type { GameId, PlayStyle } from '@shared/games';
import type { JournalChanges } from '@shared/journal';
import { attempt, refuse, unwrap } from '@shared/outcome';
import { asProse, isBlank, type Prose } from '@shared/prose';
import type { Cue } from '@shared/table';
import type { CampaignView, Preview, Reply } from '@shared/views';
import { decide, preview } from '../engine/campaign/decide';
import { HOST, type Seat } from '../engine/campaign/seats';
import { seatOf, viewFor } from '../engine/campaign/view';
import type { Chance } from '../engine/chance/chance';
import { seededChance } from '../engine/chance/seeded';
import type { Contents } from './contents';
import { onDisk } from './disk';
import { freshStreams } from './entropy';
import { readHistory, type History } from './history';
import { lock } from './lock';
import { createLog, LogWriter } from './log-writer';
import { FORMAT, FORMAT_VERSION, type Change } from './records';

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
  readonly readOnly: string | null;
  seatId = HOST;
  private readonly notice: string | null;
  private readonly read: Buffer;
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
      this.read = log.bytes;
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
    return { log: this.writer?.written() ?? [this.read], folder: this.folder };
  }

  /** Whether the file has gone, or holds something else than was written to it. */
  isDisplaced(): boolean {
    return this.writer?.isDisplaced() ?? false;
  }

  view(): CampaignView {
    const { game, header, name, revision, playedAt, timeline } = this.history;
    return {
      id: this.id,
      name,
      gameId: header.game,
      style: header.style,
      revision,
      playedAt,
      undo: timeline.toUndo?.label ?? null,
      redo: timeline.toRedo?.label ?? null,
      readOnly: this.readOnly,
      notice: this.notice,
      ...viewFor(game, timeline.state, this.seat),
    };
  }

  /** `chance` stands in for the campaign's own, as when a sample is played from a script. */
  command(move: Move, command: Command, chance?: Chance): Reply {
    if (this.isRepeat(move)) return this.reply([]);
    const { game, timeline, seq } = this.history;
    const seeded = seededChance(timeline.streams);
    const circumstances = { chance: chance ?? seeded, seat: this.seat, seq: seq + 1 };
    const { label, events, cues } = unwrap(decide(game, timeline.state, command, circumstances));
    return this.reply(
      this.save({ kind: 'play', id: move.id, label, events, streams: seeded.streams() }),
      cues,
    );
  }

  retrace(move: Move, kind: 'undo' | 'redo'): Reply {
    if (this.isRepeat(move)) return this.reply([]);
    const step = kind === 'undo' ? this.history.timeline.toUndo : this.history.timeline.toRedo;
    if (!step) refuse(`nothing-to-${kind}`, `There is nothing to ${kind}.`);
    return this.reply(this.save({ kind, id: move.id, of: step.seq }));
  }

  preview(command: Command): Preview {
    const { game, timeline, seq } = this.history;
    return unwrap(preview(game, timeline.state, command, { seat: this.seat, seq: seq + 1 }));
  }

  query(query: unknown): unknown {
    const { game, timeline } = this.history;
    return game.answer(timeline.state, parse(game.queries, query), this.seat);
  }

  addProse(id: string, writing: Prose | string, after?: string): JournalChanges {
    const { journal } = this.history;
    const body = asProse(writing);
    if (isBlank(body)) refuse('empty', 'Write something first.');
    if (after !== undefined && !journal.entry(after)) noSuchEntry();
    const changes = journal.changes(
      this.history.hasDone(id) ? [] : this.save({ kind: 'prose', id, body, after }),
    );
    return after === undefined ? changes : { ...changes, inserted: changes.changed[0]?.order };
  }

  write(key: string, writing: Prose | string): JournalChanges {
    const { journal } = this.history;
    if (!journal.canHold(key)) noSuchEntry();
    const splice = journal.editTo(key, writing);
    return journal.changes(splice ? this.save({ kind: 'edit', key, ...splice }) : []);
  }

  strike(entry: string, struck: boolean): JournalChanges {
    const { journal } = this.history;
    if (struck ? !journal.entry(entry) : !journal.struck().some(({ id }) => id === entry)) noSuchEntry();
    if (journal.entry(entry)?.kind === 'scene') refuse('a-scene', 'A scene’s heading cannot be deleted.');
    return journal.changes(this.save({ kind: 'strike', entry, struck }));
  }

  rename(name: string): void {
    if (name !== this.history.name) this.save({ kind: 'rename', name });
  }

  get seat(): Seat {
    return seatOf(this.history.game, this.history.timeline.state, this.seatId);
  }

  private isRepeat(move: Move): boolean {
    if (this.history.hasDone(move.id)) return true;
    if (move.expect !== this.history.revision)
      refuse('stale', 'The table changed first. Look again, then retry.');
    return false;
  }

  private save(change: Change): string[] {
    if (!this.writer) refuse('read-only', this.readOnly ?? '');
    const record = { seq: this.history.seq + 1, at: Date.now(), ...change };
    this.writer.append(record);
    return this.history.take(record);
  }

  private reply(touched: string[], events: Cue[] = []): Reply {
    return { view: this.view(), events, journal: this.history.journal.changes(touched) };
  }
}
