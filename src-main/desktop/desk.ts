import { refuse } from '@shared/outcome';
import type { News } from '@shared/safekeeping';
import type { Cue } from '@shared/table';
import { Campaign } from '../saves/campaign';
import { Keeper } from '../saves/keeper';
import type { Library } from '../saves/library';

const SEARCH_SLICE = 250;
const SEARCH_PAUSE_MS = 10;

type Watcher = (campaign: Campaign | null, cues: Cue[]) => void;

/** The library, and the one campaign that is open from it. */
export class Desk {
  readonly keeper: Keeper;
  private current: Campaign | null = null;
  private watcher: Watcher | null = null;

  constructor(
    readonly library: Library,
    tell: (news: News) => void = () => undefined,
  ) {
    this.keeper = new Keeper(library, tell);
  }

  get opened(): Campaign | null {
    return this.current;
  }

  open(id: string): Campaign {
    const folder = this.library.folderOf(id);
    this.close();
    this.current = new Campaign(folder);
    this.keeper.opened(this.current);
    this.current.onChange = (cues) => this.watcher?.(this.current, cues);
    this.watcher?.(this.current, []);
    this.prepareSearch(this.current, 0);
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
    if (closing) this.keeper.closing(closing);
    closing?.close();
    if (closing) this.watcher?.(null, []);
  }

  /** The watcher is told how things stand now, and after every change. */
  watch(watcher: Watcher | null): void {
    this.watcher = watcher;
    watcher?.(this.current, []);
  }

  /** Closes the campaign, and waits for its last backup. */
  clear(): Promise<void> {
    this.close();
    return this.keeper.inTurn(() => undefined);
  }

  /** In slices with pauses between them, so that neither the first search nor play has to wait. */
  private prepareSearch(campaign: Campaign, from: number): void {
    setTimeout(() => {
      const { search, names } = campaign.history;
      const next = this.current === campaign ? search.prepare(from, SEARCH_SLICE, names) : null;
      if (next !== null) this.prepareSearch(campaign, next);
    }, SEARCH_PAUSE_MS).unref();
  }
}
