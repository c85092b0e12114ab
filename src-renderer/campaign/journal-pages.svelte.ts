import type { Entry, JournalChanges, JournalPage } from '@shared/journal';
import { request } from './ipc';

const PAGE = 40;
/** More than a window shows. The rest can wait until the player scrolls back. */
const FIRST_SIGHT = 20;
/** Hours of play, or of scrolling, must not leave thousands of entries on the page. */
const MOST = 3 * PAGE;

/** The stretch of the journal that is on the page. It grows at either end as the player scrolls. */
export class JournalPages {
  entries: Entry[] = $state.raw([]);
  more = $state(false);
  later = $state(false);
  /** Goes up whenever the pane should scroll to the newest entry. */
  followed = $state(0);
  /** Goes up with every change, for lists that are drawn from the whole journal. */
  version = $state(0);
  /** Goes up when entries have changed places or a scene's heading has changed, for the outline. */
  shape = $state(0);
  /** The entry that a search, a backlink or the outline led to. */
  sought: { entry: string; quietly?: boolean } | null = $state.raw(null);
  /** The entry being typed in, which stays on the page even while it is empty. */
  editing: string | null = null;
  /** Settles when the page shows the last rearrangement. */
  rereading: Promise<void> = Promise.resolve();

  constructor(private readonly campaign: string) {}

  async loadLatest(): Promise<void> {
    const page = await this.fetch({ limit: FIRST_SIGHT });
    if (!page) return;
    ({ entries: this.entries, more: this.more, later: this.later } = page);
    this.sought = null;
    this.followed++;
  }

  /** Reads the page again, as when the cards' meanings have changed or two subjects are merged. */
  async refresh(): Promise<void> {
    let before = (this.entries.at(-1)?.order ?? -1) + 1;
    while (before > (this.entries[0]?.order ?? Infinity)) {
      const asked = this.entries;
      const page = await request('journal:page', { campaign: this.campaign, limit: 200, before });
      if (!page?.entries[0]) return;
      this.entries = this.entries.map((entry) => {
        const fresh = page.entries.find(({ id }) => id === entry.id);
        if (fresh?.kind !== entry.kind) return entry;
        // A mention may now lead to another subject, or have another name. Words that were saved meanwhile stand.
        const stale = (asked.includes(entry) || fresh.text === entry.text) && entry.id !== this.editing;
        const { text, body } = stale ? fresh : entry;
        return entry.kind === 'result' && fresh.kind === 'result'
          ? { ...entry, text, body, result: fresh.result }
          : { ...entry, text, body };
      });
      before = page.entries[0].order;
    }
  }

  async loadEarlier(): Promise<void> {
    const before = this.entries[0]?.order;
    const page = await this.fetch({ before });
    // Anything else that moved the start meanwhile would leave a gap or a repeat.
    if (!page || before !== this.entries[0]?.order) return;
    this.more = page.more;
    this.keep([...page.entries, ...this.entries], 'start');
  }

  async loadLater(): Promise<void> {
    const last = this.entries.at(-1)?.order ?? -1;
    const page = await this.fetch({ from: last + 1 });
    if (!page || last !== (this.entries.at(-1)?.order ?? -1)) return;
    this.later = page.later;
    this.keep([...this.entries, ...page.entries], 'end');
  }

  /** `quietly` leaves the focus where it is. */
  async seek(entry: string, order: number, { quietly = false } = {}): Promise<void> {
    if (!this.entries.some(({ id }) => id === entry)) {
      const [earlier, onward] = await Promise.all([
        this.fetch({ before: order }),
        this.fetch({ from: order }),
      ]);
      if (!earlier || !onward) return;
      this.entries = [...earlier.entries, ...onward.entries];
      this.more = earlier.more;
      this.later = onward.later;
    }
    this.sought = { entry, quietly };
  }

  /** Begins the page afresh at an entry, with only as much as is seen at first. */
  async turnTo(entry: string, order: number): Promise<void> {
    const page = await this.fetch({ from: order, limit: FIRST_SIGHT });
    if (!page?.entries[0]) return;
    ({ entries: this.entries, more: this.more, later: this.later } = page);
    this.sought = { entry };
  }

  take({ changed, removed, inserted, rearranged }: JournalChanges, { follow = false } = {}): void {
    const headings = this.entries.filter(({ kind, id }) => kind === 'scene' && removed.includes(id));
    if (
      rearranged ||
      inserted !== undefined ||
      [...headings, ...changed].some(({ kind }) => kind === 'scene')
    )
      this.shape++;
    if (rearranged) return void (this.rereading = this.reread());
    if (changed.length + removed.length === 0) return;
    this.version++;
    if (follow && this.later) return void this.loadLatest();
    const shifted = this.entries.map((entry) =>
      inserted !== undefined && entry.order >= inserted ? { ...entry, order: entry.order + 1 } : entry,
    );
    const start = this.more ? (shifted[0]?.order ?? 0) : 0;
    const end = this.later ? (shifted.at(-1)?.order ?? 0) + 1 : Infinity;
    const leaving = [...removed.filter((id) => id !== this.editing), ...changed.map(({ id }) => id)];
    const entries = [
      ...shifted.filter(({ id }) => !leaving.includes(id)),
      ...changed.filter(({ order }) => order >= start && order <= end),
    ].sort((a, b) => a.order - b.order);
    if (entries.length === 0) return void this.loadLatest();
    if (!follow) return void (this.entries = entries);
    this.keep(entries, 'end', entries.length > 2 * PAGE ? PAGE : MOST);
    this.sought = null;
    this.followed++;
  }

  /** The same stretch, with room for what has come into it. */
  private async reread(): Promise<void> {
    this.version++;
    const limit = Math.min(Math.max(this.entries.length + 1, FIRST_SIGHT), 200);
    const page = await this.fetch(this.later ? { from: this.entries[0]?.order, limit } : { limit });
    if (!page) return;
    if (page.entries.length === 0) return this.loadLatest();
    ({ entries: this.entries, more: this.more, later: this.later } = page);
  }

  private keep(entries: Entry[], side: 'start' | 'end', most = MOST): void {
    if (entries.length <= most || this.editing !== null) return void (this.entries = entries);
    this.entries = side === 'start' ? entries.slice(0, most) : entries.slice(-most);
    if (side === 'start') this.later = true;
    else this.more = true;
  }

  private fetch(where: { before?: number; from?: number; limit?: number }): Promise<JournalPage | undefined> {
    return request('journal:page', { campaign: this.campaign, limit: PAGE, ...where });
  }
}
