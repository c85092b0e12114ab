import { basename } from 'node:path';
import type { GameId, PlayStyle } from '@shared/games';
import { attempt, refuse, unwrap } from '@shared/outcome';
import type { Cue } from '@shared/table';
import { backupsBeside } from '../saves/backups';
import type { Contents } from '../saves/contents';
import { onDisk } from '../saves/disk';
import { lock } from '../saves/lock';
import { createLog, LogWriter } from '../saves/log-writer';
import type { Log } from '../saves/read-log';
import { FORMAT, FORMAT_VERSION, type Change, type LogRecord } from '../saves/records';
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
  readonly sessions = new Set<{ changed(saved: Saved): void }>();
  private readonly writer: LogWriter | null = null;
  private closed = false;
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
    this.closed = true;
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

  rename(name: string): void {
    if (name !== this.history.name) this.save({ kind: 'rename', name });
  }

  /** Appends and flushes, and only then applies and tells. Gives the ids of the journal entries that changed. */
  save(change: Change, cues: Cue[] = []): string[] {
    if (this.closed) refuse('not-open', 'That campaign is not open.');
    if (!this.writer) refuse('read-only', this.readOnly ?? '');
    this.writer.upgrade(() =>
      backupsBeside(this.folder).takeAtOnce(this.contents(), standingOf(this.history, false), 'upgrade'),
    );
    const record = { seq: this.history.seq + 1, at: Date.now(), ...change };
    this.writer.append(record);
    const keeper = this.history.keeperOf(record);
    const touched = this.history.take(record);
    for (const session of this.sessions) session.changed({ record, keeper, cues });
    return touched;
  }
}
