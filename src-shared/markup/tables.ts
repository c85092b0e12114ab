import { isBlank, leavesOf, type Paragraph, type Prose, type TableCell, type TableRow } from '../prose';
import { attribute, isElement, type HtmlElement, type HtmlNode } from './elements';

const WIDEST_SPAN = 50;
const MOST_COLUMNS = 100;

/** With its caption above it and its pictures below, since a cell holds only text. */
export function tableOf(
  table: HtmlElement,
  isUnseen: (row: HtmlElement) => boolean,
  read: (nodes: HtmlNode[]) => Prose,
): Prose {
  const children = (parent: HtmlElement): HtmlElement[] => parent.childNodes.filter(isElement);
  const parts = children(table);
  const caption = read(parts.filter(({ tagName }) => tagName === 'caption'));
  const rows = parts.flatMap(children).filter((row) => row.tagName === 'tr' && !isUnseen(row));
  const grid: (TableCell | undefined)[][] = rows.map(() => []);
  const contents: Prose[] = [];
  rows.forEach((row, down) => {
    let across = 0;
    for (const cell of children(row)) {
      const type = cell.tagName === 'th' ? 'tableHeader' : 'tableCell';
      const content = read([cell]);
      contents.push(content);
      while (grid[down]?.[across]) across++;
      // The room that a merged cell took is filled with empty ones, so that the columns still line up.
      for (const line of grid.slice(down, down + spanOf(cell, 'rowspan')))
        for (let at = 0; at < spanOf(cell, 'colspan'); at++) line[across + at] ??= cellOf(type, []);
      (grid[down] ?? [])[across] = cellOf(type, content);
    }
  });
  // One cell is a frame, and not a table. Nor could anyone read one as wide as that.
  if (contents.length <= 1 || grid.some((line) => line.length > MOST_COLUMNS))
    return [...caption, ...contents.flat()];
  const pictures = contents.flatMap(leavesOf).filter((block) => block.type === 'picture');
  const isEmptyHead = (line: (TableCell | undefined)[]): boolean =>
    line.every((cell) => !cell || (cell.type === 'tableHeader' && isBlank(cell.content)));
  const kept = grid.filter(
    (line, down) => line.length > 0 && !(down === 0 && grid.length > 1 && isEmptyHead(line)),
  );
  const width = kept.reduce((most, line) => Math.max(most, line.length), 0);
  const content = kept.map((line): TableRow => ({
    type: 'tableRow',
    content: Array.from({ length: width }, (_, at) => line[at] ?? cellOf(line[0]?.type ?? 'tableCell', [])),
  }));
  return [...caption, { type: 'table', content }, ...pictures];
}

function spanOf(cell: HtmlElement, name: string): number {
  return Math.min(Math.max(Number.parseInt(attribute(cell, name) ?? '') || 1, 1), WIDEST_SPAN);
}

function cellOf(type: TableCell['type'], prose: Prose): TableCell {
  const content = leavesOf(prose).flatMap((leaf): Paragraph[] =>
    leaf.type === 'picture' ? [] : [{ type: 'paragraph', content: leaf.content }],
  );
  return { type, content: content.length > 0 ? content : [{ type: 'paragraph' }] };
}
