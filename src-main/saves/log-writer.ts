import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '@shared/outcome';
import { flushFolder, onDisk } from './disk';
import type { Log } from './read-log';
import { LOG_FILE, makeLine, type Header, type LogRecord } from './records';

export function createLog(folder: string, header: Header, records: LogRecord[] = []): void {
  onDisk('create the campaign', () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, LOG_FILE), [header, ...records].map(makeLine).join(''), {
      flag: 'wx',
      flush: true,
    });
    flushFolder(folder);
    flushFolder(dirname(folder));
  });
}

/** Appends to a log. Whoever makes one holds the campaign's lock. */
export class LogWriter {
  private readonly file: string;
  private readonly handle: number;
  private size: number;
  /** A last line that is whole but lost its line break needs one before the next. */
  private lead: string;

  constructor(folder: string, log: Log) {
    this.file = join(folder, LOG_FILE);
    this.size = log.torn ? log.end : log.bytes.length;
    this.lead = log.bytes[this.size - 1] === 0x0a ? '' : '\n';
    this.handle = openSync(this.file, 'r+');
    try {
      if (log.torn) this.setAside(folder, log);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Returns once the record is on the disk. If it refuses, the log is as it was. */
  append(record: LogRecord): void {
    onDisk('save', () => {
      this.mustBeUntouched();
      const bytes = Buffer.from(this.lead + makeLine(record));
      try {
        for (let written = 0; written < bytes.length;) {
          written += writeSync(this.handle, bytes, written, bytes.length - written, this.size + written);
        }
        fdatasyncSync(this.handle);
      } catch (error) {
        ftruncateSync(this.handle, this.size);
        throw error;
      }
      this.size += bytes.length;
      this.lead = '';
    });
  }

  close(): void {
    closeSync(this.handle);
  }

  private setAside(folder: string, log: Log): void {
    writeFileSync(join(folder, `torn-${Date.now()}.txt`), log.bytes.subarray(log.end), { flush: true });
    ftruncateSync(this.handle, log.end);
    fdatasyncSync(this.handle);
  }

  /** A sync tool may replace the file, and writing on would then go to one that no longer has a name. */
  private mustBeUntouched(): void {
    const named = statSync(this.file);
    if (named.ino !== fstatSync(this.handle).ino || named.size !== this.size) {
      refuse(
        'changed-on-disk',
        'Could not save: another program changed this campaign’s file. Go to the library and open it again.',
      );
    }
  }
}
