import { captionsOf } from '@shared/captions';
import { CARD_IDS, cardName, type CardId } from '@shared/cards';
import { isReading, plainText, type Entry } from '@shared/journal';
import { mentionsIn } from '@shared/prose';
import type { Found, Hit, Search, SearchKind } from '@shared/search';
import { parseSecretNoteKey, WHOLE_CAMPAIGN } from '@shared/seats';
import { folded } from '@shared/words';
import { excerptOf } from './excerpt';
import type { Digest, Item } from './items';
import type { Journal } from './journal';
import { compact, holds, needlesFor } from './needles';
import type { JournalStore } from './store';

export type Names = ReadonlyMap<string, string>;

/** What one seat can search. */
export interface Searchable {
  journal: Journal;
  names: Names;
}

/** An entry reads the same to everyone who may see it, so one set of digests serves every seat. */
export class JournalSearch {
  private names: Names = new Map();
  private meanings: unknown;
  private foldedNotes = new Map<string, string>();
  /** Every item before this order has its digest. */
  private ready = 0;
  /** Until then there is nothing to forget, which saves time in a replay. */
  private begun = false;

  constructor(private readonly store: JournalStore) {}

  forget(ids: string[]): void {
    if (this.begun) for (const id of ids) this.forgetItem(this.store.item(id));
  }

  forgetSecrets(): void {
    if (this.begun) for (const item of this.store.secrets) this.forgetItem(item);
  }

  /** Digests the journal for as long as `goOn` allows, and says whether a search would now be quick. */
  prepare(names: Names, goOn: () => boolean = () => true): boolean {
    this.begun = true;
    this.follow(names);
    const { items } = this.store;
    for (; this.ready < items.length; this.ready++) {
      const item = items[this.ready] as Item;
      if (item.digest !== undefined) continue;
      if (!goOn()) return false;
      const entry = item.struck ? null : this.store.show(item);
      item.digest = entry && digestOf(entry);
    }
    return true;
  }

  find(search: Search, within: Searchable): Found {
    const { journal, names } = within;
    const words = folded(search.words).split(/\s+/).filter(Boolean);
    const needles = needlesFor(words);
    const matches = (digest: Digest): boolean => {
      if (search.kind && digest.kind !== search.kind) return false;
      if (search.mention && !digest.mentions.includes(search.mention)) return false;
      if (search.card && !digest.cards.includes(search.card)) return false;
      for (const needle of needles) if (!holds(digest.folded, needle)) return false;
      return true;
    };

    const notes = search.secret ? [] : this.findInNotes(within, matches, words, search.kind === 'note');
    const items = this.itemsWhere(
      { journal, names },
      (digest, { keeper }) => (!search.secret || !!keeper) && matches(digest),
    );
    const hits = notes.slice(0, search.limit).map(({ where, text, target }): Hit => {
      return { kind: 'note', where, excerpt: excerptOf(text, words), target };
    });
    for (const { id } of items.slice(0, search.limit - hits.length)) {
      const entry = journal.entry(id) as Entry;
      const { session, scene, text } = journal.sceneOf(id);
      hits.push({
        kind: kindOf(entry),
        where: `Session ${session}, scene ${scene}${text ? `: ${text}` : ''}`,
        excerpt: excerptOf(wordsOf(entry), words),
        target: { entry: id, order: entry.order },
      });
    }
    return { count: notes.length + items.length, hits };
  }

  /** Those that the seat may see, newest first. */
  itemsWhere({ journal, names }: Searchable, wanted: (digest: Digest, item: Item) => boolean): Item[] {
    this.prepare(names);
    const { items } = this.store;
    const found: Item[] = [];
    for (let order = items.length - 1; order >= 0; order--) {
      const item = items[order] as Item;
      if (item.digest && wanted(item.digest, item) && (!item.keeper || journal.sees(item))) found.push(item);
    }
    return found;
  }

