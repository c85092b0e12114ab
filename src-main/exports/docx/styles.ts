import { DESIGNS } from '@shared/edition';
import type { Book } from '../book';

// Sizes are in half points, and spaces in twentieths of a point. Word wants properties in the order that they have here.

const KEEP = '<w:keepNext/>';
const CENTRE = '<w:jc w:val="center"/>';
const [BOLD, ITALIC, CAPITALS] = ['<w:b/><w:bCs/>', '<w:i/><w:iCs/>', '<w:smallCaps/>'];
const space = (before: number, after: number): string =>
  `<w:spacing w:before="${before}" w:after="${after}"/>`;
const size = (halves: number): string => `<w:sz w:val="${halves}"/><w:szCs w:val="${halves}"/>`;
const colour = (hex: string): string => `<w:color w:val="${hex.slice(1)}"/>`;
const outline = (level: number): string => `<w:outlineLvl w:val="${level}"/>`;
const QUIET = colour('#555555');

/** Word knows its own styles by name, such as "heading 1" and "footnote text". */
type Style = [id: string, name: string, paragraph: string, run?: string, basedOn?: string];

export function stylesOf({ edition, detail }: Book): string {
  const { accent, ornament, grey } = DESIGNS[edition.design];
  const isBook = detail === 'book';
  const body = isBook ? `${space(0, 0)}<w:ind w:firstLine="320"/><w:jc w:val="both"/>` : space(0, 120);
  const opening =
    detail === 'sheets' ? space(0, 300) : `<w:pageBreakBefore/>${space(isBook ? 1500 : 480, 480)}`;
  const paragraphs: Style[] = [
    ['BodyText', 'Body Text', body],
    ['FirstParagraph', 'First Paragraph', '<w:ind w:firstLine="0"/>', '', 'BodyText'],
    ['Title', 'Title', space(1800, 240) + CENTRE, CAPITALS + size(60)],
    ['Subtitle', 'Subtitle', space(0, 360) + CENTRE, ITALIC + size(30)],
    ['Author', 'Author', space(0, 360) + CENTRE, CAPITALS + size(30)],
    ['Dedication', 'Dedication', `<w:pageBreakBefore/>${space(2800, 0)}${CENTRE}`, ITALIC],
    ['Heading1', 'heading 1', KEEP + opening + CENTRE + outline(0), CAPITALS + size(40)],
    ['Heading2', 'heading 2', KEEP + space(440, 200) + CENTRE + outline(1), CAPITALS + size(28)],
    ['Heading3', 'heading 3', KEEP + space(240, 80) + outline(2), BOLD + size(26)],
    ['Heading4', 'heading 4', KEEP + space(200, 60) + outline(3), ITALIC + size(25)],
    [
      'TOCHeading',
      'TOC Heading',
      `${KEEP}<w:pageBreakBefore/>${space(480, 360)}${CENTRE}`,
      CAPITALS + size(40),
    ],
    ['TOC1', 'toc 1', space(140, 20)],
    ['TOC2', 'toc 2', '<w:ind w:left="400"/>'],
    ['IndexHeading', 'index heading', KEEP + space(160, 0), colour(accent)],
    ['Index1', 'index 1', '<w:ind w:left="320" w:hanging="320"/>', size(22)],
    ['Date', 'Scene Date', KEEP + space(0, 160) + CENTRE, ITALIC],
    ['Quote', 'Quote', `${space(120, 120)}<w:ind w:left="560" w:right="560"/>`, ITALIC],
    ['ListParagraph', 'List Paragraph', space(40, 40)],
    ['Figure', 'Figure', space(200, 80) + CENTRE],
    ['Piece', 'Picture Piece', CENTRE],
    ['Cards', 'Cards', space(40, 40) + CENTRE],
    ['Caption', 'caption', space(40, 200) + CENTRE, ITALIC + QUIET + size(21)],
    ['Divider', 'Divider', KEEP + space(200, 200) + CENTRE],
    [
      'Play',
      'Play',
      `<w:keepLines/>${space(80, 80)}<w:ind w:left="320" w:right="320"/><w:textAlignment w:val="center"/>`,
      size(22),
    ],
    ['FootnoteText', 'footnote text', `${space(40, 0)}<w:textAlignment w:val="center"/>`, size(19)],
    ['Footer', 'footer', CENTRE, size(20)],
    ['TableText', 'Table Text', '', size(22)],
    ['TableHead', 'Table Head', '', BOLD, 'TableText'],
    ['Result', 'Result', space(0, 30), size(21)],
    ['Change', 'Change', space(0, 60), QUIET + size(21)],
    ['Gap', 'Gap', space(0, 40), size(10)],
  ];
  const characters = [
    ['Name', 'Name', colour(accent)],
    ['Verdict', 'Verdict', BOLD + CAPITALS + colour(accent)],
    ['ChapterLabel', 'Chapter Label', `${colour(accent)}<w:spacing w:val="40"/>${size(22)}`],
    ['Dice', 'Dice', '<w:rFonts w:ascii="Segoe UI Symbol" w:hAnsi="Segoe UI Symbol"/>'],
    ['FootnoteReference', 'footnote reference', '<w:vertAlign w:val="superscript"/>'],
  ];
  const rule = (side: string, weight: number): string =>
    `<w:${side} w:val="single" w:sz="${weight}" w:color="${ornament.slice(1)}"/>`;
  const margins = (down: number): string =>
    Object.entries({ top: down, left: 120, bottom: down, right: 120 })
      .map(([side, width]) => `<w:${side} w:w="${width}" w:type="dxa"/>`)
      .join('');
  const tableStyle = (name: string, inside: string, down: number, cell: string): string =>
    `<w:style w:type="table" w:styleId="${name}"><w:name w:val="${name}"/><w:tblPr><w:tblBorders>${rule('top', 6)}${rule('bottom', 6)}${inside}</w:tblBorders>` +
    `<w:tblCellMar>${margins(down)}</w:tblCellMar></w:tblPr><w:tcPr>${cell}</w:tcPr></w:style>`;
  return [
    // Word cannot use the bundled faces, and comes with this near relation.
    `<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Garamond" w:hAnsi="Garamond"/>${size(24)}<w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>`,
    '<w:pPrDefault><w:pPr><w:widowControl/></w:pPr></w:pPrDefault></w:docDefaults>',
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>',
    ...paragraphs.map(([id, name, paragraph, run = '', basedOn = 'Normal']) => {
      const next = /^(Heading|First)/.test(id)
        ? `<w:next w:val="${id === 'FirstParagraph' ? 'BodyText' : 'FirstParagraph'}"/>`
        : '';
      return (
        `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="${basedOn}"/>${next}` +
        `<w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`
      );
    }),
    ...characters.map(
      ([id, name, run]) =>
        `<w:style w:type="character" w:styleId="${id}"><w:name w:val="${name}"/><w:rPr>${run}</w:rPr></w:style>`,
    ),
    tableStyle('Ruled', rule('insideH', 2), 50, ''),
    tableStyle(
      'Boxed',
      '',
      100,
      `<w:shd w:val="clear" w:fill="${grey ? 'F2F2F2' : 'F8F2E3'}"/><w:vAlign w:val="center"/>`,
    ),
  ].join('');
}
