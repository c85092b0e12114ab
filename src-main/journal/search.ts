import { captionsOf } from '@shared/captions';
import { CARD_IDS, cardName } from '@shared/cards';
import { isReading, plainText, subjectsNamed, type Entry } from '@shared/journal';
import type { Found, Hit, Search, SearchKind } from '@shared/search';
import { parseSecretNoteKey, WHOLE_CAMPAIGN } from '@shared/seats';
import type { Subject } from '@shared/subjects';
import { folded } from '@shared/words';
import { emptyWorld, rereadBetween } from '../engine/campaign/world/state';
import { excerptOf } from './excerpt';
import type { Digest, Item } from './items';
import type { Journal } from './journal';
import type { JournalStore } from './store';
import { trimmedList } from './trimmed-list';

export type Names = ReadonlyMap<string, string>;

type Note = Pick<Hit, 'where' | 'target'> & { text: string };

/** What one seat can search. */
export interface Searchable {
  journal: Journal;
  names: Names;
  /** With their secret ones, whose aliases and notes are searched too. */
  subjects(): Subject[];
  /** The adventure's text and notes, part by part, for its GM. */
  prepared(): { name: string; text: string }[];
}

/** An entry reads the same to everyone who may see it, so one set of digests serves every seat. */
export class JournalSearch {
  private names: Names = new Map();
  private meanings: unknown;
  private world = emptyWorld();
  /** Every item before this order has its digest. */
  private ready = 0;
  private orderVersion = 0;
  /** Without it, a replay would go through every secret again for each secret record. */
  private begun = false;
  /** From the last search. Folding a thousand notes afresh takes a search over its budget. */
  private foldedNotes: Map<string, string> | undefined;

  constructor(private readonly store: JournalStore) {}

  forget(ids: string[]): void {
    for (const id of ids) this.forgetItem(this.store.item(id));
  }

  forgetSecrets(): void {
    if (this.begun) for (const item of this.store.secrets) this.forgetItem(item);
  }

  /** Digests the journal for as long as `goOn` allows, and says whether a search would now be quick. */
  prepare(names: Names, goOn: () => boolean = () => true): boolean {
    this.begun = true;
    this.follow(names);
    const { items, version } = this.store.order;
    if (version !== this.orderVersion) [this.ready, this.orderVersion] = [0, version];
    for (; this.ready < items.length; this.ready++) {
      const item = items[this.ready] as Item;
      if (item.digest !== undefined) continue;
      if (!goOn()) return false;
      const entry = item.struck && item.order > 0 ? null : this.store.show(item);
      item.digest = entry && digestOf(entry);
    }
    return true;
  }

  /** Says whether they were folded already. Left to the first search, they would make it half as long again. */
  prepareNotes(within: Searchable): boolean {
    if (this.foldedNotes) return true;
    this.notesFolded(within);
    return false;
  }

