import { PAPERS } from '@shared/exports';
import { chapterName, scenesOf, sessionHeading, standfirst, type Book, type Chapter } from '../book';
import type { WriterContext } from '../context';
import { chapterHeading } from '../reading/model';
import { indexOf } from '../subjects';
import { aside, scenesLine, sheetProse, words } from '../wording';
import { zipped } from '../zip';
import { packageOf, twips } from './package';
import { ProseWriter } from './prose';
import { castXml, chapterXml, heading, nameIndexXml, platesXml } from './reading';
import { resultXml } from './result';
import { field, line, linkTo, paragraph, runsOf } from './xml';

/** The longer side of the title page's picture, in twentieths of a point. */
const EMBLEM = 3600;

export async function docxOf(book: Book, { pictures, paper, onChapter }: WriterContext): Promise<Uint8Array> {
  const { width, margin } = PAPERS[paper];
  const writer = new ProseWriter(pictures, twips(width - 2 * margin), book.edition.design === 'plain');
  const plates = await pictures.plates(book.plates);
  const body = [
    book.detail === 'sheets' ? '' : titlePage(book, writer) + contents(book),
    ...scenesOf(book).map((scene) => {
      onChapter(scene);
      return sceneXml(scene, writer);
    }),
    ...book.reading.map((chapter) => chapterXml(chapter, writer)),
    castXml(book, writer),
    platesXml(book, plates, writer),
    sheetsXml(book, writer),
    book.detail === 'book' ? nameIndexXml(book, writer) : subjectsXml(book, writer),
  ];
  return zipped(packageOf(book, paper, body.join(''), writer));
}

const styled = (text: string, style: string): string => text && line([words(text)], { style });

function titlePage({ edition, detail }: Book, writer: ProseWriter): string {
  const { title, subtitle, author, dedication, cover } = edition;
  const { pictures } = writer;
  const art =
    detail === 'book' &&
    ('card' in cover
      ? pictures.card({ id: cover.card, orientation: 'day' })
      : pictures.picture(cover.picture));
  return [
    styled(title, 'Title') + styled(subtitle, 'Subtitle') + styled(author, 'Author'),
    art
      ? paragraph(writer.image(art, Math.min(EMBLEM, EMBLEM / art.shape), 'The cover'), { style: 'Figure' })
      : '',
    styled(dedication, 'Dedication'),
  ].join('');
}

/** A field, so that updating it in Word adds the page numbers and follows any editing. */
function contents(book: Book): string {
  const entry = (level: number, name: string, anchor: string): [string, string] => [
    `TOC${level}`,
    anchor ? linkTo(anchor, runsOf([words(name)])) : runsOf([words(name)]),
  ];
  const entries = [
    ...scenesOf(book).flatMap((scene) => [
      ...(scene.opensSession ? [entry(1, sessionHeading(scene), '')] : []),
      entry(2, chapterName(scene), scene.anchor),
    ]),
    ...book.reading.flatMap((chapter) => [
      entry(1, chapterHeading(chapter), chapter.anchor),
      ...chapter.pieces.flatMap((piece) =>
        piece.type === 'scene' && piece.title ? [entry(2, piece.title, piece.anchor)] : [],
      ),
    ]),
  ];
  const [begin, end] = field('TOC \\o "1-2" \\h');
  const lines = entries.map(([style, runs], at) =>
    paragraph((at === 0 ? begin : '') + runs + (at === entries.length - 1 ? end : ''), { style }),
  );
  return lines.length > 0 ? styled('Contents', 'TOCHeading') + lines.join('') : '';
}

function sceneXml(scene: Chapter, writer: ProseWriter): string {
  return [
    scene.opensSession ? styled(sessionHeading(scene), 'Heading1') : '',
    heading(2, scene.anchor, chapterName(scene), writer),
    styled(standfirst(scene), 'Date'),
    ...scene.passages.map(
      ({ result, body }) => (result ? resultXml(result, writer) : '') + writer.prose(body),
    ),
  ].join('');
}

function sheetsXml({ sheets, detail, title }: Book, writer: ProseWriter): string {
  const all = sheets.map(
    (sheet, at) =>
      line([words(sheet.name)], { style: 'Heading2', pageBreak: sheets[at - 1]?.player }) +
      writer.prose(sheetProse(sheet), { style: 'FirstParagraph' }),
  );
  return all.length > 0
    ? styled(detail === 'sheets' ? title : 'Character sheets', 'Heading1') + all.join('')
    : '';
}

function subjectsXml(book: Book, writer: ProseWriter): string {
  const groups = indexOf(book).flatMap(({ heading: name, subjects }) => [
    styled(name, 'Heading2'),
    ...subjects.map(
      (subject) =>
        styled(subject.name, 'Heading3') +
        writer.prose([...aside(subject.facts), ...subject.notes, ...scenesLine(subject)]),
    ),
  ]);
  return groups.length > 0 ? styled('Index of names', 'Heading1') + groups.join('') : '';
}
