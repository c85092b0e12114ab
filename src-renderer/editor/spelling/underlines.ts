import { on } from 'svelte/events';
import type { Speller } from './speller.svelte';
import type { Word } from './words';

export interface Underline {
  word: string;
  range: StaticRange;
}

const LINES = 'p, h1, h2, h3';

const highlight = new Highlight();
highlight.type = 'spelling-error';
CSS.highlights.set('misspelt', highlight);

/**
 * Underlines the mistakes in an editor. Highlights change neither the document nor its elements, so they cost no
 * transaction and cannot disturb the caret or an input method. Only paragraphs in view are checked, and after a
 * keystroke only the one that changed.
 */
export class Underlines {
  private readonly inView = new Map<HTMLElement, Underline[]>();
  private readonly sight = new IntersectionObserver((seen) => this.seen(seen));
  private readonly changes = new MutationObserver((records) => this.changed(records));
  /** The paragraph being typed in, whose word at the caret is not finished yet. */
  private typedIn: HTMLElement | null = null;
  private readonly stops: (() => void)[];

  constructor(
    private readonly root: HTMLElement,
    private readonly speller: Speller,
  ) {
    for (const line of linesIn(root)) this.sight.observe(line);
    this.changes.observe(root, { subtree: true, childList: true, characterData: true });
    const settle = (): void => void (this.typedIn && this.draw(this.typedIn));
    this.stops = [
      on(document, 'selectionchange', settle),
      on(root, 'blur', () => queueMicrotask(settle)),
      speller.follow(() => this.inView.forEach((_, line) => this.draw(line))),
    ];
  }

  all(): Underline[] {
    return [...this.inView.values()].flat();
  }

  /** The mistake at the caret or after it, in view or not, going round to the start. */
  async next(): Promise<Underline | undefined> {
    await Promise.all(linesIn(this.root).map((line) => this.speller.check(read(line).text).more));
    const found = linesIn(this.root).flatMap((line) => {
      const { text, rangeOf } = read(line);
      return this.speller.check(text).wrong.map((word) => ({ word: word.word, range: rangeOf(word) }));
    });
    const selection = getSelection();
    if (!selection?.rangeCount) return found[0];
    const caret = selection.getRangeAt(0).cloneRange();
    // A word that is selected has just been looked at, so it is passed over.
    const passed = caret.collapsed ? -1 : 0;
    caret.collapse(false);
    return (
      found.find(({ range }) => caret.comparePoint(range.endContainer, range.endOffset) > passed) ?? found[0]
    );
  }

  stop(): void {
    for (const stop of this.stops) stop();
    this.changes.disconnect();
    this.sight.disconnect();
    for (const line of this.inView.keys()) this.forget(line);
  }

  private seen(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      this.forget(target as HTMLElement);
      if (!isIntersecting || !target.isConnected) continue;
      this.inView.set(target as HTMLElement, []);
      this.draw(target as HTMLElement);
    }
  }

  private changed(records: MutationRecord[]): void {
    const lines = new Set<HTMLElement>();
    for (const { target, addedNodes, removedNodes } of records) {
      const line = (target instanceof Element ? target : target.parentElement)?.closest<HTMLElement>(LINES);
      if (line) lines.add(line);
      for (const gone of [...removedNodes].flatMap(linesIn).filter(({ isConnected }) => !isConnected)) {
        this.sight.unobserve(gone);
        this.forget(gone);
      }
      for (const added of [...addedNodes].flatMap(linesIn)) this.sight.observe(added);
    }
    for (const line of lines) this.draw(line, true);
  }

  private forget(line: HTMLElement): void {
    for (const { range } of this.inView.get(line) ?? []) highlight.delete(range);
    this.inView.delete(line);
  }

  private draw(line: HTMLElement, changed = false): void {
    const old = this.inView.get(line);
    if (!old) return;
    const { text, rangeOf, caret } = read(line);
    const typing = (changed || line === this.typedIn) && document.activeElement === this.root;
    if (line === this.typedIn) this.typedIn = null;
    const { wrong, more } = this.speller.check(text, (word) => {
      if (!typing || !isBeingTyped(word, text, caret)) return false;
      const left = this.typedIn;
      this.typedIn = line;
      if (left) queueMicrotask(() => this.draw(left));
      return true;
    });
    const drawn = wrong.map((word) => ({ word: word.word, range: rangeOf(word) }));
    for (const { range } of old) highlight.delete(range);
    for (const { range } of drawn) highlight.add(range);
    this.inView.set(line, drawn);
    void more?.then(() => this.draw(line));
  }
}

/** "didn’" is on its way to "didn’t". */
export function isBeingTyped({ from, to }: Word, text: string, caret: number): boolean {
  return caret > from && caret <= to + Number(/['’]/.test(text[to] ?? ''));
}

function linesIn(node: Node): HTMLElement[] {
  if (!(node instanceof HTMLElement)) return [];
  return node.matches(LINES) ? [node] : [...node.querySelectorAll<HTMLElement>(LINES)];
}

/** A paragraph's text, the way back from it to the page, and the caret's place in it or -1. */
function read(line: HTMLElement): { text: string; caret: number; rangeOf: (word: Word) => StaticRange } {
  const pieces: { node: Text; start: number }[] = [];
  const selection = getSelection();
  let [text, caret] = ['', -1];
  const walk = (parent: Node): void => {
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        if (node === selection?.focusNode) caret = text.length + selection.focusOffset;
        pieces.push({ node, start: text.length });
        text += node.data;
      } else if (!(node instanceof HTMLElement)) continue;
      // As a digit, a mention keeps itself and its ’s from being checked.
      else if ('mention' in node.dataset) text += '0';
      else if (node.tagName === 'BR' || node.contentEditable === 'false') text += ' ';
      else walk(node);
    }
  };
  if (line.isContentEditable) walk(line);
  const rangeOf = ({ from, to }: Word): StaticRange => {
    const first = pieces.findLast(({ start }) => start <= from);
    const last = pieces.findLast(({ start }) => start < to);
    return new StaticRange({
      startContainer: first?.node ?? line,
      startOffset: from - (first?.start ?? from),
      endContainer: last?.node ?? line,
      endOffset: to - (last?.start ?? to),
    });
  };
  return { text, caret, rangeOf };
}
