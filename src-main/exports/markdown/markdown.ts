import { parse } from 'node:path';
import { chapterName, sessionHeading, standfirst, type Book, type Chapter } from '../book';
import type { Contents, Files, WriterContext } from '../context';
import { indexOf, type Subject } from '../subjects';
import { aside, scenesLine, sheetProse } from '../wording';
import { addressOf, escape, proseMarkdown, resultMarkdown, type Dialect } from './prose';

/** One file, and a folder beside it if the player has pictures of their own. */
export function writeMarkdown(book: Book, { name, pictures, onChapter }: WriterContext): Files {
  const folder = picturesBeside(name);
  const text = markdownOf(book, onChapter, (picture) => {
    const file = pictures.picture(picture)?.file;
    return file && `${folder}/${file}`;
  });
  return new Map<string, Contents>([...pictures.files(`${folder}/`), [name, text]]);
}

export function picturesBeside(file: string): string {
  return `${parse(file).name} pictures`;
}

export function markdownOf(
  book: Book,
  onChapter: WriterContext['onChapter'],
  pathOf: (picture: string) => string | undefined,
): string {
  const dialect: Dialect = {
    depth: 3,
    mention: (_id, name) => escape(name),
    picture(name, alt) {
      const path = pathOf(name);
      return path ? `![${escape(alt)}](${addressOf(path)})` : null;
    },
  };
  return asFile([
    `# ${escape(book.title)}`,
    `*${book.subtitle}*`,
    ...book.chapters.map((chapter) => {
      onChapter(chapter);
      return chapterMarkdown(chapter, dialect);
    }),
    book.sheets.length > 0 ? '## Character sheets' : '',
    ...book.sheets.flatMap((sheet) => [
      `### ${escape(sheet.name)}`,
      proseMarkdown(sheetProse(sheet), dialect),
    ]),
    ...indexOf(book).flatMap(({ heading, subjects }) => [
      `## ${heading}`,
      ...subjects.map((subject) => subjectMarkdown(subject, dialect)),
    ]),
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
