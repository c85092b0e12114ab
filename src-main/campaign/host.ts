import { basename } from 'node:path';
import type { GameId, PlayStyle } from '@shared/games';
import { attempt, refuse, Refused, unwrap } from '@shared/outcome';
import type { BackupReason } from '@shared/safekeeping';
import type { Cue } from '@shared/table';
import { backupsBeside } from '../saves/backups';
import type { Contents } from '../saves/contents';
import { onDisk } from '../saves/disk';
import { lock, type Lock } from '../saves/lock';
import { createLog, LogWriter } from '../saves/log-writer';
import type { Log } from '../saves/read-log';
import { FORMAT, FORMAT_VERSION, type Change, type LogRecord } from '../saves/records';
import { Calls } from './calls';
import { freshStreams } from './entropy';
import { readHistory, standingOf, type History } from './history';

const REPAIRED =
  'Wheelhouse stopped in the middle of saving last time. That one unfinished step was set aside.';

/** A record that is on the disk and has been applied. */
export interface Saved {
  record: LogRecord;
  /** The seat whose secret it is. */
  keeper: string | undefined;
  /** The cues that everyone may see. */
  cues: Cue[];
  /** The ids of the journal entries that it changed. */
  touched: string[];
  /** The session whose move or writing it is. */
  by: unknown;
}

export function createCampaign(
  folder: string,
  about: { name: string; game: GameId; style: PlayStyle },
): void {
  const streams = freshStreams();
  createLog(folder, { format: FORMAT, version: FORMAT_VERSION, ...about, at: Date.now(), streams });
}

/** Opens a campaign for as long as `work` takes. */
export function withHost<T>(folder: string, work: (host: CampaignHost) => T): T {
  const host = new CampaignHost(folder);
  try {
    return work(host);
  } finally {
    host.close();
  }
}

/** An open campaign: its lock, log, state and journal. It has no seat; each client has a `SeatSession` on it. */
export class CampaignHost {
  readonly id: string;
  readonly history: History;
  readonly log: Log;
  readonly readOnly: string | null;
  /** Something that happened on opening, such as a repair. */
  readonly notice: string | null;
  /** It is read-only because of a lock that may be stale. */
  readonly inUse: boolean;
  readonly lock: Lock | null;
  readonly sessions = new Set<{ changed(saved: Saved): void }>();
  readonly calls = new Calls();
  private readonly writer: LogWriter | null = null;
  private closed = false;
  private rescuedAt: number | undefined;

  /** With `anyway`, it takes the lock from another process. */
  constructor(
    readonly folder: string,
    anyway = false,
  ) {
    this.id = basename(folder);
    // Locked before it is read, so that no other writer's half-written line is taken for a torn one.
    const locked = attempt(() => onDisk('open the campaign for play', () => lock(folder, anyway)));
    this.lock = locked.ok ? locked.value : null;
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
      this.inUse = !writer.ok && writer.refusal.code === 'in-use';
      this.notice = writer.ok && log.torn ? REPAIRED : null;
    } catch (error) {
      this.lock?.release();
      throw error;
    }
  }

  close(): void {
    this.writer?.close();
    this.closed = true;
    this.lock?.release();
  }

  /** From memory, so it holds every acknowledged command whatever has become of the file. */
  contents(): Contents {
    const { held, rest } = this.log;
    if (!this.writer) return { log: held.bytes(rest), folder: this.folder };
    return { log: held.bytes(), folder: this.folder, marks: [...held.marks] };
  }

  /** Whether the file has gone, or holds something else than was written to it. */
  isDisplaced(): boolean {
    return !attempt(() => this.writer?.mustBeInPlace()).ok;
  }

  mustBeWritable(): void {
    if (this.readOnly) refuse('read-only', this.readOnly);
  }

  mustBeInPlace(): void {
    this.rescuing(() => this.writer?.mustBeInPlace());
  }

  rename(name: string): void {
    if (name !== this.history.name) this.save({ kind: 'rename', name });
  }

  /** Appends and flushes, and only then applies and tells. Gives the ids of the journal entries that changed. */
  save(change: Change, by?: unknown, cues: Cue[] = []): string[] {
    return this.saveTogether([change], by, cues);
  }

  /** In one write, so that if it is refused none of them is saved. */
  saveTogether(changes: Change[], by?: unknown, cues: Cue[] = []): string[] {
    if (this.closed) refuse('not-open', 'That campaign is not open.');
    const { writer } = this;
    if (!writer) refuse('read-only', this.readOnly ?? '');
    const records = changes.map((change, at) => ({
      seq: this.history.seq + 1 + at,
      at: Date.now(),
      ...change,
    }));
    this.rescuing(() => {
      writer.upgrade(() => this.backUpAtOnce('upgrade'));
      writer.append(...records);
    });
    return records.flatMap((record) => {
      const keeper = this.history.keeperOf(record);
      const touched = this.history.take(record);
      for (const session of this.sessions) session.changed({ record, keeper, cues, touched, by });
      return touched;
    });
  }

  backUpAtOnce(reason: BackupReason): void {
    const standing = standingOf(this.history, false);
    backupsBeside(this.folder).takeAtOnce(this.contents(), standing, reason, reason !== 'upgrade');
  }

  /** Once another program has replaced the file, this version may be nowhere but in memory. */
  private rescuing(work: () => void): void {
    try {
      work();
    } catch (error) {
      const replaced = error instanceof Refused && error.code === 'changed-on-disk';
      if (replaced && this.rescuedAt !== this.history.seq && attempt(() => this.backUpAtOnce('conflict')).ok)
        this.rescuedAt = this.history.seq;
      throw error;
    }
  }
}
