import { parse, parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';

export type HtmlNode = Parsed.ChildNode;
export type HtmlElement = Parsed.Element;

/** The `<html>` element, mended as a browser would mend it. It needs no window, and loads and runs nothing. */
export function parseHtml(html: string): HtmlNode[] {
  return parse(html, { scriptingEnabled: false }).childNodes;
}

/** The same for a piece that is no whole page, such as a list's items or a table's rows. */
export function parseHtmlPart(html: string): HtmlNode[] {
  return parseFragment(html, { scriptingEnabled: false }).childNodes;
}

export function isElement(node: HtmlNode): node is HtmlElement {
  return 'tagName' in node;
}

export function attribute(element: HtmlElement, name: string): string | undefined {
  return element.attrs.find((each) => each.name === name)?.value;
}

/** A property of the element's own `style`, in lower case. */
export function styleOf(element: HtmlElement, property: string): string | undefined {
  const style = attribute(element, 'style');
  if (!style) return undefined;
  return new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;]*)`, 'i').exec(style)?.[1]?.trim().toLowerCase();
}

/** In order, and without recursion, so that any depth is safe. */
export function* within(node: HtmlNode): Generator<HtmlNode> {
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    yield next;
    if (isElement(next)) for (const child of next.childNodes.toReversed()) waiting.push(child);
  }
}

export function textOf(node: HtmlNode): string {
  return Array.from(within(node), (each) => ('value' in each ? each.value : '')).join('');
}
