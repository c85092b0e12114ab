import type { Inline, Prose } from '@shared/prose';
import type { TableCard } from '@shared/table';
import type { Book } from '../book';
import type { Piece } from '../reading/model';
import { cardsIn, indexByChapter, indexLead, noteLine, PART_NAMES, positionText } from '../reading/wording';
import { aside, portraitOf, words } from '../wording';
import { addressOf, escape, proseMarkdown, type Dialect } from './prose';

/** Sets the `book` detail, with its notes as footnotes that are numbered through the file. */
export class ReadingMarkdown {
  private count = 0;

  constructor(
    private readonly dialect: Dialect,
    /** Their pictures, where the format has them. */
    private readonly cards: (cards: TableCard[]) => string = () => '',
  ) {}

  chapter(pieces: Piece[]): string[] {
    const footnotes: string[] = [];
    const line = (content: Inline[]): string => proseMarkdown([{ type: 'paragraph', content }], this.dialect);
    const blocks: string[] = [];
    // Blocks in a row are set together, since two lists that meet must be told apart.
    let run: Prose = [];
    const endRun = (marks = ''): void => {
      blocks.push(proseMarkdown(run, this.dialect) + marks);
      run = [];
    };
    for (const piece of pieces) {
      if (piece.type === 'text') {
        run.push(piece.block);
        const marks = piece.notes.map((note) => {
          const mark = `[^${++this.count}]`;
          footnotes.push(`${mark}: ${line(noteLine(note, true))} ${this.cards(note.cards)}`.trim());
          return mark;
        });
        if (marks.length > 0) endRun(marks.join(''));
        continue;
      }
      endRun();
      if (piece.type === 'stretch')
        blocks.push(piece.notes.map((note) => `> ${line(noteLine(note, true))}`).join('\n>\n'));
      else if (piece.type === 'figure') {
        const laid = cardsIn(piece);
        const lines = [
          this.cards(laid.map(({ card }) => card)),
          line([words(piece.caption, 'italic')]),
          ...laid.map((each) => line([words(positionText(each))])),
        ];
        blocks.push(lines.flatMap((each) => (each ? `> ${each}` : [])).join('  \n'));
      } else {
        const heading = piece.title && `${'#'.repeat(this.dialect.depth)} ${escape(piece.title)}`;
        blocks.push(heading || (piece.date ? '' : '* * *'), proseMarkdown(aside(piece.date), this.dialect));
      }
    }
    endRun();
    return [...blocks, ...footnotes];
  }
}

export function titleMarkdown({ edition }: Book, dialect: Dialect): string[] {
  const { title, subtitle, author, dedication } = edition;
  const lines: Prose = [
    ...aside(subtitle),
    ...(author ? [{ type: 'paragraph' as const, content: [words(`By ${author}`)] }] : []),
    ...aside(dedication),
  ];
  return [`# ${escape(title)}`, proseMarkdown(lines, dialect)];
}

export function castMarkdown({ cast }: Book, dialect: Dialect): string[] {
  const members = cast.flatMap(({ name, about, picture, description }) => [
    `### ${escape(name)}`,
    proseMarkdown([...aside(about), ...portraitOf(name, picture), ...description], dialect),
  ]);
  return members.length > 0 ? [`## ${PART_NAMES.cast}`, ...members] : [];
}

/** Each is a picture in `folder`, named for its anchor. */
export function platesMarkdown({ plates }: Book, folder: string): string[] {
  return plates.flatMap(({ anchor, title, kind }, at) => [
    kind === plates[at - 1]?.kind ? '' : `## ${kind === 'map' ? PART_NAMES.plates : PART_NAMES.web}`,
    `![${escape(title)}](${addressOf(`${folder}${anchor}.jpg`)})`,
  ]);
}

export function indexMarkdown(book: Book, dialect: Dialect): string[] {
  const items = indexByChapter(book).map((entry) => {
    const content = [
      ...indexLead(entry),
      words(entry.chapters.map(({ chapter }) => chapter.number).join(', ')),
    ];
    return { type: 'listItem' as const, content: [{ type: 'paragraph' as const, content }] };
  });
  return items.length > 0
    ? [`## ${PART_NAMES.index}`, proseMarkdown([{ type: 'bulletList', content: items }], dialect)]
    : [];
}
