import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip, gzipSync } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { refuse } from '@shared/outcome';
import { BACKUP_REASONS, standingSchema } from '@shared/safekeeping';
import type { Backup, BackupReason, Standing } from '@shared/safekeeping';
import type { Contents } from './contents';
import { flushFolder, onDisk, onDiskLater, PART, writeWhole } from './disk';
import { SAVE_LIMITS } from './limits';
import { copyPictures } from './pictures';
import { expired } from './rotation';

const LOG = '.jsonl.gz';
const STANDING = '.json';
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-(\w+)\.jsonl\.gz$/;

/** In the library, outside the campaigns' own folders, so that they outlast one that vanishes. */
export const BACKUPS = '.backups';

export function backupsBeside(campaign: string): Backups {
  return new Backups(join(dirname(campaign), BACKUPS, basename(campaign)));
}

/** One campaign's backups: its log as it was, gzipped, and one set of pictures that they all share. */
export class Backups {
  constructor(readonly folder: string) {}

  /** Newest first. */
  list(): Backup[] {
    if (!existsSync(this.folder)) return [];
    return onDisk('read the backups', () =>
      readdirSync(this.folder).flatMap((name) => this.describe(name) ?? []),
    ).sort((a, b) => b.at - a.at);
  }

  /** Compresses and writes on other threads. No older backup goes until this one is whole on the disk. */
  take({ log, folder }: Contents, standing: Standing | null, reason: BackupReason): Promise<void> {
    return onDiskLater('back up the campaign', async () => {
      // A clock that was put back must not make the newest backup look like the oldest.
      const id = idFor(Math.max(Date.now(), (this.list()[0]?.at ?? 0) + 1), reason);
      await mkdir(this.folder, { recursive: true });
      await copyPictures(folder, this.folder);
      await writeWhole(join(this.folder, id + LOG), (file) =>
        pipeline(log, createGzip({ level: 3, chunkSize: 1 << 18 }), file),
      );
      // It only captions the backup, which is whole without it.
      await writeFile(join(this.folder, id + STANDING), JSON.stringify(standing)).catch(() => undefined);
      await this.prune();
    });
  }

  /** For a write that must not happen until the log is safe. The pictures follow with the next backup. */
  takeAtOnce({ log }: Contents, standing: Standing, reason: BackupReason): void {
    onDisk('back up the campaign', () => {
      const file = join(this.folder, idFor(Date.now(), reason));
      mkdirSync(this.folder, { recursive: true });
      writeFileAtomic.sync(file + LOG, gzipSync(Buffer.concat([...log]), { level: 1 }));
      writeFileAtomic.sync(file + STANDING, JSON.stringify(standing));
      flushFolder(this.folder);
    });
  }

  async read(id: string): Promise<Contents> {
    if (!this.list().some((backup) => backup.id === id))
      refuse('no-backup', 'That backup is no longer there.');
    const packed = await onDiskLater('read the backup', () => readFile(join(this.folder, id + LOG)));
    const options = { maxOutputLength: SAVE_LIMITS.logBytes, chunkSize: 1 << 20 };
    const log = await promisify(gunzip)(packed, options).catch(() =>
      refuse('damaged-backup', 'That backup is damaged, so nothing was changed. Try another.'),
    );
    return { log: [log], folder: this.folder };
  }

  /** Takes a backup out of the routine rotation, because it holds play that the campaign has lost. */
  keepAsConflict({ id, at }: Backup): void {
    onDisk('keep the backup', () => {
      for (const ending of [LOG, STANDING])
        renameSync(join(this.folder, id + ending), join(this.folder, idFor(at, 'conflict') + ending));
    });
  }

  private describe(name: string): Backup | null {
    const [, hour, minute, second, thousandth, word] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}.${thousandth}Z`);
    const reason = BACKUP_REASONS.find((each) => each === word);
    const file = reason && at ? statSync(join(this.folder, name), { throwIfNoEntry: false }) : undefined;
    if (!reason || !file) return null;
    const id = name.slice(0, -LOG.length);
    return { id, at, reason, bytes: file.size, standing: this.standingOf(id) };
  }

  private standingOf(id: string): Standing | null {
    try {
      return standingSchema.parse(JSON.parse(readFileSync(join(this.folder, id + STANDING), 'utf8')));
    } catch {
      return null;
    }
  }

  private async prune(): Promise<void> {
    const old = expired(this.list()).flatMap(({ id }) => [id + LOG, id + STANDING]);
    const unfinished = readdirSync(this.folder).filter((name) => name.endsWith(PART));
    for (const name of [...old, ...unfinished]) await rm(join(this.folder, name), { force: true });
  }
}

function idFor(at: number, reason: BackupReason): string {
  return `${new Date(at).toISOString().replace(/[:.]/g, '-')}-${reason}`;
}
