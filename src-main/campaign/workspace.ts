import { attempt, refuse } from '@shared/outcome';
import type { Imported, News } from '@shared/safekeeping';
import { openSeat } from '@shared/seats';
import { abridged } from '@shared/words';
import { contentsOf, type Contents } from '../saves/contents';
import { CampaignHost } from './host';
import { indexInBackground } from './indexing';
import { BackupService } from './library/backup-service';
import type { Library } from './library/library';
import { remember } from './library/summary';
import { SeatSession } from './session';

type Watcher = (session: SeatSession | null) => void;

function openOn(computer: string): string {
  return `This campaign may still be open on the computer “${abridged(computer, 60)}”. Close it there and let it sync before you play, or there will be two versions.`;
}

/** The main window's side of things: the library, the one campaign that is open from it, and its session there. */
export class Workspace {
  readonly backups: BackupService;
  /** The seat that each campaign was last closed from, since the app started. */
  readonly leftFrom = new Map<string, string>();
  private current: SeatSession | null = null;
  private readonly watchers = new Set<Watcher>();

  constructor(
    readonly library: Library,
    private readonly tell: (news: News) => void = () => undefined,
  ) {
    this.backups = new BackupService(library, tell);
  }

  get opened(): CampaignHost | null {
    return this.current?.host ?? null;
  }

  open(id: string, seat?: string, anyway = false): SeatSession {
    const folder = this.library.folderOf(id);
    this.close();
    const session = (this.current = new SeatSession(new CampaignHost(folder, anyway), seat));
    this.backups.opened(session.host);
    const computer = session.host.lock?.elsewhere;
    if (computer) this.tell({ kind: 'trouble', message: openOn(computer) });
    this.tellWatchers();
    void indexInBackground(session);
    return session;
  }

  /** Requests name their campaign, so one that arrives late can never land in another. */
  session(id: string): SeatSession {
    return this.ifOpen(id) ?? refuse('not-open', 'That campaign is not open.');
  }

  ifOpen(id: string): SeatSession | null {
    return this.current?.host.id === id ? this.current : null;
  }

  contentsOf(id: string): Contents {
    return this.ifOpen(id)?.host.contents() ?? contentsOf(this.library.folderOf(id));
  }

  sit(id: string, seat: string): SeatSession {
    const session = this.session(id);
    if (session.history.seat(seat).id !== openSeat(seat))
      refuse('no-such-seat', 'That seat is not at this table.');
    session.sit(seat);
    this.tellWatchers();
    return session;
  }

  close(): void {
    const session = this.current;
    if (!session) return;
    const { host } = session;
    this.current = null;
    this.leftFrom.set(host.id, session.seat.id);
    this.backups.closing(host);
    if (!host.readOnly && !host.isDisplaced()) remember(host.folder, host.history);
    session.close();
    host.close();
    this.tellWatchers();
  }

  /** The watcher is told now, and whenever the window opens or closes a campaign or changes seats. Gives a way to stop. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    watcher(this.current);
    return () => this.watchers.delete(watcher);
  }

  private tellWatchers(): void {
    for (const watcher of this.watchers) watcher(this.current);
  }

  importArchive(path: string): Promise<Imported> {
    return this.backups.inTurn(async () =>
      (await import('./library/import-archive')).importArchive(this.library, path),
    );
  }

  /** As `clear`, for when the process will be ended as soon as this returns. */
  shutDown(): void {
    const host = this.opened;
    if (host && !host.readOnly) attempt(() => host.backUpAtOnce(host.isDisplaced() ? 'conflict' : 'auto'));
    this.close();
  }

  /** Closes the campaign, and waits for its last backup. */
  clear(): Promise<void> {
    this.close();
    return this.backups.inTurn(() => undefined);
  }
}
