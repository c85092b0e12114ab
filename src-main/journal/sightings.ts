import type { Appearance, AppearancePage, AppearanceQuery, SceneCast } from '@shared/appearances';
import { isName, outcomesOf, plainText, type Entry, type Span } from '@shared/journal';
import { abridged } from '@shared/words';
import type { Digest, Item } from './items';
import type { Journal } from './journal';
import type { Naming } from './lexicon';
import type { NameReader } from './name-reader';
import { sentencesOf } from './sentences';
import type { JournalStore } from './store';
import { writingIn } from './writing';

const WORDS_BEFORE = 120;
const WORDS_AFTER = 200;

/** Where each subject comes up, linked or only named, in the journal as one seat knows it. */
export class Sightings {
  constructor(
    private readonly store: JournalStore,
    private readonly journal: Journal,
    private readonly reader: NameReader,
    /** By entry, the subjects whose names there are not to count. */
    private readonly dismissed: ReadonlyMap<string, string[]>,
  ) {}

  prepare(goOn: () => boolean): boolean {
    return this.reader.prepare(goOn);
  }

  appearances({ subject, before = Infinity, limit, written, dismissed }: AppearanceQuery): AppearancePage {
    const { journal, reader } = this;
    const [standing, setAside]: [Item[], Item[]] = [[], []];
    for (const item of reader.knows(subject) ? this.store.items : []) {
      const { digest } = item;
      if (!digest || (item.keeper && !journal.sees(item))) continue;
      if ((!written && digest.mentions.includes(subject)) || this.namingOf(subject, item))
        (this.isDismissed(item, subject) ? setAside : standing).push(item);
    }
    const items = dismissed ? setAside : standing;
    const end = this.store.item(journal.idAt(before) ?? '')?.order ?? Infinity;
    const earlier = items.filter(({ order }) => order < end);
    return {
      count: standing.length,
      dismissed: setAside.length,
      appearances: earlier
        .slice(-limit)
        .reverse()
        .map((item) => this.appearance(item, subject)),
      more: earlier.length > limit,
    };
  }

  scenes(): SceneCast[] {
    return this.journal
      .outline()
      .map((scene, at, all) => ({ ...scene, subjects: this.between(scene.entry, all[at + 1]?.entry) }));
  }

  /** Whoever comes up from one entry until another, or until the end. */
  between(first: string, next: string | undefined): string[] {
    const { store, journal, reader } = this;
    const cast = new Set<string>();
    for (const item of store.items.slice(store.item(first)?.order, store.item(next ?? '')?.order)) {
      const { digest } = item;
      if (!digest || (item.keeper && !journal.sees(item))) continue;
      for (const { id } of reader.namingsIn(item)) if (!this.isDismissed(item, id)) cast.add(id);
      for (const id of digest.mentions) if (reader.knows(id)) cast.add(id);
    }
    return [...cast];
  }

  /** A link made since then says that it is them after all. */
  private isDismissed({ id, digest }: Item, subject: string): boolean {
    return (
      this.dismissed.size > 0 &&
      !!this.dismissed.get(id)?.includes(subject) &&
      !digest?.mentions.includes(subject)
    );
  }

  private appearance(item: Item, subject: string): Appearance {
    const { journal } = this;
    const [entry, digest] = [journal.entry(item.id) as Entry, item.digest as Digest];
    const { session, scene, text: title } = journal.sceneOf(item.id);
    const naming = this.namingOf(subject, item);
    const { written, links } = writingIn(this.store.show(item) as Entry);
    const linked = links.some(({ id }) => id === subject);
    return {
      entry: entry.id,
      order: entry.order,
      session,
      scene,
      title,
      how: linked ? 'linked' : digest.mentions.includes(subject) ? 'played' : 'recognised',
      words: naming ? wordsRound(written, naming) : wordsOfResult(entry, subject),
      ...(entry.secret && { secret: true }),
    };
  }

  private namingOf(subject: string, item: Item): Naming | undefined {
    return this.reader.namingsIn(item).find(({ id }) => id === subject);
  }
}

function wordsRound(written: string, { from, to }: Naming): Appearance['words'] {
  const start = written.lastIndexOf('\n', from) + 1;
  const paragraph = written.slice(start).split('\n', 1)[0] ?? '';
  const touched = sentencesOf(paragraph).filter(
    (each) => start + each.from < to && from < start + each.from + each.text.length,
  );
  const first = start + (touched[0]?.from ?? 0);
  const before = written.slice(first, from).trimStart();
  const after = written.slice(to, first + touched.map(({ text }) => text).join('').length).trimEnd();
  const lead =
    before.length > WORDS_BEFORE
      ? `…${before.slice(-WORDS_BEFORE).replace(/^\S*\s|^[\udc00-\udfff]/, '')}`
      : before;
  return [
    { text: lead, found: false },
    { text: written.slice(from, to), found: true },
    { text: abridged(after, WORDS_AFTER), found: false },
  ].filter(({ text }) => text);
}

/** The result's title, and how it came out. If only a line names the subject, and is not a sum, it is that line. */
function wordsOfResult(entry: Entry, subject: string): Appearance['words'] {
  if (entry.kind !== 'result') return [];
  const { title, lines } = entry.result;
  const isThem = (span: Span): boolean => isName(span) && span.who === subject;
  const naming = title.some(isThem) ? undefined : lines.find(({ text }) => text.some(isThem));
  const line = naming && naming.role !== 'working' ? naming : (outcomesOf(entry.result)[0] ?? naming);
  const spans = line ? [...title, ' · ', ...line.text] : title;
  return spans.map((span) => ({ text: plainText([span]), found: isThem(span) }));
}
