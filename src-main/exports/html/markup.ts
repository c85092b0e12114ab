import type { Card } from '@shared/cards';
import type { Block, Inline, ListItem, Prose } from '@shared/prose';
import type { Book } from '../book';
import type { Gallery } from '../gallery';
import { hasMark, printable } from '../wording';

// The markup is also well-formed XHTML, so the web page, the PDF and the EPUB all share it.

/** What differs between them. */
export interface Medium {
  book: Book;
  card(card: Card, name: string): string;
  /** Undefined if the picture is lost. */
  source(picture: string): string | undefined;
  /** Undefined where there is nowhere to go. */
  address(anchor: string): string | undefined;
  /** On paper: the page that each anchor is on. */
  pages?: Map<string, number>;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escape(text: string): string {
  return printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** Pictures as files in the same folder as the page. */
export function picturesAsFiles(gallery: Gallery): Pick<Medium, 'card' | 'source'> {
  return {
    card: (card, name) => `<img class="card" src="${gallery.card(card).file}" alt="${escape(name)}"/>`,
    source: (picture) => gallery.picture(picture)?.file,
  };
}

export function link(anchor: string | undefined, inner: string, medium: Medium, style = ''): string {
  const address = anchor && medium.address(anchor);
  const attribute = style && ` class="${style}"`;
  return address ? `<a${attribute} href="${address}">${inner}</a>` : `<span${attribute}>${inner}</span>`;
}

export function pictureHtml(picture: string | null | undefined, alt: string, medium: Medium): string {
  const source = picture && medium.source(picture);
  return source ? `<img src="${escape(source)}" alt="${escape(alt)}"/>` : '';
}

export function inlineHtml(inlines: Inline[], medium: Medium): string {
  return inlines
    .map((inline) => {
      if (inline.type === 'hardBreak') return '<br/>';
      const text = inline.type === 'text' ? escape(inline.text) : mention(inline.attrs, medium);
      const slanted = hasMark(inline, 'italic') ? `<em>${text}</em>` : text;
      return hasMark(inline, 'bold') ? `<strong>${slanted}</strong>` : slanted;
    })
    .join('');
}

function mention({ id, label }: { id: string; label: string }, medium: Medium): string {
  const { detail, subjects } = medium.book;
  const anchor = detail === 'story' ? undefined : subjects.get(id)?.anchor;
  return link(anchor, `<bdi>${escape(label)}</bdi>`, medium, 'name');
}

export function proseHtml(prose: Prose, medium: Medium): string {
  return prose.map((block) => blockHtml(block, medium)).join('');
}

function blockHtml(block: Block, medium: Medium): string {
  const items = (list: ListItem[]): string =>
    list.map((item) => `<li>${proseHtml(item.content, medium)}</li>`).join('');
  switch (block.type) {
    case 'paragraph':
    case 'heading': {
      const tag = block.type === 'heading' ? `h${3 + block.attrs.level}` : 'p';
      const inner = inlineHtml(block.content ?? [], medium);
      return inner && `<${tag} dir="auto">${inner}</${tag}>\n`;
    }
    case 'blockquote':
      return `<blockquote>${proseHtml(block.content, medium)}</blockquote>\n`;
    case 'bulletList':
      return `<ul>${items(block.content)}</ul>\n`;
    case 'orderedList':
      return `<ol start="${Number(block.attrs.start)}">${items(block.content)}</ol>\n`;
    case 'picture': {
      const { picture, alt } = block.attrs;
      const caption = alt && `<figcaption dir="auto">${escape(alt)}</figcaption>`;
      return `<figure>${pictureHtml(picture, alt ? '' : 'A picture', medium)}${caption}</figure>\n`;
    }
  }
}
