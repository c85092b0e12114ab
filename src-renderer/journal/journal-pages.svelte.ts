import type { Entry, JournalChanges } from '@shared/journal';
import { request } from '../ipc';

const PAGE = 40;

/** The end of the journal, and as much before it as the player has scrolled back to. */
export class JournalPages {
  entries: Entry[] = $state.raw([]);
  more = $state(true);
  /** Goes up whenever the pane should scroll to the newest entry. */
  followed = $state(0);
  /** The entry being typed in, which stays on the page even while it is empty. */
  editing: string | null = null;

  constructor(private readonly campaign: string) {}

  async loadEarlier(): Promise<void> {
    const before = this.entries[0]?.order;
    const page = await request('journal:page', { campaign: this.campaign, limit: PAGE, before });
    // Anything else that moved the start meanwhile would leave a gap or a repeat.
    if (!page || before !== this.entries[0]?.order) return;
    this.entries = [...page.entries, ...this.entries];
    this.more = page.more;
  }

  take({ changed, removed }: JournalChanges, { follow = false } = {}): void {
    if (changed.length + removed.length === 0) return;
    const start = this.more ? (this.entries[0]?.order ?? 0) : 0;
    const leaving = [...removed.filter((id) => id !== this.editing), ...changed.map(({ id }) => id)];
    const entries = [
      ...this.entries.filter(({ id }) => !leaving.includes(id)),
      ...changed.filter(({ order }) => order >= start),
    ].sort((a, b) => a.order - b.order);
    // Hours of play must not leave thousands of entries on the page.
    const long = follow && this.editing === null && entries.length > 2 * PAGE;
    this.entries = long ? entries.slice(-PAGE) : entries;
    this.more ||= long;
    if (follow) this.followed++;
    if (this.entries.length === 0) void this.loadEarlier();
  }
}
