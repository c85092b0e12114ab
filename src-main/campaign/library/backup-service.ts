import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { attempt, refuse, Refused } from '@shared/outcome';
import { Queue } from '@shared/queue';
import type { BackupReason, News } from '@shared/safekeeping';
import type { CampaignHost } from '../host';
import { contentsOf } from '../../saves/contents';
import { onDisk, onDiskLater, writeWhole } from '../../saves/disk';
import { replay, standingOf } from '../history';
import type { Library } from './library';
import { lock } from '../../saves/lock';
import { copyPictures } from '../../saves/pictures';
import { NEWER, parseLog } from '../../saves/read-log';
import { LOG_FILE } from '../../saves/records';

/** Long enough after opening that the first screen has been drawn. */
const FIRST_AFTER_MS = 5_000;
const EVERY_MS = 10 * 60_000;

const LOST =
  'This is an older or a different version, perhaps from a sync tool. The play that it lacks is in the backups, marked “Before its file changed”.';

/** Backs up whichever campaign is open, and restores. It does one thing at a time, and play never waits for it. */
export class BackupService {
  private readonly queue = new Queue();
  private waiting = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly library: Library,
    private readonly tell: (news: News) => void,
  ) {}

  get busy(): boolean {
    return this.waiting > 0;
  }

  opened(campaign: CampaignHost): void {
    if (campaign.readOnly) return;
    this.unattended(this.inTurn(() => this.noticeLoss(campaign)));
    const backUpAfter = (delay: number): void => {
      this.timer = setTimeout(() => {
        this.backUpIfChanged(campaign);
        backUpAfter(EVERY_MS);
      }, delay).unref();
    };
    backUpAfter(FIRST_AFTER_MS);
  }

  closing(campaign: CampaignHost): void {
    clearTimeout(this.timer);
    if (!campaign.readOnly) this.backUpIfChanged(campaign);
  }

  /** Runs once every backup that was asked for earlier is done. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    this.waiting++;
    return this.queue.run(work).finally(() => this.waiting--);
  }

  backUpNow(id: string, open?: CampaignHost, reason: BackupReason = 'asked'): Promise<void> {
    if (!open || open.readOnly) return this.inTurn(() => this.backUpFolder(id, reason));
    const [contents, standing] = [open.contents(), standingOf(open.history, false)];
    return this.inTurn(() => this.library.backupsOf(id).take(contents, standing, reason));
  }

  /** Backs up the present first, and changes nothing unless that worked. The campaign must be closed. */
  restore(id: string, backup: string): Promise<void> {
    return this.inTurn(async () => {
      const past = await this.library.backupsOf(id).read(backup);
      const folder = join(this.library.folder, id);
      const locked = onDisk('restore the backup', () => {
        mkdirSync(folder, { recursive: true });
        return lock(folder);
      });
      try {
        if (existsSync(join(folder, LOG_FILE))) await this.backUpFolder(id, 'restore');
        await onDiskLater('restore the backup', async () => {
          await copyPictures(past.folder, folder, { mend: true });
          await writeWhole(join(folder, LOG_FILE), (file) => pipeline(past.log, file));
        });
      } finally {
        locked.release();
      }
    });
  }

  /** A damaged file is kept byte for byte, since what follows the damage may yet be wanted. */
  private async backUpFolder(id: string, reason: BackupReason): Promise<void> {
    const contents = contentsOf(this.library.folderOf(id));
    const read = attempt(() => replay(parseLog(Buffer.concat([...contents.log]))));
    const problem = read.ok ? read.value.log.problem : read.refusal.message;
    if (problem === NEWER && reason === 'restore') refuse('newer', NEWER);
    const standing = read.ok ? standingOf(read.value.history, problem !== null) : null;
    await this.library.backupsOf(id).take(contents, standing, reason);
  }

  /** From memory, so it holds every acknowledged command whatever has become of the file. */
  private backUpIfChanged(campaign: CampaignHost): void {
    const [contents, standing] = [campaign.contents(), standingOf(campaign.history, false)];
    const reason = campaign.isDisplaced() ? 'conflict' : 'auto';
    const backups = this.library.backupsAt(campaign.id);
    this.unattended(this.inTurn(() => backups.take(contents, standing, reason, true)));
  }

  /** An older log, or another computer's, looks whole, and only a backup can tell. */
  private async noticeLoss(campaign: CampaignHost): Promise<void> {
    if (await this.library.backupsAt(campaign.id).keepWhatIsLost(campaign.contents()))
      this.tell({ kind: 'shortened', campaign: campaign.id, message: LOST });
  }

  private unattended(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      this.tell({ kind: 'trouble', message: `${error.message} The earlier backups are as they were.` });
    });
  }
}
