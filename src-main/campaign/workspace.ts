import { setImmediate, setTimeout } from 'node:timers/promises';
import { refuse } from '@shared/outcome';
import type { News } from '@shared/safekeeping';
import type { Cue } from '@shared/table';
import { Campaign } from './campaign';
import type { importArchive } from './library/import-archive';
import { BackupService } from './library/backup-service';
import type { Library } from './library/library';
import { remember } from './library/summary';

/** Indexing takes turns with play, so that no request waits longer than a slice. */
const SLICE_MS = 4;
const PAUSE_MS = 4;
/** Until the first screen has been drawn. */
const CHORES_AFTER_MS = 1_000;

type Watcher = (campaign: Campaign | null, cues: Cue[]) => void;

/** The library, and the one campaign that is open from it. */
export class Workspace {
  readonly backups: BackupService;
  /** The seat that each campaign was last closed from, since the app started. */
  readonly leftFrom = new Map<string, string>();
  private current: Campaign | null = null;
  private watcher: Watcher | null = null;

  constructor(
    readonly library: Library,
    tell: (news: News) => void = () => undefined,
  ) {
    this.backups = new BackupService(library, tell);
  }

  get opened(): Campaign | null {
    return this.current;
  }

  open(id: string): Campaign {
    const folder = this.library.folderOf(id);
    this.close();
    this.current = new Campaign(folder);
    this.backups.opened(this.current);
    this.current.onChange = (cues) => this.watcher?.(this.current, cues);
    this.watcher?.(this.current, []);
    void this.doChores(this.current);
    return this.current;
  }

  /** Requests name their campaign, so one that arrives late can never land in another. */
  campaign(id: string): Campaign {
    return this.current?.id === id ? this.current : refuse('not-open', 'That campaign is not open.');
  }

  isOpen(id: string): boolean {
    return this.current?.id === id;
  }

  close(): void {
    const closing = this.current;
    this.current = null;
    if (closing) this.leftFrom.set(closing.id, closing.seat.id);
    if (closing) this.backups.closing(closing);
    if (closing && !closing.readOnly && !closing.isDisplaced()) remember(closing.folder, closing.history);
    closing?.close();
    if (closing) this.watcher?.(null, []);
  }

  /** The watcher is told how things stand now, and after every change. */
  watch(watcher: Watcher | null): void {
    this.watcher = watcher;
    watcher?.(this.current, []);
  }

  importArchive(path: string): ReturnType<typeof importArchive> {
    return this.backups.inTurn(async () =>
      (await import('./library/import-archive')).importArchive(this.library, path),
    );
  }

  /** Closes the campaign, and waits for its last backup. */
  clear(): Promise<void> {
    this.close();
    return this.backups.inTurn(() => undefined);
  }

  /** The campaign, once a search of it would be quick. Other requests are answered meanwhile. */
  async indexed(id: string): Promise<Campaign> {
    while (!indexSlice(this.campaign(id))) await setImmediate();
    return this.campaign(id);
  }

  private async doChores(campaign: Campaign): Promise<void> {
    const isOpen = (): boolean => this.current === campaign;
    const pause = (ms: number): Promise<void> => setTimeout(ms, undefined, { ref: false });
    await pause(CHORES_AFTER_MS);
    await campaign.log.held.pack(isOpen);
    while (isOpen() && !indexSlice(campaign)) await pause(PAUSE_MS);
  }
}

function indexSlice({ history, searchable }: Campaign): boolean {
  const until = performance.now() + SLICE_MS;
  return history.search.prepare(searchable.names, () => performance.now() < until);
}
