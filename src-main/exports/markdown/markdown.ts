import { parse } from 'node:path';
import { chapterName, scenesOf, sessionHeading, standfirst, type Book, type Chapter } from '../book';
import type { Contents, Files, WriterContext } from '../context';
import { chapterHeading } from '../reading/model';
import { indexOf, type Subject } from '../subjects';
import { aside, scenesLine, sheetProse } from '../wording';
import { addressOf, escape, proseMarkdown, resultMarkdown, type Dialect } from './prose';
import { castMarkdown, indexMarkdown, platesMarkdown, ReadingMarkdown, titleMarkdown } from './reading';

/** One file, and a folder beside it if the player has pictures of their own. */
export async function writeMarkdown(
  book: Book,
  { name, pictures, onChapter }: WriterContext,
): Promise<Files> {
  const folder = picturesBeside(name);
  await pictures.plates(book.plates);
  const fileOf = (picture: string): string | undefined =>
    (linksJpeg(book) ? pictures.picture(picture) : pictures.copy(picture))?.file;
  const text = markdownOf(book, onChapter, folder, fileOf);
  return new Map<string, Contents>([...pictures.files(`${folder}/`), [name, text]]);
}

/** Scripts hand Markdown on to programs that may not read WebP, so the details that gave them JPEG still do. */
export function linksJpeg({ detail }: Book): boolean {
  return detail !== 'book';
}

export function picturesBeside(file: string): string {
  return `${parse(file).name} pictures`;
}

export function markdownOf(
  book: Book,
  onChapter: WriterContext['onChapter'],
  folder: string,
  fileOf: (picture: string) => string | undefined,
): string {
  const dialect: Dialect = {
    depth: 3,
    mention: (_id, name) => escape(name),
    picture(name, alt) {
      const file = fileOf(name);
      return file ? `![${escape(alt)}](${addressOf(`${folder}/${file}`)})` : null;
    },
  };
  const reading = new ReadingMarkdown(dialect);
  return asFile([
    ...titleMarkdown(book, dialect),
    ...book.reading.flatMap((chapter) => [
      `## ${escape(chapterHeading(chapter))}`,
      ...reading.chapter(chapter.pieces),
    ]),
    ...castMarkdown(book, dialect),
    ...platesMarkdown(book, `${folder}/`),
    ...scenesOf(book).map((chapter) => {
      onChapter(chapter);
      return chapterMarkdown(chapter, dialect);
    }),
    book.sheets.length > 0 ? '## Character sheets' : '',
    ...book.sheets.flatMap((sheet) => [
      `### ${escape(sheet.name)}`,
      proseMarkdown(sheetProse(sheet), dialect),
    ]),
    ...(book.detail === 'book'
      ? indexMarkdown(book, dialect)
      : indexOf(book).flatMap(({ heading, subjects }) => [
          `## ${heading}`,
          ...subjects.map((subject) => subjectMarkdown(subject, dialect)),
        ])),
  ]);
}

export function asFile(blocks: string[]): string {
  return `${together(blocks)}\n`;
}

function together(blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

function chapterMarkdown(chapter: Chapter, dialect: Dialect): string {
  return together([
    chapter.opensSession ? `## ${escape(sessionHeading(chapter))}` : '',
    `### ${escape(chapterName(chapter))}`,
    standfirst(chapter) && `*${escape(standfirst(chapter))}*`,
    ...chapter.passages.flatMap(({ result, body }) => [
      result ? resultMarkdown(result, dialect) : '',
      proseMarkdown(body, dialect),
    ]),
  ]);
}

function subjectMarkdown(subject: Subject, dialect: Dialect): string {
  const about = [...aside(subject.facts), ...subject.notes, ...scenesLine(subject)];
  return together([`### ${escape(subject.name)}`, proseMarkdown(about, dialect)]);
}
