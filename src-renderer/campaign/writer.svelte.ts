import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Replies } from '@shared/channels';
import type { Revised } from '@shared/drafts';
import { LIMITS } from '@shared/fields';
import type { JournalChanges } from '@shared/journal';
import type { Outcome } from '@shared/outcome';
import { asProse, asText, isBlank, proseSchema, type Prose } from '@shared/prose';
import { Queue } from '@shared/queue';
import type { JournalChange, Revision } from '@shared/revising';
import { abridged } from '@shared/words';
import { invoke, request } from './ipc';
import type { Drafts } from '../local/drafts.svelte';
import { toasts } from '../ui/toasts.svelte';
import { Jobs } from './jobs.svelte';
import type { JournalPages } from './journal-pages.svelte';
import {
  changesFor,
  COMPOSER,
  EDIT,
  editSchema,
  INSERTION,
  INSERTION_BASE,
  insertionBaseSchema,
  type Edit,
  type Placing,
} from './writing-drafts';

const SAVE_EVERY_MS = 800;

const KEPT_BOTH = {
  passage: 'What you were editing has changed since, so your unsaved words are now a passage of their own.',
  note: 'A note has changed since you were editing it, so your unsaved words are now at the end of it.',
};

type Writing = Prose | string;

interface OwnStep {
  label: string;
  /** Made before the edits, in the same revision. */
  moves?: JournalChange[];
}

/** Refusals which mean that the journal is no longer what the edits were made from. */
const OVERTAKEN = ['stale', 'no-such-entry', 'exists'];

