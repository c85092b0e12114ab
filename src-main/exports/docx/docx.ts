import { AlignmentType, Bookmark, convertMillimetersToTwip, Document, Footer, HeadingLevel } from 'docx';
import { InternalHyperlink, Packer, PageNumber, Paragraph, TextRun, type Table } from 'docx';
import { PAPERS } from '@shared/exports';
import { chapterName, sessionHeading, standfirst, type Book, type Chapter } from '../book';
import type { WriterContext } from '../context';
import { indexOf } from '../subjects';
import { aside, printable, scenesLine, sheetProse, words } from '../wording';
import { ProseWriter, line, runsOf } from './prose';
import { resultBlocks } from './result';
import { STYLES } from './styles';

const PIXELS_A_MILLIMETRE = 96 / 25.4;

export function docxOf(book: Book, { pictures, paper, onChapter }: WriterContext): Promise<Uint8Array> {
  const { width, height, margin } = PAPERS[paper];
  const writer = new ProseWriter(pictures, (width - 2 * margin) * PIXELS_A_MILLIMETRE);
  const children = [
    ...(book.detail === 'sheets' ? [] : frontMatter(book)),
    ...book.chapters.flatMap((chapter) => {
      onChapter(chapter);
      return chapterBlocks(chapter, writer);
    }),
    ...backMatter(book, writer),
  ];
  const edge = convertMillimetersToTwip(margin);
  const page = {
    size: { width: convertMillimetersToTwip(width), height: convertMillimetersToTwip(height) },
    margin: { top: edge, right: edge, bottom: edge, left: edge, footer: Math.round(edge / 2) },
  };
  const number = new TextRun({ children: [PageNumber.CURRENT], size: 20 });
  const footer = new Footer({
    children: [new Paragraph({ alignment: AlignmentType.CENTER, children: [number] })],
  });
  return Packer.toBuffer(
    new Document({
      title: printable(book.title),
      creator: 'Wheelhouse',
      lastModifiedBy: 'Wheelhouse',
      styles: STYLES,
      numbering: { config: writer.numberings },
      sections: [{ properties: { page, titlePage: true }, footers: { default: footer }, children }],
    }),
  );
}

function part(name: string, pageBreakBefore = true): Paragraph {
  return line([words(name)], { heading: HeadingLevel.HEADING_1, pageBreakBefore });
}

function frontMatter({ title, subtitle, chapters }: Book): Paragraph[] {
  return [
    line([words(title)], { heading: HeadingLevel.TITLE }),
    line([words(subtitle)], { style: 'Subtitle' }),
    ...(chapters.length > 0 ? [part('Contents')] : []),
    ...chapters.flatMap((chapter) => [
      ...(chapter.opensSession ? [line([words(sessionHeading(chapter), 'bold')], { keepNext: true })] : []),
      new Paragraph({
        indent: { left: 400 },
        children: [
          new InternalHyperlink({ anchor: chapter.anchor, children: runsOf([words(chapterName(chapter))]) }),
        ],
      }),
    ]),
  ];
}

function chapterBlocks(chapter: Chapter, writer: ProseWriter): (Paragraph | Table)[] {
  const name = new Bookmark({ id: chapter.anchor, children: runsOf([words(chapterName(chapter))]) });
  return [
    ...(chapter.opensSession ? [part(sessionHeading(chapter))] : []),
    new Paragraph({ heading: HeadingLevel.HEADING_2, children: [name] }),
    ...(standfirst(chapter) ? [line([words(standfirst(chapter), 'italic')], { keepNext: true })] : []),
    ...chapter.passages.flatMap(({ result, body }) => [
      ...(result ? resultBlocks(result, writer) : []),
      ...writer.prose(body),
    ]),
  ];
}

function backMatter(book: Book, writer: ProseWriter): (Paragraph | Table)[] {
  const { sheets, detail } = book;
  return [
    ...(sheets.length > 0
      ? [part(detail === 'sheets' ? book.title : 'Character sheets', detail !== 'sheets')]
      : []),
    ...sheets.flatMap((sheet, index) => [
      line([words(sheet.name)], {
        heading: HeadingLevel.HEADING_2,
        pageBreakBefore: sheets[index - 1]?.player,
      }),
      ...writer.prose(sheetProse(sheet)),
    ]),
    ...indexOf(book).flatMap(({ heading, subjects }, index) => [
      part(heading, index === 0),
      ...subjects.flatMap((subject) => [
        line([words(subject.name)], { heading: HeadingLevel.HEADING_3 }),
        ...writer.prose([...aside(subject.facts), ...subject.notes, ...scenesLine(subject)]),
      ]),
    ]),
  ];
}
