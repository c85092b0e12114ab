import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { refuse } from '@shared/outcome';
import { BACKUP_REASONS, standingSchema } from '@shared/safekeeping';
import type { Backup, BackupReason, Standing } from '@shared/safekeeping';
import type { Contents } from './contents';
import { move, onDisk, onDiskLater, PART, readJson, removeLater, writeAtOnce, writeWhole } from './disk';
import { SAVE_LIMITS } from './limits';
import { marksInSlices, marksOf, reaches, tipOf, tipSchema, type Marks, type Tip } from './marks';
import { copyPictures } from './pictures';
import { expired } from './rotation';

const LOG = '.jsonl.gz';
const CAPTION = '.json';
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-(\w+)\.jsonl\.gz$/;

/** Kept beside a backup's standing. A backup is whole without it, and the first release wrote none. */
const lineageSchema = z.object({
  /** The order in which backups were made, which a wrong clock cannot upset. */
  serial: z.int().default(0),
  tip: tipSchema.optional(),
  /** A later backup has all of its play. No other is ever removed. */
  covered: z.boolean().default(false),
  /** The player has been told that the log lacks some of its play. */
  missed: z.boolean().default(false),
});
type Kept = Backup & z.infer<typeof lineageSchema>;

/** In the library, outside the campaigns' own folders, so that they outlast one that vanishes. */
export const BACKUPS = '.backups';

export function backupsBeside(campaign: string): Backups {
  return new Backups(join(dirname(campaign), BACKUPS, basename(campaign)));
}

/** One campaign's backups: its log as it was, gzipped, and one set of pictures that they all share. */
export class Backups {
  constructor(readonly folder: string) {}

  /** The last that was made comes first. */
  list(): Backup[] {
    return this.kept().map(({ id, at, reason, bytes, standing }) => ({ id, at, reason, bytes, standing }));
  }

  /**
   * Compresses and writes on other threads. No older backup goes until this one is whole on the disk. With
   * `ifChanged`, it makes none that would be the same as the last.
   */
  take(
    contents: Contents,
    standing: Standing | null,
    reason: BackupReason,
    ifChanged = false,
  ): Promise<void> {
    return onDiskLater('back up the campaign', async () => {
      const marks = contents.marks ?? (await marksInSlices(contents.log));
      await mkdir(this.folder, { recursive: true });
      await copyPictures(contents.folder, this.folder);
      if (ifChanged && this.hasAlready(marks, standing, reason)) return;
      const made = this.next(marks, standing, reason);
      await writeWhole(join(this.folder, made.id + LOG), (file) =>
        pipeline(contents.log, createGzip({ level: 3, chunkSize: 1 << 18 }), file),
      );
      this.caption(made);
      await this.prune(made.id, marks);
    });
  }