  find(search: Search, within: Searchable): Found {
    const { journal } = within;
    const words = folded(search.words).split(/\s+/).filter(Boolean);
    const wanted = words.map(compact);
    const matches = (digest: Omit<Digest, 'hasWriting'>): boolean =>
      (!search.kind || digest.kind === search.kind) &&
      (!search.mention || (digest.mentions.includes(search.mention) && journal.mayFollow(search.mention))) &&
      (!search.card || digest.cards.includes(search.card)) &&
      wanted.every((word) => digest.folded.includes(word));

    // A bare list of backlinks leaves the notes out.
    const withNotes = !search.secret && (words.length > 0 || search.kind === 'note');
    const notes = (withNotes ? this.notesFolded(within) : []).filter(({ folded, target }) =>
      matches({
        kind: 'note',
        folded,
        mentions: 'subject' in target ? [target.subject] : [],
        cards: 'card' in target ? [target.card] : [],
      }),
    );
    const items = this.itemsWhere(
      within,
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

  /** Those that may hold these words, newest first. */
  itemsHolding(within: Searchable, text: string): Item[] {
    const words = compact(folded(text));
    return this.itemsWhere(within, (digest) => digest.folded.includes(words));
  }

  /** Those that the seat may see, newest first. */
  itemsWhere({ journal, names }: Searchable, wanted: (digest: Digest, item: Item) => boolean): Item[] {
    this.prepare(names);
    return this.store.items
      .filter((item) => item.digest && wanted(item.digest, item) && (!item.keeper || journal.sees(item)))
      .reverse();
  }

  /** A renaming changes the words of every entry that mentions the name, and new meanings those of any reading. */
  private follow(names: Names): void {
    const meanings = this.store.context.meanings();
    if (names === this.names && meanings === this.meanings) return;
    const renamed = new Set(
      [...names.keys(), ...this.names.keys()].filter((id) => names.get(id) !== this.names.get(id)),
    );
    const world = this.store.context.world();
    for (const id of rereadBetween(this.world, world)) renamed.add(id);
    this.world = world;
    const reread = meanings !== this.meanings;
    [this.names, this.meanings] = [names, meanings];
    if (renamed.size === 0 && !reread) return;
    for (const item of this.store.items) {
      const { digest } = item;
      if (digest && ((reread && digest.kind === 'oracle') || digest.mentions.some((id) => renamed.has(id))))
        this.forgetItem(item);
    }
  }

  private notesFolded(within: Searchable): (Note & { folded: string })[] {
    const notes = notesIn(within).map((note) => ({
      ...note,
      folded: this.foldedNotes?.get(note.text) ?? compact(folded(note.text)),
    }));
    this.foldedNotes = new Map(notes.map((note) => [note.text, note.folded]));
    return notes;
  }

  private forgetItem(item: Item | undefined): void {
    if (!item) return;
    item.digest = undefined;
    this.ready = Math.min(this.ready, item.order);
  }
}

/** Every name, with the notes on it, then the notes on cards, then the seat's own. */
function notesIn({ journal, subjects, prepared }: Searchable): Note[] {
  const notes = journal.notes();
  const bySubject = new Map<string, string[]>();
  for (const [key, text] of notes) {
    const prefix = /^note:card:[^:]*|^[^:]*:[^:]*/.exec(key)?.[0] ?? '';
    bySubject.set(prefix, [...(bySubject.get(prefix) ?? []), text]);
  }
  const written = (prefix: string): string[] => bySubject.get(prefix) ?? [];
  return [
    ...subjects().map(({ id, name, aliases, merged }) => {
      const words = [name, ...aliases];
      for (const each of [{ id }, ...merged])
        words.push(
          ...written(`note:${each.id}`),
          ...written(`secret:${each.id}`),
          ...written(`private:${each.id}`),
        );
      return { where: name, text: words.join(' · '), target: { subject: id } };
    }),
    ...CARD_IDS.flatMap((card) =>
      written(`note:card:${card}`).map((note) => ({
        where: cardName(card),
        text: `${cardName(card)} · ${note}`,
        target: { card },
      })),
    ),
    ...notes
      .filter(([key]) => parseSecretNoteKey(key)?.subject === WHOLE_CAMPAIGN)
      .map(([, text]) => ({ where: 'Secret notes', text, target: { secrets: true as const } })),
    ...prepared().map(({ name, text }) => ({
      where: `Adventure: ${name}`,
      text,
      target: { adventure: name },
    })),
  ];
}

/** A byte to a character. One curly quote would otherwise double what a search scans, which breaks its budget. */
export function compact(text: string): string {
  return Buffer.from(text).toString('latin1');
}

function digestOf(entry: Entry): Digest {
  const result = entry.kind === 'result' ? entry.result : undefined;
  return {
    kind: kindOf(entry),
    folded: compact(folded(wordsOf(entry))),
    mentions: trimmedList(subjectsNamed(entry.body, result)),
    cards: trimmedList((result?.cards ?? []).flatMap(({ id, readAs }) => (readAs ? [id, readAs.id] : [id]))),
    hasWriting: entry.text !== '' || result?.kind === 'question',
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
  if (entry.kind === 'prose') return entry.text;
  if (entry.kind === 'scene')
    return [entry.scene === 1 && entry.sessionName, entry.text, entry.date, entry.summary]
      .filter(Boolean)
      .join(' · ');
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
