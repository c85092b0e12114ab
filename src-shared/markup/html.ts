import { DEEPEST, inlineText } from '../prose';
import type { Block, Inline, Mark, Prose } from '../prose';
import {
  attribute,
  isElement,
  parseHtml,
  styleOf,
  textOf,
  type HtmlElement,
  type HtmlNode,
} from './elements';
import { addItem, isWordMarker, statedLevel, wordItemOf } from './lists';
import type { Links, Section } from './sections';
import { tableOf } from './tables';

const words = (list: string): Set<string> => new Set(list.split(' '));

const UNSEEN = words('head style script template svg select iframe object video audio canvas');
const BLOCKS = words(
  'p div section article aside header footer main nav address center details summary dl dt dd figure figcaption ' +
    'fieldset form pre li tr td th caption h1 h2 h3 h4 h5 h6',
);
const MARK_TAGS: Record<Mark['type'], Set<string>> = {
  bold: words('b strong'),
  italic: words('i em cite'),
  strike: words('s strike del'),
};
/** Below this, elements give only their text. */
const DEEPEST_ELEMENT = 200;
/** A list that starts as high as this is a year at the head of a sentence. */
const FIRST_YEAR = 100;

/** What an element takes from those around it. */
interface Around {
  marks: Mark['type'][];
  /** Line ends and spaces count. */
  verbatim: boolean;
  elements: number;
  /** How many more lists and quotes may be nested. */
  room: number;
}

/** HTML from a clipboard, a Word document or Markdown, as what prose can hold. The rest leaves its words. */
export function sectionsOfHtml(html: string, links: Links = {}): Section[] {
  const reader = new Reader(links);
  reader.read(parseHtml(html), { marks: [], verbatim: false, elements: 0, room: DEEPEST });
  let section: Section = { level: 0, heading: [], body: [] };
  const sections = [section];
  for (const block of reader.finish()) {
    const level = reader.levels.get(block);
    if (level && block.type === 'heading')
      sections.push((section = { level, heading: block.content ?? [], body: [] }));
    else section.body.push(block);
  }
  return sections.filter(({ level, body }) => level > 0 || body.length > 0);
}

/** Gathers the blocks of one container: the document, a quote, an item or a cell. */
class Reader {
  /** The level that each heading had, from 1 to 6. */
  readonly levels = new Map<Block, number>();
  private readonly blocks: Prose = [];
  private readonly lists: Parameters<typeof addItem>[1] = [];
  private line: Inline[] = [];

  constructor(private readonly links: Links) {}

  read(nodes: HtmlNode[], around: Around): void {
    for (const node of nodes) {
      if ('value' in node) this.text(node.value, around);
      else if (!isElement(node) || isUnseen(node)) continue;
      else if (around.elements > DEEPEST_ELEMENT) this.text(textOf(node), around);
      else this.element(node, inside(node, around));
    }
  }

  finish(): Prose {
    this.endLine();
    return this.blocks;
  }

  private element(element: HtmlElement, around: Around): void {
    const { tagName: tag, childNodes } = element;
    const wordItem = around.room > 0 && wordItemOf(element);
    if (wordItem) {
      this.endLine();
      const content = this.apart(childNodes, { ...around, room: 0 });
      addItem(this.blocks, this.lists, { ...wordItem, content }, around.room);
    } else if (tag === 'br') this.line.push({ type: 'hardBreak' });
    else if (tag === 'hr') this.add([{ type: 'divider' }]);
    else if (tag === 'img') this.picture(element, around);
    else if (tag === 'table') this.add(tableOf(element, isUnseen, (nodes) => this.apart(nodes, around)));
    else if (tag === 'ul' || tag === 'ol') this.list(element, around);
    else if (tag === 'blockquote') {
      const content = this.apart(childNodes, { ...around, room: around.room - 1 });
      this.add(around.room > 0 && content.length > 0 ? [{ type: 'blockquote', content }] : content);
    } else if (/^h[1-6]$/.test(tag)) this.heading(element, Number(tag[1]), around);
    else if (BLOCKS.has(tag)) {
      this.endLine();
      this.read(childNodes, around);
      this.endLine();
    } else if (tag === 'a' && attribute(element, 'data-note') !== undefined) this.note(element, around);
    else this.read(childNodes, around);
  }

  private apart(nodes: HtmlNode[], around: Around): Prose {
    const reader = new Reader(this.links);
    reader.read(nodes, around);
    return reader.finish();
  }

  private add(blocks: Prose): void {
    this.endLine();
    for (const block of blocks) this.blocks.push(block);
  }

  private text(raw: string, around: Around): void {
    const lines = around.verbatim ? raw.split('\n') : [raw.replace(/[ \t\r\n\f]+/g, ' ')];
    lines.forEach((line, index) => {
      if (index > 0) this.line.push({ type: 'hardBreak' });
      const last = this.line.at(-1);
      const text =
        !around.verbatim && (!last || /[ \n]$/.test(inlineText(last).slice(-1)))
          ? line.replace(/^ /, '')
          : line;
      if (text) this.inline({ type: 'text', text }, around);
    });
  }

  private inline(inline: Inline, { marks }: Around): void {
    const last = this.line.at(-1);
    const same = last?.type === 'text' && (last.marks ?? []).map(({ type }) => type).join() === marks.join();
    if (same && inline.type === 'text') last.text += inline.text;
    else if (marks.length === 0 || inline.type === 'hardBreak') this.line.push(inline);
    else this.line.push({ ...inline, marks: marks.map((type) => ({ type })) });
  }