  /** Every name, with the notes on it, and the notes on cards. A bare list of backlinks leaves them out. */
  private findInNotes(
    { journal, names }: Searchable,
    matches: (digest: Digest) => boolean,
    words: string[],
    wanted: boolean,
  ): (Pick<Hit, 'where' | 'target'> & { text: string })[] {
    if (words.length === 0 && !wanted) return [];
    const notes = journal.notes();
    const bySubject = new Map<string, string[]>();
    for (const [key, text] of notes) {
      const prefix = /^note:card:[^:]*|^[^:]*:[^:]*/.exec(key)?.[0] ?? '';
      bySubject.set(prefix, [...(bySubject.get(prefix) ?? []), text]);
    }
    const written = (prefix: string): string[] => bySubject.get(prefix) ?? [];
    const subjects = [...names].map(([subject, name]) => ({
      where: name,
      text: [name, ...written(`note:${subject}`), ...written(`secret:${subject}`)].join(' · '),
      about: { mentions: [subject], cards: [] },
      target: { subject },
    }));
    const cards = CARD_IDS.flatMap((card) =>
      written(`note:card:${card}`).map((note) => ({
        where: cardName(card),
        text: `${cardName(card)} · ${note}`,
        about: { mentions: [], cards: [card] },
        target: { card },
      })),
    );
    const own = notes
      .filter(([key]) => parseSecretNoteKey(key)?.subject === WHOLE_CAMPAIGN)
      .map(([, text]) => ({
        where: 'Secret notes',
        text,
        about: { mentions: [], cards: [] },
        target: { secrets: true as const },
      }));
    const known = this.foldedNotes;
    this.foldedNotes = new Map();
    return [...subjects, ...cards, ...own].filter(({ text, about }) => {
      const words = known.get(text) ?? compact(folded(text));
      this.foldedNotes.set(text, words);
      return matches({ kind: 'note', folded: words, ...about });
    });
  }

  /** A renaming changes the words of every entry that mentions the name, and new meanings those of any reading. */
  private follow(names: Names): void {
    const meanings = this.store.context.meanings();
    if (names === this.names && meanings === this.meanings) return;
    const renamed = new Set(
      [...names.keys(), ...this.names.keys()].filter((id) => names.get(id) !== this.names.get(id)),
    );
    const reread = meanings !== this.meanings;
    [this.names, this.meanings] = [names, meanings];
    if (renamed.size === 0 && !reread) return;
    for (const item of this.store.items) {
      const { digest } = item;
      if (digest && ((reread && digest.kind === 'oracle') || digest.mentions.some((id) => renamed.has(id))))
        this.forgetItem(item);
    }
  }

  private forgetItem(item: Item | undefined): void {
    if (!item) return;
    item.digest = undefined;
    this.ready = Math.min(this.ready, item.order);
  }
}

const NONE: readonly never[] = [];

/** The ids of the characters and topics that an entry names. */
function subjectsOf(entry: Entry): string[] {
  const spans =
    entry.kind === 'result' ? [entry.result.title, ...entry.result.lines.map(({ text }) => text)].flat() : [];
  return [
    ...new Set([
      ...mentionsIn(entry.body).map(({ attrs }) => attrs.id),
      ...spans.flatMap((span) => (typeof span === 'object' && 'who' in span ? [span.who] : [])),
    ]),
  ];
}

function digestOf(entry: Entry): Digest {
  const cards = entry.kind === 'result' ? entry.result.cards : [];
  const mentions = subjectsOf(entry);
  const ids: CardId[] = cards.flatMap((card) => (card.readAs ? [card.id, card.readAs.id] : [card.id]));
  return {
    kind: kindOf(entry),
    folded: compact(folded(wordsOf(entry))),
    mentions: mentions.length > 0 ? mentions : NONE,
    cards: ids.length > 0 ? ids.slice() : NONE,
  };
}

function kindOf(entry: Entry): SearchKind {
  if (entry.kind !== 'result') return entry.kind;
  const { kind } = entry.result;
  if (isReading(entry.result)) return 'oracle';
  if (kind === 'narration') return 'prose';
  return kind === 'character' || kind === 'change' ? kind : 'action';
}

function wordsOf(entry: Entry): string {
  if (entry.kind !== 'result') return entry.text;
  const { result } = entry;
  return [
    plainText(result.title),
    ...result.lines.map((line) => plainText(line.text)),
    ...captionsOf(result).flatMap(({ label, name, keywords }) => [
      label ? `${label}: ${name}` : name,
      keywords,
    ]),
    ...result.notes.map(({ text }) => text),
    entry.text,
  ]
    .filter(Boolean)
    .join(' · ');
}
