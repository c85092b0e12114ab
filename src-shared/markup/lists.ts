import type { Block, ListItem, Prose } from '../prose';
import { attribute, isElement, styleOf, textOf, within, type HtmlElement } from './elements';

/** An item as a word processor gives it: one of a flat run, which says how deep it is. */
interface FlatItem {
  level: number;
  /** Null for a bullet. */
  number: number | null;
  content: Prose;
}

type List = Extract<Block, { type: 'bulletList' | 'orderedList' }>;

/** Adds an item to the list that `prose` ends with, or begins one. `open` holds the lists that it may go in. */
export function addItem(
  prose: Prose,
  open: { level: number; list: List }[],
  item: FlatItem,
  room: number,
): void {
  if (open[0]?.list !== prose.at(-1)) open.length = 0;
  while (open.length > 1 && (open.at(-2)?.level ?? 0) >= item.level) open.pop();
  const type = item.number === null ? 'bulletList' : 'orderedList';
  let last = open.at(-1);
  const deeper = last && item.level > last.level && open.length < room;
  if (!last || deeper || last.list.type !== type) {
    if (!deeper) open.pop();
    const list: List =
      item.number === null
        ? { type: 'bulletList', content: [] }
        : { type: 'orderedList', attrs: { start: item.number }, content: [] };
    (open.at(-1)?.list.content.at(-1)?.content ?? prose).push(list);
    open.push((last = { level: item.level, list }));
  }
  last.level = Math.min(last.level, item.level);
  last.list.content.push(listItem(item.content));
}

/** An item has to begin with a paragraph. */
function listItem(content: Prose): ListItem {
  const [first, ...rest] = content;
  if (first?.type === 'heading')
    return { type: 'listItem', content: [{ type: 'paragraph', content: first.content }, ...rest] };
  return {
    type: 'listItem',
    content: first?.type === 'paragraph' ? content : [{ type: 'paragraph' }, ...content],
  };
}

/** Word writes each item as a paragraph with `mso-list: l0 level2`, and its bullet or number as text. */
export function wordItemOf(element: HtmlElement): Omit<FlatItem, 'content'> | null {
  const level = /\blevel(\d+)/.exec(styleOf(element, 'mso-list') ?? '')?.[1];
  if (!level || element.tagName !== 'p') return null;
  const marker = [...within(element)].find((each) => isElement(each) && isWordMarker(each));
  const sign = marker ? textOf(marker).trim() : '';
  const counted = /^\(?(?:[\d.]*?(\d+)[.)]?|[a-z]+[.)])$/i.exec(sign);
  return { level: Number(level), number: counted ? Number(counted[1] ?? 1) : null };
}

export function isWordMarker(element: HtmlElement): boolean {
  return styleOf(element, 'mso-list') === 'ignore';
}

/** Google Docs and Word on the web say how deep an item is, whatever it is nested in. */
export function statedLevel(item: HtmlElement): number | null {
  return Number(attribute(item, 'data-aria-level') ?? attribute(item, 'aria-level')) || null;
}