  /** Empty paragraphs only make room, and a row of stars is a divider in any program. */
  private endLine(): void {
    const content = trimmed(this.line);
    this.line = [];
    if (content.length === 0) return;
    const said = content.map(inlineText).join('');
    const above = this.blocks.at(-1);
    // A figure gives its caption twice.
    if (above?.type === 'picture' && above.attrs.alt === said) return;
    const stars = /^(?:[*⁂]\s*){3}$|^⁂$/.test(said);
    this.blocks.push(stars ? { type: 'divider' } : { type: 'paragraph', content });
  }

  private heading({ childNodes }: HtmlElement, level: number, around: Around): void {
    const blocks = this.apart(childNodes, around).map((block): Block => {
      if (block.type !== 'paragraph') return block;
      const heading: Block = { ...block, type: 'heading', attrs: { level: level === 1 ? 1 : 2 } };
      this.levels.set(heading, level);
      return heading;
    });
    this.add(blocks);
  }

  private picture(element: HtmlElement, around: Around): void {
    const caption = attribute(element, 'alt')?.trim() ?? '';
    const blocks = this.links.picture?.(decoded(attribute(element, 'src') ?? ''), caption);
    if (blocks) this.add(blocks);
    else this.text(caption, around);
  }

  /** The Markdown reader writes wikilinks and embeds as `<a data-note>`. */
  private note(element: HtmlElement, around: Around): void {
    const [target, shown] = [attribute(element, 'data-note') ?? '', textOf(element)];
    if (attribute(element, 'data-embed') !== undefined) {
      const blocks = this.links.embed?.(target, shown);
      return blocks ? this.add(blocks) : this.text(shown || target, around);
    }
    const link = target && this.links.wikilink?.(target, shown);
    if (link) this.inline(link, around);
    else this.read(element.childNodes, around);
  }

  private list(element: HtmlElement, around: Around, level = 1): void {
    this.endLine();
    const start = Number.parseInt(attribute(element, 'start') ?? '1');
    let next = start >= 0 ? start : 1;
    // A word processor's list may come in pieces, but two plain lists in a row stay two.
    let joins = level > 1;
    for (const child of element.childNodes) {
      const tag = isElement(child) ? child.tagName : '';
      if (isElement(child) && (tag === 'ul' || tag === 'ol') && level < DEEPEST_ELEMENT) {
        this.list(child, inside(child, around), level + 1);
        joins = true;
      } else if (isElement(child) && tag === 'li') {
        const stated = statedLevel(child);
        const number = element.tagName === 'ol' ? Number(attribute(child, 'value')) || next : null;
        next++;
        const room = stated || level > 1 ? 0 : around.room - 1;
        const content = this.apart(child.childNodes, { ...inside(child, around), room });
        if (!joins && !stated) this.lists.length = 0;
        joins = true;
        if (around.room <= 0 || (number !== null && start >= FIRST_YEAR)) this.add(numbered(content, number));
        else addItem(this.blocks, this.lists, { level: stated ?? level, number, content }, around.room);
      } else this.read([child], around);
    }
  }
}

function isUnseen(element: HtmlElement): boolean {
  return UNSEEN.has(element.tagName) || isWordMarker(element) || styleOf(element, 'display') === 'none';
}

/** A style outweighs a tag: Google Docs wraps everything in a `<b>` that is styled not bold. */
function inside(element: HtmlElement, around: Around): Around {
  const weight = styleOf(element, 'font-weight');
  const slant = styleOf(element, 'font-style');
  const lines = styleOf(element, 'text-decoration(?:-line)?');
  const styled = {
    // A heading is bold of itself.
    bold:
      weight === undefined
        ? undefined
        : /^(bold|[6-9]00)/.test(weight) && !/^(h\d|th)$/.test(element.tagName),
    italic: slant === undefined ? undefined : /^(italic|oblique)/.test(slant),
    strike: lines?.includes('line-through') || undefined,
  };
  const marks = (['bold', 'italic', 'strike'] as const).filter(
    (mark) => styled[mark] ?? (around.marks.includes(mark) || MARK_TAGS[mark].has(element.tagName)),
  );
  const verbatim =
    around.verbatim ||
    element.tagName === 'pre' ||
    /^(pre|break-spaces)/.test(styleOf(element, 'white-space') ?? '');
  return { ...around, marks, verbatim, elements: around.elements + 1 };
}

/** Without the spaces and line breaks at its ends, or the spaces before a line break. */
function trimmed(line: Inline[]): Inline[] {
  const stands = (inline: Inline): boolean => inline.type === 'mention' || !!inlineText(inline).trim();
  const kept = line.slice(Math.max(0, line.findIndex(stands)), line.findLastIndex(stands) + 1);
  return kept.flatMap((inline, at): Inline[] => {
    if (inline.type !== 'text') return [inline];
    const ends = (kept[at + 1]?.type ?? 'hardBreak') === 'hardBreak';
    const started = at === 0 ? inline.text.trimStart() : inline.text;
    const text = ends ? started.trimEnd() : started;
    return text ? [{ ...inline, text }] : [];
  });
}

function numbered(content: Prose, number: number | null): Prose {
  const [first, ...rest] = content;
  if (number === null) return content;
  const [head, ...tail] = first?.type === 'paragraph' ? (first.content ?? []) : [];
  const plain = head?.type === 'text' && !head.marks;
  const text = plain ? `${number}. ${head.text}` : `${number}.${head ? ' ' : ''}`;
  const line: Inline[] = [{ type: 'text', text }, ...(head && !plain ? [head] : []), ...tail];
  return [{ type: 'paragraph', content: line }, ...(first?.type === 'paragraph' ? rest : content)];
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A bare percent sign is part of the name.
    return address;
  }
}
