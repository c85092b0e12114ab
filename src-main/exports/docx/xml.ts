import { inlineText, type Inline } from '@shared/prose';
import { escape } from '../html/markup';
import { isRightToLeft, RIGHT_TO_LEFT } from '../right-to-left';
import { hasMark } from '../wording';

// WordprocessingML is written as text. Building it as objects first took several times as long as all the rest.

const RIGHT_RUN = new RegExp(`([${RIGHT_TO_LEFT}](?:\\P{L}*[${RIGHT_TO_LEFT}])*)`, 'u');

export const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006';
export const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

export function partOf(root: string, inner: string): string {
  return (
    `${XML}<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${OFFICE}/relationships"` +
    ' xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"' +
    ' xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"' +
    ` xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">${inner}</w:${root}>`
  );
}

/** Lengths are in twentieths of a point. */
export interface Look {
  style?: string;
  keepNext?: boolean;
  pageBreak?: boolean;
  list?: { id: number; level: number };
  indent?: number;
}

/** Word refuses a paragraph's properties in any order but this. */
export function paragraph(runs: string, look: Look = {}, fromRight = false): string {
  const { style, keepNext, pageBreak, list, indent } = look;
  const properties =
    (style ? `<w:pStyle w:val="${style}"/>` : '') +
    (keepNext ? '<w:keepNext/>' : '') +
    (pageBreak ? '<w:pageBreakBefore/>' : '') +
    (list ? `<w:numPr><w:ilvl w:val="${list.level}"/><w:numId w:val="${list.id}"/></w:numPr>` : '') +
    (fromRight ? '<w:bidi/>' : '') +
    (indent ? `<w:ind w:left="${indent}"/>` : '');
  return `<w:p>${properties && `<w:pPr>${properties}</w:pPr>`}${runs}</w:p>`;
}

/** `after` is more runs, such as a footnote's mark. */
export function line(inlines: Inline[], look?: Look, after = ''): string {
  return paragraph(runsOf(inlines) + after, look, isRightToLeft(inlines.map(inlineText).join('')));
}

export function run(text: string, properties = ''): string {
  return `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${escape(text)}</w:t></w:r>`;
}

export function runsOf(inlines: Inline[], style?: string): string {
  let runs = '';
  for (const inline of inlines) {
    if (inline.type === 'hardBreak') {
      runs += '<w:r><w:br/></w:r>';
      continue;
    }
    const named = style ?? (inline.type === 'mention' && 'Name');
    const properties =
      (named ? `<w:rStyle w:val="${named}"/>` : '') +
      (hasMark(inline, 'bold') ? '<w:b/><w:bCs/>' : '') +
      (hasMark(inline, 'italic') ? '<w:i/><w:iCs/>' : '') +
      (hasMark(inline, 'strike') ? '<w:strike/>' : '');
    // Word orders a run by what it is told, and not by its letters.
    inlineText(inline)
      .split(RIGHT_RUN)
      .forEach(
        (text, at) => (runs += text && run(text, at % 2 === 1 ? `${properties}<w:rtl/>` : properties)),
      );
  }
  return runs;
}

export function linkTo(anchor: string, runs: string): string {
  return `<w:hyperlink w:anchor="${anchor}">${runs}</w:hyperlink>`;
}

/** The runs before and after what a field shows until Word works it out afresh. */
export function field(code: string): [begin: string, end: string] {
  const mark = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const instruction = `<w:r><w:instrText xml:space="preserve"> ${code} </w:instrText></w:r>`;
  return [mark('begin') + instruction + mark('separate'), mark('end')];
}

interface Row {
  /** The paragraphs of each. */
  cells: string[];
  head?: boolean;
  /** It is never split across pages. */
  whole?: boolean;
}

export function table(style: string, widths: number[], rows: Row[]): string {
  const sizes = widths.map(Math.round);
  const cell = (inner: string, at: number): string =>
    `<w:tc><w:tcPr><w:tcW w:w="${sizes[at]}" w:type="dxa"/></w:tcPr>${inner || '<w:p/>'}</w:tc>`;
  const lines = rows.map(({ cells, head, whole }) => {
    const properties = (whole ? '<w:cantSplit/>' : '') + (head ? '<w:tblHeader/>' : '');
    return `<w:tr>${properties && `<w:trPr>${properties}</w:trPr>`}${cells.map(cell).join('')}</w:tr>`;
  });
  return (
    `<w:tbl><w:tblPr><w:tblStyle w:val="${style}"/><w:tblW w:w="${sizes.reduce((sum, size) => sum + size)}" w:type="dxa"/>` +
    `<w:jc w:val="center"/><w:tblLayout w:type="fixed"/></w:tblPr>` +
    `<w:tblGrid>${sizes.map((size) => `<w:gridCol w:w="${size}"/>`).join('')}</w:tblGrid>${lines.join('')}</w:tbl>`
  );
}

/** Two tables with nothing between them would become one. */
export const GAP = paragraph('', { style: 'Gap' });
