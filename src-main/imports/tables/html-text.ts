import { isElement, parseHtmlPart, type HtmlNode } from '@shared/markup/elements';
import { CELL_JOIN } from '@shared/random-tables';
import { tidy } from '../grids';

/** More than a row has room for. The parser slows with the square of how deep they are nested. */
const MOST_TAGS = 2_000;
const UNSEEN = /^(script|style)$/;
const BLOCK = /^(p|br|div|li|[uo]l|h\d|hr|t[rdh]|section|blockquote)$/;
const BETWEEN: Record<string, string> = { li: '; ', tr: '; ', td: CELL_JOIN, th: CELL_JOIN };

/** The words of a piece of HTML, on one line. */
export function withoutHtml(html: string): string {
  if (!/[<&]/.test(html)) return tidy(html);
  return tidy(wordsOf(parseHtmlPart(html.split('<', MOST_TAGS).join('<'))));
}

function wordsOf(nodes: HtmlNode[]): string {
  let text = '';
  for (const node of nodes) {
    if ('value' in node) text += node.value;
    if (!isElement(node) || UNSEEN.test(node.tagName)) continue;
    const inner = wordsOf(node.childNodes);
    if (!BLOCK.test(node.tagName)) text += inner;
    else if (text.trim() && inner.trim()) text = `${text.trimEnd()}${BETWEEN[node.tagName] ?? ' '}${inner} `;
    else text += ` ${inner} `;
  }
  return text;
}
