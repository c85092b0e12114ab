import { PAPERS, type Paper } from '@shared/exports';
import type { Book } from '../book';
import type { Contents, Files } from '../context';
import { escape } from '../html/markup';
import { linkOf, type ProseWriter } from './prose';
import { stylesOf } from './styles';
import { field, OFFICE, paragraph, partOf, run, XML } from './xml';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml';

/** In twentieths of a point. */
export const twips = (millimetres: number): number => Math.round((millimetres * 1440) / 25.4);

const SEPARATORS = ['separator', 'continuationSeparator'].map(
  (type, at) =>
    `<w:footnote w:type="${type}" w:id="${at - 1}">${paragraph(`<w:r><w:${type}/></w:r>`)}</w:footnote>`,
);

/** The files of a Word document whose text is `body`. */
export function packageOf(book: Book, paper: Paper, body: string, writer: ProseWriter): Files {
  const { width, height, margin } = PAPERS[paper];
  const edge = twips(margin);
  const section =
    `<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="${twips(width)}" w:h="${twips(height)}"/>` +
    `<w:pgMar w:top="${edge}" w:right="${edge}" w:bottom="${edge}" w:left="${edge}" w:header="${edge >> 1}" w:footer="${edge >> 1}" w:gutter="0"/>` +
    '<w:titlePg/></w:sectPr>';
  const settings =
    (book.detail === 'book' ? '<w:autoHyphenation/>' : '') +
    '<w:footnotePr><w:footnote w:id="-1"/><w:footnote w:id="0"/></w:footnotePr>' +
    '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';
  const parts = Object.entries({
    styles: partOf('styles', stylesOf(book)),
    numbering: partOf('numbering', writer.numbering()),
    footnotes: partOf('footnotes', SEPARATORS.join('') + writer.footnotes.join('')),
    settings: partOf('settings', settings),
    footer: partOf('ftr', paragraph(field('PAGE').join(run('1')), { style: 'Footer' })),
  });
  const images = [...writer.media.keys()].map((file) => relation(linkOf(file), 'image', `media/${file}`));
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/><Default Extension="jpg" ContentType="image/jpeg"/>',
    '<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>',
    `<Override PartName="/word/document.xml" ContentType="${WORD_TYPE}.document.main+xml"/>`,
    ...parts.map(
      ([name]) => `<Override PartName="/word/${name}.xml" ContentType="${WORD_TYPE}.${name}+xml"/>`,
    ),
  ];
  const core = `<Relationship Id="core" Type="${PACKAGE}/relationships/metadata/core-properties" Target="docProps/core.xml"/>`;
  return new Map<string, Contents>([
    ['[Content_Types].xml', `${XML}<Types xmlns="${PACKAGE}/content-types">${types.join('')}</Types>`],
    ['_rels/.rels', relations([relation('document', 'officeDocument', 'word/document.xml'), core])],
    ['docProps/core.xml', propertiesOf(book)],
    ['word/document.xml', partOf('document', `<w:body>${body}${section}</w:body>`)],
    [
      'word/_rels/document.xml.rels',
      relations([...parts.map(([name]) => relation(name, name, `${name}.xml`)), ...images]),
    ],
    ['word/_rels/footnotes.xml.rels', relations(images)],
    ...parts.map(([name, xml]) => [`word/${name}.xml`, xml] as const),
    ...[...writer.media].map(([file, bytes]) => [`word/media/${file}`, bytes] as const),
  ]);
}

function relation(id: string, type: string, target: string): string {
  return `<Relationship Id="${id}" Type="${OFFICE}/relationships/${type}" Target="${target}"/>`;
}

function relations(all: string[]): string {
  return `${XML}<Relationships xmlns="${PACKAGE}/relationships">${all.join('')}</Relationships>`;
}

function propertiesOf({ title, edition }: Book): string {
  return (
    `${XML}<cp:coreProperties xmlns:cp="${PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">` +
    `<dc:title>${escape(title)}</dc:title><dc:creator>${escape(edition.author || 'Wheelhouse')}</dc:creator></cp:coreProperties>`
  );
}
