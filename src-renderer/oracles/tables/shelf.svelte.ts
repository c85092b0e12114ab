import { Queue } from '@shared/queue';
import type { ShelfChange, ShelfEntry, ShelfView } from '@shared/shelf';
import { invoke } from '../../campaign/ipc';
import type { OpenCampaign } from '../../campaign/open-campaign.svelte';
import { toasts } from '../../ui/toasts.svelte';

const CHOSEN = 'table-chosen';

/** This window's side of the shelf, with the open campaign's own tables. */
class Shelf {
  view: ShelfView | null = $state.raw(null);
  /** The table whose modifier is being asked for. */
  asking: ShelfEntry | null = $state.raw(null);
  /** The campaign's revision when the shelf last changed. While it stands, the keys undo the shelf. */
  changedAt: number | null = null;
  private asked = false;
  private readonly queue = new Queue();
  private readonly own = $derived.by(() => this.campaign.view.tables);

  readonly tables: ShelfEntry[] = $derived([
    ...this.own.map((table) => ({ ...table, folder: '', home: 'campaign' as const, favourite: false })),
    ...(this.view?.tables ?? []),
  ]);

  constructor(private readonly campaign: OpenCampaign) {}

  get chosen(): string | undefined {
    return this.campaign.drafts.text(CHOSEN);
  }

  set chosen(id: string | undefined) {
    this.campaign.drafts.set(CHOSEN, id);
  }

  /** Fetches it, unless that has been done. */
  hurry(): void {
    if (!this.asked) void this.refresh();
  }

  async refresh(): Promise<void> {
    this.asked = true;
    const listed = await this.queue.run(() => invoke('shelf:list', { campaign: this.campaign.id }));
    if (listed.ok) this.view = listed.value;
    else this.view = { tables: [], undo: null, redo: null, problem: listed.refusal.message };
  }

  /** Gives the ids of the tables that it made or changed, or the reason that it was refused. */
  async attempt(change: ShelfChange): Promise<string[] | string> {
    const { campaign } = this;
    const request = { campaign: campaign.id, change: $state.snapshot(change) };
    const changed = await campaign.jobs.track(this.queue.run(() => invoke('shelf:change', request)));
    if (!changed.ok) return changed.refusal.message;
    this.view = changed.value;
    if (change.type !== 'favour') this.changedAt = campaign.view.revision;
    toasts.clearRefusals();
    return changed.value.touched;
  }

  /** Shows a refusal, or else the first table that it touched. */
  async change(change: ShelfChange, news?: string): Promise<void> {
    const touched = await this.attempt(change);
    if (typeof touched === 'string') return toasts.refuse(touched);
    if (touched[0] && !touched.includes(this.chosen ?? '')) this.chosen = touched[0];
    if (news) toasts.tell(news);
  }

  async undoOrRedo(type: 'undo' | 'redo'): Promise<void> {
    const label = this.view?.[type];
    if (label) await this.change({ type }, `${type === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
  }

  /** Goes to where the dice fall. */
  async roll(table: ShelfEntry, how: { modifier?: number; apart?: boolean } = {}): Promise<void> {
    const { campaign } = this;
    this.asking = table.modifier && how.modifier === undefined ? table : null;
    if (this.asking) return;
    await campaign.jobs.settle();
    campaign.page = 'table';
    await campaign.send({ type: 'roll-table', table: table.id, ...how });
  }
}

const shelves = new WeakMap<OpenCampaign, Shelf>();

export function shelfOf(campaign: OpenCampaign): Shelf {
  // In a root of its own, so that it outlives the component that first asks for it.
  if (!shelves.has(campaign)) $effect.root(() => void shelves.set(campaign, new Shelf(campaign)));
  return shelves.get(campaign) as Shelf;
}
