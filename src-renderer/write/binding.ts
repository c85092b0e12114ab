import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import { isBlank } from '@shared/prose';
import { Queue } from '@shared/queue';
import { request } from '../campaign/ipc';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { toasts } from '../ui/toasts.svelte';
import { factsOf, proseOf, sameWords, sectionsOf, trimmed, type Section } from './sections';
import { FROM_JOURNAL } from './seams';
import { shiftParagraphs } from './shifting';
import { showEntries, type Shown } from './showing';

/** What one Undo takes back without the typing around it, by a transaction's `uiEvent`. */
const OWN_STEPS: Record<string, string> = {
  cut: 'Cut',
  paste: 'Paste',
  drop: 'Drag words',
  shift: 'Move a paragraph',
  correction: 'Correct spelling',
};

/** Keeps an editor and the journal's stretch of entries the same, whichever of them changes. */
export class Binding {
  /** The entries that the journal has had. Any other is added when it first has words. */
  private readonly listed = new Set<string>();
  private holds = 0;
  private following = false;
  private readonly undoing = new Queue();

  constructor(
    readonly editor: Editor,
    readonly campaign: OpenCampaign,
  ) {
    let before = editor.state.doc;
    editor.on('transaction', ({ transaction }) => {
      const [was, { doc }] = [before, editor.state];
      before = doc;
      if (doc === was || transaction.getMeta(FROM_JOURNAL)) return;
      this.save(was, doc);
      const label = OWN_STEPS[transaction.getMeta('uiEvent') as string];
      if (label) void campaign.writer.flush({ label });
    });
    editor.view.dom.addEventListener('compositionend', () => setTimeout(() => this.show(), 50));
  }

  show(): void {
    const { editor, following: follow } = this;
    if (editor.isDestroyed || editor.view.composing || this.holds > 0) return;
    const isTyped = (id: string): boolean => !isBlank(this.campaign.writer.bodyOf(id) ?? []);
    const tr = showEntries(editor.state, this.entries(), { isTyped, follow });
    if (tr) editor.view.dispatch(tr);
  }

  /** The text stays as it is until the work is done. */
  async hold<T>(work: () => Promise<T>): Promise<T> {
    this.holds++;
    try {
      return await work();
    } finally {
      await this.campaign.journal.rereading;
      this.holds--;
      this.show();
    }
  }

  undoOrRedo(kind: 'undo' | 'redo'): void {
    const { writer, revisions } = this.campaign;
    void this.undoing.run(async () => {
      await writer.flush();
      await revisions.settle();
      // What could not be saved is the last thing done, and nothing older may be undone in its place.
      if (writer.failure || !revisions.undoable[kind]) return;
      this.following = true;
      await this.hold(() => revisions.undoOrRedo(kind));
      this.following = false;
    });
  }

  shift(way: -1 | 1): void {
    const shifted = shiftParagraphs(this.editor.state, way);
    if (typeof shifted === 'string') toasts.tell(shifted);
    else if (shifted) this.editor.view.dispatch(shifted.setMeta('uiEvent', 'shift'));
  }

  list(id: string): void {
    this.listed.add(id);
  }

  /** The nearest entry at or above this section that the journal has. */
  anchorAt(sections: Section[], index: number): string | undefined {
    const { writer } = this.campaign;
    return sections.slice(0, index + 1).findLast(({ id }) => this.listed.has(id) || writer.hasAdded(id))?.id;
  }

  section(id: string): Section | undefined {
    return sectionsOf(this.editor.state.doc).find((section) => section.id === id);
  }

  /** At the first words in or after an entry, or with none at the end of the page. */
  putCaret(id?: string): void {
    const { doc, tr } = this.editor.state;
    const section = id === undefined ? undefined : this.section(id);
    const found = section && Selection.findFrom(doc.resolve(section.from), 1, true);
    this.editor.view.dispatch(tr.setSelection(found ?? Selection.atEnd(doc)));
  }

  /** Of the whole story, of which the page may hold only a stretch. */
  async goTo(edge: 'start' | 'end'): Promise<void> {
    const { journal, id: campaign } = this.campaign;
    if (edge === 'start') {
      const [first] = (await request('journal:page', { campaign, from: 0, limit: 1 }))?.entries ?? [];
      return first && journal.seek(first.id, first.order);
    }
    if (journal.later) await journal.loadLatest();
    if (this.editor.isDestroyed) return;
    this.show();
    this.putCaret();
    this.editor.commands.scrollIntoView();
  }

  private entries(): Shown[] {
    const { journal, writer } = this.campaign;
    const shown = journal.entries.map((entry): Shown => {
      this.listed.add(entry.id);
      const body = entry.kind === 'scene' ? [] : (writer.bodyOf(entry.id) ?? entry.body);
      return { ...factsOf(entry), body };
    });
    for (const { key: id, after, secret, body } of writer.additions) {
      const at = shown.findIndex((entry) => entry.id === after);
      if (at >= 0 && !this.listed.has(id))
        shown.splice(at + 1, 0, { id, kind: 'prose', secret, leftOut: false, body });
    }
    return shown;
  }

  private save(before: Node, after: Node): void {
    const { writer } = this.campaign;
    const was = new Map(sectionsOf(before).map((section) => [section.id, section]));
    const sections = sectionsOf(after);
    for (const [at, { id, blocks, secret, leftOut }] of sections.entries()) {
      const same = sameWords(was.get(id)?.blocks ?? [], blocks);
      was.delete(id);
      if (same) continue;
      const add = this.listed.has(id)
        ? undefined
        : { after: this.anchorAt(sections, at - 1), secret, leftOut };
      writer.changeTogether(id, proseOf(blocks), add);
    }
    for (const { id, blocks } of was.values()) if (trimmed(blocks).length > 0) writer.changeTogether(id, []);
  }
}
