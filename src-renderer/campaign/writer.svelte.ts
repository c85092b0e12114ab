import { SvelteMap } from 'svelte/reactivity';
import { z } from 'zod';
import type { JournalChanges } from '@shared/journal';
import { asProse, asText, proseSchema, type Prose } from '@shared/prose';
import { invoke, request } from './ipc';
import type { Drafts } from '../local/drafts.svelte';
import { toasts } from '../ui/toasts.svelte';
import type { JournalPages } from './journal-pages.svelte';

/** Drafts under this prefix are edits that the log does not have yet. */
const EDIT = 'edit:';
const SAVE_EVERY_MS = 800;

type Writing = Prose | string;

const editSchema = z.object({ text: z.union([z.string(), proseSchema]) });

/** Saves text as it is typed: to Dexie at each keystroke, and to the log a moment later. */
export class Writer {
  failing = $state(false);
  /** The newest text of whatever has been typed in or read since the campaign opened. */
  private readonly texts = new SvelteMap<string, Writing>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly campaign: string,
    private readonly drafts: Drafts,
    private readonly pages: JournalPages,
  ) {
    for (const [key, text] of this.edits()) this.texts.set(key, text);
  }

  get unsaved(): boolean {
    return this.edits().length > 0;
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

  change(key: string, text: Writing): void {
    this.texts.set(key, text);
    this.drafts.set(EDIT + key, { text });
    this.timer ??= setTimeout(() => void this.flush(), SAVE_EVERY_MS);
  }

  async add(text: Prose, { after, secret }: { after?: string; secret?: boolean } = {}): Promise<boolean> {
    const changes = await request('journal:add', {
      campaign: this.campaign,
      id: crypto.randomUUID(),
      text,
      after,
      secret,
    });
    return this.show(changes, after === undefined);
  }

  async strike(entry: string, struck: boolean): Promise<boolean> {
    await this.flush();
    return this.show(await request('journal:strike', { campaign: this.campaign, entry, struck }), false);
  }

  async conceal(entry: string, secret: boolean): Promise<boolean> {
    await this.flush();
    return this.show(await request('journal:conceal', { campaign: this.campaign, entry, secret }), false);
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(() => this.sendEdits());
    await this.queue;
  }

  /** Whether every word is somewhere that outlasts the window. */
  async settle(): Promise<boolean> {
    await this.flush();
    return (await this.drafts.settle()).every((key) => !key.startsWith(EDIT) && !key.startsWith('text:'));
  }

  private show(changes: JournalChanges | undefined, follow: boolean): boolean {
    if (changes) this.pages.take(changes, { follow });
    return changes !== undefined;
  }

  private edits(): [key: string, text: Writing][] {
    return this.drafts
      .keys()
      .filter((key) => key.startsWith(EDIT))
      .flatMap((key) => {
        const edit = this.drafts.get(key, editSchema);
        return edit ? [[key.slice(EDIT.length), edit.text]] : [];
      });
  }

  private async sendEdits(): Promise<void> {
    let failure: string | null = null;
    for (const [key, text] of this.edits()) {
      const { campaign } = this;
      let saved = await invoke('journal:write', { campaign, key, text });
      // Its entry went with a restore or a sync tool's change, so the words become a passage of their own.
      if (!saved.ok && saved.refusal.code === 'no-such-entry') {
        saved = asText(text).trim()
          ? await invoke('journal:add', { campaign, id: crypto.randomUUID(), text })
          : { ok: true, value: { changed: [], removed: [] } };
        if (saved.ok) this.drafts.set(EDIT + key, undefined);
        if (saved.ok) this.texts.delete(key);
      }
      if (saved.ok) this.pages.take(saved.value);
      else failure = saved.refusal.message;
      // A draft is a copy of what was typed, so only the draft can say whether more has been typed since.
      const latest = this.drafts.get(EDIT + key, editSchema)?.text;
      if (saved.ok && latest === text) this.drafts.set(EDIT + key, undefined);
    }
    if (failure && !this.failing) toasts.refuse(`${failure} Your words are kept in this window meanwhile.`);
    this.failing = failure !== null;
  }
}
