import { asText } from '@shared/prose';
import type { WordCounts } from '@shared/revising';
import { wordsIn } from '@shared/words';
import { readStored, type Item } from './items';
import type { Journal } from './journal';
import type { JournalStore } from './store';
import type { Past, Stamp } from './traces';

/** What one entry adds to the counts. */
interface EntryCount {
  words: number;
  keeper: string | undefined;
  days: [day: string, words: number][];
  /** How many of its traces have been counted. */
  traced: number;
}

/** Of words that were brought in. */
const NO_DAY = '';

type ByKeeper = Map<string | undefined, number>;

/** Counts nothing until it is asked, and after that only the entries and scenes that have changed. */
export class WordCounter {
  private readonly byEntry = new Map<Item, EntryCount>();
  private readonly byDay = new Map<string, ByKeeper>();
  /** From each heading to the next, whether or not they stand. */
  private readonly byScene = new Map<Item, ByKeeper>();
  private waiting: Set<Item> | undefined;
  private moves = 0;

  constructor(private readonly store: JournalStore) {}

  forget(ids: string[]): void {
    if (this.waiting)
      for (const item of ids.flatMap((id) => this.store.item(id) ?? [])) this.waiting.add(item);
  }

  /** Counts for as long as `goOn` allows, and says whether all is counted. */
  prepare(goOn: () => boolean = () => true): boolean {
    const { order } = this.store;
    this.waiting ??= new Set(
      order.items.filter(({ kind, id }) => kind === 'prose' || this.store.traces.has(id)),
    );
    for (const item of this.waiting) {
      if (!goOn()) return false;
      this.waiting.delete(item);
      const index = order.sceneIndexAt(item.order);
      this.byScene.delete(order.scenes[index] as Item);
      // A new heading shortens the scene before it.
      if (item.kind === 'scene') this.byScene.delete(order.scenes[index - 1] as Item);
      else this.recount(item);
    }
    return true;
  }

  counts(journal: Journal, now: number, only?: string[]): WordCounts {
    this.prepare();
    const { order } = this.store;
    if (order.moves !== this.moves) this.byScene.clear();
    this.moves = order.moves;
    const known = (counts: ByKeeper): number =>
      [...counts].reduce((sum, [keeper, words]) => (journal.sees({ keeper }) ? sum + words : sum), 0);
    const scenes: WordCounts['scenes'] = {};
    let current = '';
    order.scenes.forEach((scene, index) => {
      if (order.isBreak(scene)) current = scene.id;
      if (!only || only.includes(current))
        scenes[current] = (scenes[current] ?? 0) + known(this.stretch(index));
    });
    const days = [...this.byDay]
      .map(([day, counts]) => ({ day, words: known(counts) }))
      .filter(({ words }) => words !== 0)
      .sort((a, b) => b.day.localeCompare(a.day));
    const today = dayOf(now);
    return {
      total: days.reduce((sum, { words }) => sum + words, 0),
      today: days.find(({ day }) => day === today)?.words ?? 0,
      scenes,
      days: days.filter(({ day }) => day !== NO_DAY),
    };
  }

  private stretch(index: number): ByKeeper {
    const { items, scenes } = this.store.order;
    const scene = scenes[index] as Item;
    let counts = this.byScene.get(scene);
    if (!counts) {
      this.byScene.set(scene, (counts = new Map()));
      for (const item of items.slice(scene.order, scenes[index + 1]?.order)) {
        const { keeper, words = 0 } = this.byEntry.get(item) ?? {};
        counts.set(keeper, (counts.get(keeper) ?? 0) + words);
      }
    }
    return counts;
  }

  private recount(item: Item): void {
    const before = this.byEntry.get(item);
    const counted = (before && this.updated(item, before)) ?? this.afresh(item);
    if (before) this.enter(before, -1);
    this.enter(counted, 1);
    this.byEntry.set(item, counted);
  }

  /** Typing adds to one day, so a long passage's past is not gone through at every save. */
  private updated(item: Item, before: EntryCount): EntryCount | undefined {
    const traces = this.store.traces.get(item.id) ?? [];
    const fresh = traces.slice(before.traced);
    const [day, ...others] = new Set(fresh.map((trace) => this.dayFor(trace)));
    if (day === undefined) return before;
    if (others.length > 0 || fresh.some((trace) => 'keeper' in trace)) return undefined;
    const words = wordsOf({ struck: item.struck, text: this.store.storedAt(item.id) });
    const days = new Map(before.days);
    days.set(day, (days.get(day) ?? 0) + words - before.words);
    return { ...before, words, days: [...days], traced: traces.length };
  }

  /** What was written in secret counts, for everyone, on the day that it was revealed. */
  private afresh(item: Item): EntryCount {
    const { keeper } = item;
    const counted: EntryCount = {
      words: 0,
      keeper,
      days: [],
      traced: this.store.traces.get(item.id)?.length ?? 0,
    };
    const endDay = (past: Past): void => {
      const words = wordsOf(past);
      counted.days.push([this.dayFor(past), words - counted.words]);
      counted.words = words;
    };
    let last: Past | undefined;
    for (const past of this.store.pastsOf(item.id)) {
      if (past.keeper && past.keeper !== keeper) continue;
      if (last && this.dayFor(last) !== this.dayFor(past)) endDay(last);
      last = past;
    }
    if (last) endDay(last);
    return counted;
  }

  private dayFor({ seq, at }: Stamp): string {
    return this.store.imports.has(seq) ? NO_DAY : dayOf(at);
  }

  private enter({ keeper, days }: EntryCount, sign: 1 | -1): void {
    for (const [day, words] of days) {
      const counts: ByKeeper = this.byDay.get(day) ?? new Map();
      this.byDay.set(day, counts.set(keeper, (counts.get(keeper) ?? 0) + sign * words));
    }
  }
}

function wordsOf({ struck, text }: Pick<Past, 'struck' | 'text'>): number {
  return struck ? 0 : wordsIn(asText(readStored(text, true)));
}

function dayOf(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