/** Saves text as it is typed: to Dexie at each keystroke, and to the log a moment later. */
export class Writer {
  /** Why the edits could not be saved, until they can. */
  failure: string | null = $state(null);
  /** Changes to the journal, other than typing, that main has not yet answered. */
  readonly unanswered = new Jobs();
  /** The newest text of whatever has been typed in or read since the campaign opened. */
  private readonly texts = new SvelteMap<string, Writing>();
  private readonly added = new SvelteSet<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly queue = new Queue();
  /** Done once every draft has been told what it was made from. */
  private basing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly campaign: string,
    private readonly drafts: Drafts,
    private readonly pages: JournalPages,
    /** Told whenever the log has taken some writing. */
    private readonly onsaved: () => void,
  ) {
    for (const key of this.drafts.keysUnder(EDIT)) {
      const edit = this.editAt(key);
      if (edit) this.texts.set(key, edit.text);
    }
  }

  get unsaved(): boolean {
    return this.drafts.keysUnder(EDIT).length > 0;
  }

  /** What is on screen and not in the log, which an export or an archive must own up to. */
  get leftOut(): string | null {
    if (this.unsaved) return `An edit could not be saved, so it is left out. ${this.failure ?? ''}`.trim();
    const unsent = [COMPOSER, ...this.drafts.keysUnder(INSERTION).map((key) => INSERTION + key)]
      .map((key) => this.drafts.get(key, proseSchema) ?? [])
      .find((body) => !isBlank(body));
    if (!unsent) return null;
    const words = abridged(asText(unsent), 40);
    return `${words ? `“${words}”` : 'A picture'} has not been added to the journal yet, so it is left out.`;
  }

  textOf(key: string): string | undefined {
    const writing = this.texts.get(key);
    return writing && asText(writing);
  }

  bodyOf(key: string): Prose | undefined {
    const writing = this.texts.get(key);
    return writing === undefined ? undefined : asProse(writing);
  }

  async load(key: string): Promise<void> {
    const read = await request('journal:read', { campaign: this.campaign, key });
    if (read && !this.texts.has(key)) this.texts.set(key, read.text);
  }

  /** The passages that are still to be added. */
  get additions(): (Placing & { key: string; body: Prose })[] {
    return this.drafts.keysUnder(EDIT).flatMap((key) => {
      const edit = this.editAt(key);
      return edit?.add ? { ...edit.add, key, body: asProse(edit.text) } : [];
    });
  }

  hasAdded(key: string): boolean {
    return this.added.has(key);
  }

  /** For an edit that may span passages, or begin one. */
  changeTogether(key: string, text: Prose, add?: Placing): void {
    this.change(key, text, { together: true, add: this.added.has(key) ? undefined : add });
  }

  change(key: string, text: Writing, how: Pick<Edit, 'together' | 'add'> = {}): void {
    const [shown, unsent] = [this.texts.get(key), this.editAt(key)];
    this.texts.set(key, text);
    this.drafts.type(EDIT + key, { ...how, text, base: unsent?.base });
    if (!unsent) this.basing = Promise.all([this.basing, this.noteBase(key, shown)]).then(() => undefined);
    this.timer ??= setTimeout(() => void this.flush(), SAVE_EVERY_MS);
  }

  /** With no body, the draft is forgotten. */
  draftAfter(entry: string, body: Prose | undefined): void {
    this.drafts.set(INSERTION + entry, body);
    if (!body) this.drafts.set(INSERTION_BASE + entry, undefined);
    else if (!this.drafts.get(INSERTION_BASE + entry, insertionBaseSchema)) {
      this.basing = Promise.all([this.read(entry), this.basing]).then(([read]) => {
        if (this.drafts.get(INSERTION + entry, proseSchema))
          this.drafts.set(INSERTION_BASE + entry, read?.base ?? undefined);
      });
    }
  }

  /** On opening, when the log may no longer be the one that the drafts were made from. */
  async recover(): Promise<void> {
    for (const key of this.drafts.keysUnder(INSERTION)) {
      const text = this.drafts.get(INSERTION + key, proseSchema);
      const base = this.drafts.get(INSERTION_BASE + key, insertionBaseSchema);
      const now = await this.read(key);
      const inPlace =
        now?.shown && (!base || (base.of === now.base?.of && (now.base.secret || !base.secret)));
      if (!text || inPlace) continue;
      // It was made from no entry that is here, so it becomes a passage at the end.
      const saved = await this.send(key, { text, base: base && { ...base, of: '' } });
      if (!saved.ok) await this.drafts.setAside(INSERTION + key, text);
      this.draftAfter(key, undefined);
    }
    for (const key of this.drafts.keysUnder(EDIT)) {
      const { text = '', base } = this.editAt(key) ?? {};
      if (asText(text).length <= LIMITS.writing) continue;
      // One that is too long to save can only be shortened where it was.
      const now = (await this.read(key))?.base;
      if (now && (!base || base.of === now.of)) continue;
      await this.drafts.setAside(EDIT + key, text);
      this.texts.delete(key);
    }
    await this.flush();
  }

  add(text: Prose, { after, secret }: { after?: string; secret?: boolean } = {}): Promise<boolean> {
    const id = crypto.randomUUID();
    return this.save(
      () => request('journal:add', { campaign: this.campaign, id, text, after, secret }),
      after === undefined,
    );
  }

  strike(entry: string, struck: boolean): Promise<boolean> {
    return this.save(async () => {
      await this.flush();
      return request('journal:strike', { campaign: this.campaign, entry, struck });
    });
  }

  conceal(entry: string, secret: boolean): Promise<boolean> {
    return this.save(async () => {
      await this.flush();
      const changes = await request('journal:conceal', { campaign: this.campaign, entry, secret });
      const unsent = this.editAt(entry);
      if (changes && unsent?.base)
        this.drafts.set(EDIT + entry, { ...unsent, base: { ...unsent.base, secret } });
      return changes;
    });
  }

  /** What was typed before a revision is no longer the newest text. */
  revised({ changed, removed, rearranged, notes }: JournalChanges & Pick<Revision, 'notes'>): void {
    const isEntry = (key: string): boolean => !key.includes(':');
    const entries = rearranged
      ? [...this.texts.keys()].filter(isEntry)
      : [...changed.map(({ id }) => id), ...removed];
    for (const key of entries) if (!this.editAt(key)) this.texts.delete(key);
    for (const [key, text] of Object.entries(notes)) if (!this.editAt(key)) this.texts.set(key, text);
  }

  /** With a `step`, the edits that go together are not typing but a step of undo by themselves. */
  async flush(step?: OwnStep): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.queue.run(() => this.sendEdits(step));
  }

  /** Whether every word is somewhere that outlasts the window. */
  async settle(): Promise<boolean> {
    await Promise.all([this.flush(), this.basing]);
    return (await this.drafts.settle()).every((key) => !key.startsWith(EDIT) && !key.startsWith('text:'));
  }

  private save(ask: () => Promise<JournalChanges | undefined>, follow = false): Promise<boolean> {
    return this.unanswered.track(
      ask().then((changes) => {
        if (changes) this.took(changes, follow);
        return changes !== undefined;
      }),
    );
  }

  private took(changes: JournalChanges, follow: boolean): void {
    this.pages.take(changes, { follow });
    toasts.afterWriting();
    this.onsaved();
  }

  private editAt(key: string): Edit | undefined {
    return this.drafts.get(EDIT + key, editSchema);
  }

  private async read(key: string): Promise<Replies['journal:read'] | undefined> {
    const read = await invoke('journal:read', { campaign: this.campaign, key });
    return read.ok ? read.value : undefined;
  }

  /** `shown` is what the player was looking at. Play can write a note behind it, and then its base is not known. */
  private async noteBase(key: string, shown: Writing | undefined): Promise<void> {
    const [read, edit] = [await this.read(key), this.editAt(key)];
    if (read && edit && (read.shown || typeof shown !== 'string' || shown === read.text))
      this.drafts.set(EDIT + key, { ...edit, base: read.base });
  }

  /** Gives why they could not be saved. Those that were overtaken are left to be kept one by one. */
  private async sendTogether(step: OwnStep | undefined): Promise<string | null> {
    await this.basing;
    const edits = this.drafts.keysUnder(EDIT).flatMap((key) => {
      const edit = this.editAt(key);
      return edit?.together ? { key, ...edit } : [];
    });
    const changes = [...(step?.moves ?? []), ...edits.flatMap(changesFor)];
    const how = { campaign: this.campaign, id: crypto.randomUUID(), typing: !step, label: step?.label };
    const saved = changes.length > 0 ? await invoke('journal:revise', { ...how, changes }) : undefined;
    if (saved && !saved.ok && !OVERTAKEN.includes(saved.refusal.code)) return saved.refusal.message;
    for (const { key, ...edit } of edits) {
      const latest = this.editAt(key) ?? edit;
      if (saved && !saved.ok) {
        const base = latest.add ? { of: '', text: '', secret: latest.add.secret } : latest.base;
        this.drafts.set(EDIT + key, { text: latest.text, base });
        continue;
      }
      const exists = !edit.add || !isBlank(asProse(edit.text));
      if (exists) this.added.add(key);
      if (latest.text === edit.text) this.drafts.set(EDIT + key, undefined);
      else if (exists)
        this.drafts.set(EDIT + key, { ...latest, add: undefined, base: saved?.value.bases[key] });
    }
    if (saved?.ok) this.took(saved.value, false);
    return null;
  }

  private async sendEdits(step: OwnStep | undefined): Promise<void> {
    let failure = await this.sendTogether(step);
    for (const key of this.drafts.keysUnder(EDIT)) {
      await this.basing;
      const edit = this.editAt(key);
      if (!edit || edit.together) continue;
      const saved = await this.send(key, edit);
      // A draft is a copy of what was typed, so only the draft can say whether more has been typed since.
      const latest = this.editAt(key);
      if (!saved.ok) failure = saved.refusal.message;
      else if (latest && latest.text !== edit.text)
        this.drafts.set(EDIT + key, { ...latest, base: saved.value.base ?? edit.base });
      else {
        this.drafts.set(EDIT + key, undefined);
        if (!saved.value.base) this.texts.delete(key);
      }
    }
    if (failure && !this.failure) toasts.refuse(`${failure} Your words are kept in this window meanwhile.`);
    this.failure = failure;
  }

  private async send(key: string, { text, base = null }: Edit): Promise<Outcome<Revised>> {
    const saved = await invoke('journal:write', { campaign: this.campaign, key, text, base });
    if (saved.ok) this.took(saved.value, false);
    if (saved.ok && saved.value.keptAs) toasts.warn(KEPT_BOTH[saved.value.keptAs]);
    return saved;
  }
}
