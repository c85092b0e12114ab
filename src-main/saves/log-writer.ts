import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
  writeSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '@shared/outcome';
import { flushFolder, onDisk, writeAtOnce } from './disk';
import type { HeldLog } from './held-log';
import { LOG_TOO_LARGE, SAVE_LIMITS } from './limits';
import type { Log } from './read-log';
import { FORMAT_VERSION, LOG_FILE, makeLine, type Header, type LogRecord } from './records';

export function createLog(folder: string, header: Header, records: Iterable<LogRecord> = []): void {
  onDisk('create the campaign', () => {
    mkdirSync(folder, { recursive: true });
    const lines = [Buffer.from(makeLine(header))];
    for (const record of records) lines.push(Buffer.from(makeLine(record)));
    writeFileSync(join(folder, LOG_FILE), Buffer.concat(lines), { flag: 'wx', flush: true });
    flushFolder(folder);
    flushFolder(dirname(folder));
  });
}

/** Appends to a log. Whoever makes one holds the campaign's lock. */
export class LogWriter {
  private readonly file: string;
  private opened: number | undefined;
  /** The file as this writer left it. */
  private left: Stats;
  private readonly held: HeldLog;
  /** A last line that is whole but lost its line break needs one before the next. */
  private lead: string;

  constructor(
    folder: string,
    private readonly log: Log,
  ) {
    this.file = join(folder, LOG_FILE);
    this.held = log.held;
    this.lead = log.finished ? '' : '\n';
    try {
      if (log.torn) this.setAside(folder, log);
      this.left = fstatSync(this.handle);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Returns once the records are on the disk. If it refuses, the log is as it was. */
  append(...records: LogRecord[]): void {
    onDisk('save', () => {
      this.mustBeUntouched();
      const bytes = Buffer.from(this.lead + records.map(makeLine).join(''));
      if (this.held.size + bytes.length > SAVE_LIMITS.logBytes) refuse('too-large', LOG_TOO_LARGE);
      try {
        for (let written = 0; written < bytes.length;) {
          written += writeSync(this.handle, bytes, written, bytes.length - written, this.held.size + written);
        }
        fdatasyncSync(this.handle);
        this.left = fstatSync(this.handle);
      } catch (error) {
        ftruncateSync(this.handle, this.held.size);
        throw error;
      }
      this.held.add(bytes);
      this.lead = '';
    });
  }

  /** Gives an older log today's version, so that older builds refuse it as newer. Its records stay as they are. */
  upgrade(backUp: () => void): void {
    const { header } = this.log;
    if (header.version === FORMAT_VERSION) return;
    onDisk('save', () => {
      this.mustBeUntouched();
      backUp();
      const firstLine = Buffer.from(makeLine({ ...header, version: FORMAT_VERSION }));
      // Windows does not replace a file that is open.
      this.close();
      writeAtOnce(this.file, Buffer.concat([...this.held.bytes()].with(0, firstLine)));
      header.version = FORMAT_VERSION;
      this.held.firstLine = firstLine;
      this.left = fstatSync(this.handle);
    });
  }

  mustBeInPlace(): void {
    onDisk('save', () => this.mustBeUntouched());
  }

  close(): void {
    if (this.opened !== undefined) closeSync(this.opened);
    this.opened = undefined;
  }

  private get handle(): number {
    return (this.opened ??= openSync(this.file, 'r+'));
  }

  private setAside(folder: string, log: Log): void {
    writeFileSync(join(folder, `torn-${Date.now()}.txt`), log.rest, { flush: true });
    ftruncateSync(this.handle, this.held.size);
    fdatasyncSync(this.handle);
  }

  /**
   * A sync tool may change the file or put another in its place. Often it holds the same bytes afterwards, and
   * then play goes on in it.
   */
  private mustBeUntouched(): void {
    const named = statSync(this.file, { throwIfNoEntry: false });
    if (!named)
      refuse('folder-gone', 'Could not save: this campaign’s folder has been moved, deleted or unplugged.');
    const { ino, mtimeMs } = this.left;
    if (named.ino === ino && named.mtimeMs === mtimeMs && named.size === this.held.size) return;
    if (
      named.size !== this.held.size ||
      !readFileSync(this.file).equals(Buffer.concat([...this.held.bytes()]))
    )
      refuse('changed-on-disk', 'Could not save: another program changed this campaign’s file.');
    this.close();
    this.left = named;
  }
}
