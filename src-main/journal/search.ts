import { captionsOf } from '@shared/captions';
import { CARD_IDS, cardName, type CardId } from '@shared/cards';
import { isReading, plainText, type Entry } from '@shared/journal';
import { mentionsIn } from '@shared/prose';
import type { Found, Hit, Search, SearchKind } from '@shared/search';
import { parseSecretNoteKey, WHOLE_CAMPAIGN } from '@shared/seats';
import { folded } from '@shared/words';
import { excerptOf } from './excerpt';
import type { Journal } from './journal';
import type { JournalStore } from './store';

/** What a search needs of one entry, kept so that typing a query does not show every entry again. */
interface Digest {
  kind: SearchKind;
  secret?: boolean;
  folded: string;
  mentions: string[];
  cards: CardId[];
}

export type Names = ReadonlyMap<string, string>;

/** What one seat can search. */
export interface Searchable {
  journal: Journal;
  names: Names;
}

/** An entry reads the same to everyone who may see it, so one set of digests serves every seat. */
export class JournalSearch {
  private readonly digests = new Map<string, Digest | null>();
  private names: Names = new Map();

  constructor(private readonly store: JournalStore) {}

  forget(ids: string[]): void {
    for (const id of ids) this.digests.delete(id);
  }

  forgetSecrets(): void {
    for (const { id } of this.store.secrets) this.digests.delete(id);
  }

  forgetAll(): void {
    this.digests.clear();
  }

  /** Digests a slice of the journal ahead of the first search, and gives where to go on from. */
  prepare(from: number, count: number, names: Names): number | null {
    this.follow(names);
    const { items } = this.store;
    const end = Math.min(from + count, items.length);
    for (let order = from; order < end; order++) this.digest(items[order]?.id ?? '');
    return end < items.length ? end : null;
  }

  find(search: Search, within: Searchable): Found {
    const { journal, names } = within;
    this.follow(names);
    const words = folded(search.words).split(/\s+/).filter(Boolean);
    const matches = (digest: Digest): boolean =>
      (!search.secret || digest.secret === true) &&
      (!search.kind || digest.kind === search.kind) &&
      (!search.mention || digest.mentions.includes(search.mention)) &&
      (!search.card || digest.cards.includes(search.card)) &&
      words.every((word) => digest.folded.includes(word));

    const hits = this.findInNotes(within, matches, words, search.kind === 'note');
    let count = hits.length;
    const outline = journal.outline();
    for (let order = journal.length - 1; order >= 0; order--) {
      const id = journal.idAt(order) ?? '';
      const digest = this.digest(id);
      if (!digest || !matches(digest)) continue;
      const entry = ++count <= search.limit && journal.entry(id);
      if (!entry) continue;
      const scene = outline.findLast((each) => each.order <= order);
      const where = `Session ${scene?.session}, scene ${scene?.scene}${scene?.title ? `: ${scene.title}` : ''}`;
      hits.push({
        kind: digest.kind,
        where,
        excerpt: excerptOf(wordsOf(entry), words),
        target: { entry: id, order },
      });
    }
    return { count, hits: hits.slice(0, search.limit) };
  }

  /** Every name, with the notes on it, and the notes on cards. A bare list of backlinks leaves them out. */
  private findInNotes(
    { journal, names }: Searchable,
    matches: (digest: Digest) => boolean,
    words: string[],
    wanted: boolean,
  ): Hit[] {
    if (words.length === 0 && !wanted) return [];
    const notes = journal.notes();
    const written = (prefix: string): string[] =>
      notes.filter(([key]) => `${key}:`.startsWith(prefix)).map(([, text]) => text);
    const subjects = [...names].map(([subject, name]) => ({
      where: name,
      text: [name, ...written(`note:${subject}:`), ...written(`secret:${subject}:`)].join(' · '),
      about: { mentions: [subject], cards: [] },
      target: { subject },
    }));
    const cards = CARD_IDS.flatMap((card) =>
      written(`note:card:${card}:`).map((note) => ({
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
    return [...subjects, ...cards, ...own]
      .filter(({ text, about }) => matches({ kind: 'note', folded: folded(text), ...about }))
      .map(({ where, text, target }) => ({ kind: 'note', where, excerpt: excerptOf(text, words), target }));
  }

  /** A renaming changes the words of every entry that mentions the name. */
  private follow(names: Names): void {
    if (names === this.names) return;
    const renamed = new Set(
      [...names.keys(), ...this.names.keys()].filter((id) => names.get(id) !== this.names.get(id)),
    );
    this.names = names;
    if (renamed.size === 0) return;
    for (const [id, digest] of this.digests) {
      if (digest?.mentions.some((subject) => renamed.has(subject))) this.digests.delete(id);
    }
  }

  private digest(id: string): Digest | null {
    let digest = this.digests.get(id);
    if (digest === undefined) {
      const item = this.store.item(id);
      const entry = item && !item.struck ? this.store.show(item) : null;
      digest = entry && digestOf(entry);
      this.digests.set(id, digest);
    }
    return digest;
  }
}

/** The ids of the characters and topics that an entry names. */
export function subjectsOf(entry: Entry): string[] {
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
  return {
    kind: kindOf(entry),
    secret: entry.secret,
    folded: folded(wordsOf(entry)),
    mentions: subjectsOf(entry),
    cards: cards.flatMap((card) => (card.readAs ? [card.id, card.readAs.id] : [card.id])),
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