  /** For when nothing can wait for `take`. The pictures and the rotation are left to the next backup. */
  takeAtOnce(
    { log, marks = marksOf(log) }: Contents,
    standing: Standing,
    reason: BackupReason,
    ifChanged = false,
  ): void {
    onDisk('back up the campaign', () => {
      if (ifChanged && this.hasAlready(marks, standing, reason)) return;
      const made = this.next(marks, standing, reason);
      mkdirSync(this.folder, { recursive: true });
      writeAtOnce(join(this.folder, made.id + LOG), gzipSync(Buffer.concat([...log]), { level: 1 }));
      this.caption(made);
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

  /** Marks as conflicts the backups whose play this log has lost, and says whether any of that is news. */
  async keepWhatIsLost(contents: Contents): Promise<boolean> {
    const all = this.kept();
    // Without a lineage, one that a restore left behind cannot be told from a loss, unless it is the last.
    const open = all.filter((each, index) => !each.covered && (each.serial > 0 || index === 0));
    if (open.length === 0) return false;
    const marks = contents.marks ?? (await marksInSlices(contents.log));
    const lost: Kept[] = [];
    for (const backup of open) {
      const tip = await this.tipOf(backup);
      const unasked = backup.reason === 'auto' || (backup.reason === 'conflict' && !backup.missed);
      if (unasked && tip && !reaches(marks, tip)) lost.push(backup);
    }
    for (const backup of lost) {
      this.caption({ ...backup, missed: true });
      if (backup.reason === 'auto') this.keepAsConflict(backup);
    }
    return lost.length > 0;
  }

  private kept(): Kept[] {
    if (!existsSync(this.folder)) return [];
    return onDisk('read the backups', () =>
      readdirSync(this.folder).flatMap((name) => this.describe(name) ?? []),
    ).sort((a, b) => b.serial - a.serial || b.at - a.at);
  }

  private hasAlready(marks: Marks, standing: Standing | null, reason: BackupReason): boolean {
    const [last] = this.kept();
    if (!last?.tip || last.standing?.damaged || last.standing?.seq !== standing?.seq) return false;
    if (!reaches(marks, last.tip)) return false;
    if (reason === 'conflict' && last.reason === 'auto') this.keepAsConflict(last);
    return true;
  }

  private next(marks: Marks, standing: Standing | null, reason: BackupReason): Omit<Kept, 'bytes'> {
    const all = this.kept();
    let at = Date.now();
    while (all.some((backup) => backup.at === at)) at++;
    const serial = (all[0]?.serial ?? 0) + 1;
    return {
      id: idFor(at, reason),
      at,
      reason,
      standing,
      ...lineageSchema.parse({ serial, tip: tipOf(marks) }),
    };
  }

  private keepAsConflict({ id, at }: Backup): void {
    onDisk('keep the backup', () => {
      for (const ending of [LOG, CAPTION].filter((each) => existsSync(join(this.folder, id + each))))
        move(join(this.folder, id + ending), join(this.folder, idFor(at, 'conflict') + ending));
    });
  }

  private describe(name: string): Kept | null {
    const [, hour, minute, second, thousandth, word] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}.${thousandth}Z`);
    const reason = BACKUP_REASONS.find((each) => each === word);
    const file = reason && at ? statSync(join(this.folder, name), { throwIfNoEntry: false }) : undefined;
    if (!reason || !file) return null;
    const id = name.slice(0, -LOG.length);
    const caption = readJson(join(this.folder, id + CAPTION));
    const standing = standingSchema.safeParse(caption).data ?? null;
    const lineage = lineageSchema.safeParse(caption).data ?? lineageSchema.parse({});
    return { id, at, reason, bytes: file.size, standing, ...lineage };
  }

  private caption({ id, standing, serial, tip, covered, missed }: Omit<Kept, 'bytes'>): void {
    try {
      writeFileSync(
        join(this.folder, id + CAPTION),
        JSON.stringify({ ...standing, serial, tip, covered, missed }),
      );
    } catch {
      // The backup is whole without it, and is only kept for longer.
    }
  }

  /** Undefined if the backup cannot be read. */
  private async tipOf(backup: Kept): Promise<Tip | undefined> {
    if (backup.tip) return backup.tip;
    const contents = await this.read(backup.id).catch(() => null);
    if (!contents) return undefined;
    backup.tip = tipOf(await marksInSlices(contents.log));
    this.caption(backup);
    return backup.tip;
  }

  private async prune(newest: string, marks: Marks): Promise<void> {
    const all = this.kept();
    const old = expired(all);
    for (const backup of all.filter(({ id, covered }) => id !== newest && !covered)) {
      const tip = old.includes(backup) ? await this.tipOf(backup) : backup.tip;
      if (tip && reaches(marks, tip)) this.caption(Object.assign(backup, { covered: true }));
    }
    const spare = old.filter(({ covered }) => covered).flatMap(({ id }) => [id + LOG, id + CAPTION]);
    const unfinished = readdirSync(this.folder).filter((name) => name.endsWith(PART));
    // One that another program is still holding goes next time.
    for (const name of [...spare, ...unfinished])
      await removeLater(join(this.folder, name)).catch(() => undefined);
  }
}

function idFor(at: number, reason: BackupReason): string {
  return `${new Date(at).toISOString().replace(/[:.]/g, '-')}-${reason}`;
}
