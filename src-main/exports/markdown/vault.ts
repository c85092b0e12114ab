import { tableCardTitle } from '@shared/captions';
import type { Card } from '@shared/cards';
import { asProse, asText } from '@shared/prose';
import type { TableCard } from '@shared/table';
import {
  chapterName,
  scenesOf,
  fullChapterName,
  sessionHeading,
  standfirst,
  type Book,
  type Chapter,
} from '../book';
import { noteNamer } from '../file-names';
import type { Contents, Files, WriterContext } from '../context';
import { chapterHeading, type ReadingChapter } from '../reading/model';
import { indexByChapter } from '../reading/wording';
import { GROUP_NAMES, grouped, type Subject } from '../subjects';
import { aside, portraitOf, sheetProse } from '../wording';
import { asFile } from './markdown';
import { addressOf, escape, proseMarkdown, resultMarkdown, type Dialect } from './prose';
import { platesMarkdown, ReadingMarkdown, titleMarkdown } from './reading';

const CARD_WIDTH = 90;

/** The file that holds each picture. */
interface PictureFiles {
  card(card: Card): string;
  picture(name: string): string | undefined;
}

export async function writeVault(book: Book, { name, pictures, onChapter }: WriterContext): Promise<Files> {
  await pictures.plates(book.plates);
  const notes = new Vault(book, {
    card: (card) => pictures.card(card).file,
    picture: (picture) => pictures.copy(picture)?.file,
  }).notes(onChapter);
  return new Map<string, Contents>([
    ...notes.map(([path, text]) => [`${name}/${path}`, text] as const),
    ...pictures.files(`${name}/Pictures/`),
  ]);
}

/** A note for the campaign, and one for each scene, character and topic. */
export class Vault implements Dialect {
  readonly depth = 1;
  /** By anchor or id. No two notes share a name, so a wikilink needs no folder. */
  private readonly places = new Map<string, { folder: string; note: string }>();
  private readonly subjects: Subject[];
  /** In the `book` detail, the chapters that name each subject. */
  private readonly named: Map<string, ReadingChapter[]>;

  constructor(
    private readonly book: Book,
    private readonly files: PictureFiles,
  ) {
    const nameFor = noteNamer();
    const place = (key: string, folder: string, title: string): unknown =>
      this.places.set(key, { folder, note: nameFor(title) });
    this.subjects = [...book.subjects.values()];
    for (const { id, kind, name } of this.subjects) place(id, `${GROUP_NAMES[kind]}/`, name);
    for (const { id, name } of book.sheets) if (!this.places.has(id)) place(id, 'Cast/', name);
    place('', '', book.title);
    const digits = Math.max(2, String(book.chapters.at(-1)?.number).length);
    for (const { anchor, number, title, scene } of scenesOf(book)) {
      place(anchor, 'Scenes/', `${String(number).padStart(digits, '0')} ${title || `Scene ${scene}`}`);
    }
    for (const { anchor, number, title, label } of book.reading)
      place(anchor, 'Chapters/', `${String(number).padStart(digits, '0')} ${title || label}`);
    const entries = indexByChapter(book).filter(({ see }) => !see);
    this.named = new Map(entries.map(({ id, chapters }) => [id, chapters.map(({ chapter }) => chapter)]));
  }

  notes(onChapter: WriterContext['onChapter']): [path: string, text: string][] {
    const { reading, sheets, subjects } = this.book;
    const chapters = scenesOf(this.book);
    const note = (key: string, blocks: string[]): [string, string] => [this.pathOf(key), asFile(blocks)];
    const alone = sheets.filter(({ id }) => !subjects.has(id));
    return [
      note('', [...this.home(), alone.map(({ id, name }) => `- ${this.mention(id, name)}`).join('\n')]),
      ...chapters.map((chapter, index) => {
        onChapter(chapter);
        return note(chapter.anchor, this.scene(chapter, chapters[index - 1], chapters[index + 1]));
      }),
      ...reading.map((chapter, index) =>
        note(chapter.anchor, this.chapter(chapter, reading[index - 1], reading[index + 1])),
      ),
      ...this.subjects.map((subject) => note(subject.id, this.subject(subject))),
      ...alone.map((sheet) =>
        note(sheet.id, [`# ${escape(sheet.name)}`, proseMarkdown(sheetProse(sheet), this)]),
      ),
    ];
  }

  mention(key: string, name: string): string {
    const place = this.places.get(key);
    if (!place) return escape(name);
    if (place.note === name) return `[[${name}]]`;
    // A wikilink has no way to escape, so a name that looks like markup takes an ordinary link.
    if (escape(name) === name) return `[[${place.note}|${name}]]`;
    return `[${escape(name)}](${addressOf(`${place.note}.md`)})`;
  }

  picture(name: string, alt: string): string | null {
    const file = this.files.picture(name);
    return file ? `![${escape(alt)}](${file})` : null;
  }

