import type { Entry } from '@shared/journal';
import type { Finding, JournalChange, Revision, Undoable } from '@shared/revising';
import type { CampaignView } from '@shared/views';
import { toasts } from '../ui/toasts.svelte';
import { invoke, request } from './ipc';
import type { JournalPages } from './journal-pages.svelte';
import type { Writer } from './writer.svelte';

const PASSED_OVER =
  'Someone else has changed that since, so it stays as it is. Its Earlier versions have your words.';

type Asking<R> = (named: { campaign: string; id: string }) => Promise<R | undefined>;

/** Revises the journal as a document, and undoes writing. Whatever is being typed is saved first. */
export class Revisions {
  undoable: Undoable;
  /** The last scene's numbers, as read. */
  place: CampaignView['place'];
  /** The entry that a dialog is open on. */
  dialog: { kind: 'versions' | 'move' | 'title' | 'scene'; entry: Entry } | null = $state.raw(null);
  private readonly campaign: string;
  private refreshed: Promise<void> = Promise.resolve();

  constructor(
    view: CampaignView,
    private readonly pages: JournalPages,
    private readonly writer: Writer,
  ) {
    this.campaign = view.id;
    this.undoable = $state.raw(view.writing);
    this.place = $state.raw(view.place);
  }

  follow({ writing, place }: CampaignView): void {
    [this.undoable, this.place] = [writing, place];
  }

  /** Asks what Undo and Redo would now do. */
  refresh(): Promise<void> {
    this.refreshed = invoke('journal:undoable', { campaign: this.campaign }).then((undoable) => {
      if (undoable.ok) this.undoable = undoable.value;
    });
    return this.refreshed;
  }

  /** Done once `undoable` takes account of all the writing that has been sent. */
  async settle(): Promise<void> {
    await this.writer.unanswered.settle();
    await this.refreshed;
  }

  revise(
    changes: JournalChange[],
    how: { label?: string; typing?: boolean } = {},
  ): Promise<Revision | undefined> {
    const plain = $state.snapshot(changes) as JournalChange[];
    return this.send((named) => request('journal:revise', { ...named, changes: plain, ...how }));
  }

  async replace(finding: Finding, except: string[]): Promise<number | undefined> {
    return (await this.send((named) => request('journal:replace', { ...named, ...finding, except })))
      ?.replaced;
  }

  async undoOrRedo(kind: 'undo' | 'redo', { quietly = false } = {}): Promise<void> {
    const revision = await this.send((named) => request(`journal:${kind}`, named));
    if (!revision) return;
    if (revision.passedOver) return toasts.tell(PASSED_OVER);
    if (quietly) return;
    this.offerBack(
      `${kind === 'undo' ? 'Undone' : 'Redone'}: ${revision.label}`,
      kind === 'undo' ? 'redo' : 'undo',
    );
    await this.show(revision);
  }

  /** Tells of what was just done, with a way back that lasts until more is written. */
  offerBack(message: string, kind: 'undo' | 'redo' = 'undo'): void {
    const label = kind === 'undo' ? 'Undo it' : 'Redo it';
    toasts.tell(message, { label, run: () => this.undoOrRedo(kind), untilNextWriting: true });
  }

  /** Scrolls to what a revision changed, and leaves the caret where it is. */
  async show({ changed: [first] }: Revision): Promise<void> {
    if (first) await this.pages.seek(first.id, first.order, { quietly: true });
  }

  send<R extends Revision>(ask: Asking<R>): Promise<R | undefined> {
    return this.writer.unanswered.track(this.save(ask));
  }

  private async save<R extends Revision>(ask: Asking<R>): Promise<R | undefined> {
    await this.writer.flush();
    const revision = await ask({ campaign: this.campaign, id: crypto.randomUUID() });
    if (!revision) return undefined;
    toasts.clearRefusals();
    toasts.afterWriting();
    this.place = revision.place;
    this.pages.take(revision);
    this.writer.revised(revision);
    await Promise.all([this.refresh(), this.pages.rereading]);
    return revision;
  }
}
