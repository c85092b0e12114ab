import type {
  Addition,
  Entry,
  JournalChanges,
  JournalPage,
  Result,
  ShownResult,
  Span,
} from '@shared/journal';
import { isReading } from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import type { OwnMeanings } from '@shared/own-cards';
import type { Step } from '../engine/campaign/timeline';
import { applySplice, type Splice } from './splice';

/** `seq` is the command that made it. It shows only while that command stands. */
type Item = { id: string; order: number; seq: number } & (
  | { kind: 'prose' }
  | { kind: 'scene'; session: number; scene: number }
  | { kind: 'result'; result: Result; additions: { seq: number; addition: Addition }[] }
);

const FIRST_SCENE = '0.1';
const NOTE = 'note:';

/**
 * Everything written and every result, in order. The player's words are kept apart from the results, which
 * is why no undo can reach them. Each change gives the ids of the entries that it touched.
 */
export class Journal {
  private readonly items: Item[] = [];
  private readonly byId = new Map<string, Item>();
  private readonly texts = new Map<string, string>();
  private readonly entriesByNote = new Map<string, string[]>();
  private readonly undone = new Set<number>();

  constructor(
    private readonly nameOf: (character: string) => string | undefined,
    private readonly meanings?: () => OwnMeanings | undefined,
  ) {
    this.push({ id: FIRST_SCENE, order: 0, seq: 0, kind: 'scene', session: 1, scene: 1 });
  }

  play(step: Step): string[] {
    for (const event of step.events) {
      const place = { order: this.items.length, seq: step.seq };
      if (event.type === 'scene-begun') {
        this.push({ id: event.entry, ...place, kind: 'scene', session: event.session, scene: event.scene });
      } else if (event.type === 'recorded') {
        this.push({ id: event.entry, ...place, kind: 'result', result: event.result, additions: [] });
        for (const { key } of event.result.notes ?? []) {
          this.entriesByNote.set(key, [...(this.entriesByNote.get(key) ?? []), event.entry]);
        }
      } else if (event.type === 'amended') {
        const item = this.byId.get(event.entry);
        if (item?.kind === 'result') item.additions.push({ seq: step.seq, addition: event.addition });
      }
    }
    return touchedBy(step);
  }

  undo(step: Step): string[] {
    this.undone.add(step.seq);
    return touchedBy(step);
  }

  redo(step: Step): string[] {
    this.undone.delete(step.seq);
    return touchedBy(step);
  }

  addProse(seq: number, text: string): string[] {
    const id = `${seq}.1`;
    this.push({ id, order: this.items.length, seq, kind: 'prose' });
    this.texts.set(id, text);
    return [id];
  }

  /** A key is an entry's id, or starts with `note:` for writing that belongs to a sheet. */
  canHold(key: string): boolean {
    return key.startsWith(NOTE) || this.byId.has(key);
  }

  textOf(key: string): string {
    return this.texts.get(key) ?? '';
  }

  edit(key: string, splice: Splice): string[] {
    this.texts.set(key, applySplice(this.textOf(key), splice));
    return this.byId.has(key) ? [key] : (this.entriesByNote.get(key) ?? []);
  }

  changes(ids: string[]): JournalChanges {
    const changes: JournalChanges = { changed: [], removed: [] };
    for (const id of new Set(ids)) {
      const entry = this.show(this.byId.get(id));
      if (entry) changes.changed.push(entry);
      else changes.removed.push(id);
    }
    return changes;
  }

  /** The last `limit` entries whose order is less than `before`. */
  page(limit: number, before = Infinity): JournalPage {
    const entries: Entry[] = [];
    let index = Math.min(Math.ceil(before), this.items.length) - 1;
    for (; index >= 0 && entries.length < limit; index--) {
      const entry = this.show(this.items[index]);
      if (entry) entries.push(entry);
    }
    return { entries: entries.reverse(), more: index >= 0 };
  }

  all(): Entry[] {
    return this.page(Infinity).entries;
  }

  private push(item: Item): void {
    this.items.push(item);
    this.byId.set(item.id, item);
  }

  private show(item: Item | undefined): Entry | null {
    if (!item) return null;
    const base = { id: item.id, order: item.order, text: this.textOf(item.id) };
    // What was written under an undone result stays, as prose.
    if (item.kind === 'prose' || this.undone.has(item.seq)) {
      return base.text.trim() ? { ...base, kind: 'prose' } : null;
    }
    if (item.kind === 'scene') return { ...base, kind: 'scene', session: item.session, scene: item.scene };
    const standing = item.additions
      .filter(({ seq }) => !this.undone.has(seq))
      .map(({ addition }) => addition);
    return { ...base, kind: 'result', result: this.showResult(item.result, standing) };
  }

  private showResult(result: Result, additions: Addition[]): ShownResult {
    const parts = [result, ...additions];
    return {
      kind: result.kind,
      title: this.named(result.title),
      lines: parts
        .flatMap((part) => part.lines ?? [])
        .map((line) => ({ ...line, text: this.named(line.text) })),
      cards: parts
        .flatMap((part) => part.cards ?? [])
        .map((card) =>
          isReading(result)
            ? { ...card, keywords: keywordsOf(card.readAs ?? card, this.meanings?.()) }
            : card,
        ),
      dice: parts.flatMap((part) => part.dice ?? []),
      notes: (result.notes ?? [])
        .map(({ label, key }) => ({ label, text: this.textOf(key) }))
        .filter(({ text }) => text.trim()),
    };
  }

  private named(spans: Span[]): Span[] {
    return spans.map((span) =>
      typeof span === 'object' && 'who' in span
        ? { who: span.who, name: this.nameOf(span.who) ?? span.name }
        : span,
    );
  }
}

function touchedBy(step: Step): string[] {
  return step.events.flatMap((event) => ('entry' in event ? [event.entry] : []));
}