  private pathOf(key: string): string {
    const { folder, note } = this.places.get(key) ?? {};
    return `${folder}${note}.md`;
  }

  private home(): string[] {
    const contents = scenesOf(this.book).map((chapter) => {
      const heading = chapter.opensSession ? `\n## ${escape(sessionHeading(chapter))}\n\n` : '';
      return `${heading}- ${this.mention(chapter.anchor, chapterName(chapter))}`;
    });
    return [
      ...titleMarkdown(this.book, this),
      contents.join('\n').trim(),
      this.chapterLinks(this.book.reading),
      ...platesMarkdown(this.book, ''),
      ...grouped(this.subjects).flatMap(({ heading, subjects }) => [
        `## ${heading}`,
        subjects.map(({ id, name }) => `- ${this.mention(id, name)}`).join('\n'),
      ]),
    ];
  }

  private chapterLinks(chapters: ReadingChapter[]): string {
    return chapters.map((chapter) => `- ${this.mention(chapter.anchor, chapterHeading(chapter))}`).join('\n');
  }

  private chapter(chapter: ReadingChapter, before?: ReadingChapter, after?: ReadingChapter): string[] {
    const way = [
      before && `← ${this.mention(before.anchor, before.label)}`,
      this.mention('', this.book.title),
      after && `${this.mention(after.anchor, after.label)} →`,
    ];
    const under: Dialect = { depth: 2, mention: this.mention.bind(this), picture: this.picture.bind(this) };
    return [
      `---\nchapter: ${chapter.number}\n---`,
      `# ${escape(chapterHeading(chapter))}`,
      ...new ReadingMarkdown(under, (cards) => this.cards(cards)).chapter(chapter.pieces),
      '---',
      way.filter(Boolean).join(' · '),
    ];
  }

  private scene(chapter: Chapter, before?: Chapter, after?: Chapter): string[] {
    const way = [
      before && `← ${this.mention(before.anchor, chapterName(before))}`,
      this.mention('', this.book.title),
      after && `${this.mention(after.anchor, chapterName(after))} →`,
    ];
    return [
      `---\nsession: ${chapter.session}\nscene: ${chapter.scene}\n---`,
      `# ${escape(chapterName(chapter))}`,
      standfirst(chapter) && `*${escape(standfirst(chapter))}*`,
      ...chapter.passages.flatMap(({ result, body }) => [
        result ? resultMarkdown(result, this, this.cards(result.cards)) : '',
        proseMarkdown(body, this),
      ]),
      '---',
      way.filter(Boolean).join(' · '),
    ];
  }

  private cards(cards: TableCard[]): string {
    return cards
      .map((card) => `![[${this.files.card(card)}|${tableCardTitle(card)}|${CARD_WIDTH}]]`)
      .join(' ');
  }

  private subject({ id, name, aliases, ties, kind, facts, picture, notes, chapters }: Subject): string[] {
    const sheet = this.book.sheets.find((each) => each.id === id);
    const described = asText(notes);
    // The description comes first, so the sheet need not say it again.
    const about = sheet
      ? [
          ...notes,
          ...sheetProse({
            ...sheet,
            notes: sheet.notes.filter(({ text }) => !described.includes(asText(asProse(text)))),
          }),
        ]
      : [...aside(facts), ...portraitOf(name, picture), ...notes];
    const bare = this.book.detail === 'story';
    const told = bare ? [] : ties;
    const others = told.flatMap(
      ({ from, to, ended }) => (!ended && this.places.get(from.id === id ? to.id : from.id)) || [],
    );
    const properties = [
      `kind: ${kind}`,
      listProperty('aliases', [name, ...aliases]),
      // Obsidian follows a link in a property only if it is the whole of a quoted value.
      listProperty(
        'ties',
        others.map(({ note }) => `[[${note}]]`),
      ),
    ];
    return [
      `---\n${properties.filter(Boolean).join('\n')}\n---`,
      `# ${escape(name)}`,
      proseMarkdown(bare ? [] : about, this),
      told.length > 0 ? '## Ties' : '',
      told
        .map(({ from, label, to, secret, ended }) => {
          const sentence = `${this.mention(from.id, from.name)} ${escape(label)} ${this.mention(to.id, to.name)}`;
          return `- ${secret ? '**Secret.** ' : ''}${sentence}${ended ? `, until session ${ended.session}` : ''}`;
        })
        .join('\n'),
      this.named.get(id)?.length ? `## Chapters\n\n${this.chapterLinks(this.named.get(id) ?? [])}` : '',
      chapters.length > 0 ? '## Scenes' : '',
      chapters.map((chapter) => `- ${this.mention(chapter.anchor, fullChapterName(chapter))}`).join('\n'),
    ];
  }
}

/** A JSON string is a YAML one too. */
function listProperty(name: string, values: string[]): string {
  const items = [...new Set(values)].map((value) => `\n  - ${JSON.stringify(value)}`);
  return items.length > 0 ? `${name}:${items.join('')}` : '';
}
