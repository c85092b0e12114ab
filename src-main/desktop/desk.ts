import { refuse } from '@shared/outcome';
import type { News } from '@shared/safekeeping';
import { Campaign } from '../saves/campaign';
import { Keeper } from '../saves/keeper';
import type { Library } from '../saves/library';

const SEARCH_SLICE = 250;
const SEARCH_PAUSE_MS = 10;

/** The library, and the one campaign that is open from it. */
export class Desk {
  readonly keeper: Keeper;
  private current: Campaign | null = null;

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
