import type { Card } from '@shared/cards';
import { shownCaption } from '@shared/pictures';
import {
  isHeaderRow,
  type Block,
  type Inline,
  type ListItem,
  type Prose,
  type TableRow,
} from '@shared/prose';
import type { Book } from '../book';
import type { PictureCache } from '../picture-cache';
import { hasMark, printable } from '../wording';

// The markup is also well-formed XHTML, so the web page and the EPUB share it.

/** What differs between them. */
export interface HtmlTarget {
  book: Book;
  card(card: Card, name: string): string;
  /** Undefined if the picture is lost. */
  source(picture: string): string | undefined;
  /** On pages: the sources of a picture in the story, which is in pieces if it is tall. */
  pieces?(picture: string): string[];
  /** The source of a map or the web. */
  plate?(anchor: string): string | undefined;
  /** Undefined where there is nowhere to go. */
  address(anchor: string): string | undefined;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escape(text: string): string {
  return printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** Pictures as files in the same folder as the page. */
export function picturesAsFiles(pictures: PictureCache): Pick<HtmlTarget, 'card' | 'source' | 'pieces'> {
  return {
    card: (card, name) => `<img class="card" src="${pictures.card(card).file}" alt="${escape(name)}"/>`,
    source: (picture) => pictures.picture(picture)?.file,
    pieces: (picture) => pictures.pieces(picture).map(({ file }) => file),
  };
}

export function link(anchor: string | undefined, inner: string, target: HtmlTarget, style = ''): string {
  const address = anchor && target.address(anchor);
  const attribute = style && ` class="${style}"`;
  return address ? `<a${attribute} href="${address}">${inner}</a>` : `<span${attribute}>${inner}</span>`;
}

export function pictureHtml(picture: string | null | undefined, alt: string, target: HtmlTarget): string {
  const source = picture && target.source(picture);
  return source ? `<img src="${escape(source)}" alt="${escape(alt)}"/>` : '';
}

export function inlineHtml(inlines: Inline[], target: HtmlTarget): string {
  return inlines
    .map((inline) => {
      if (inline.type === 'hardBreak') return '<br/>';
      const text = inline.type === 'text' ? escape(inline.text) : mention(inline.attrs, target);
      const struck = hasMark(inline, 'strike') ? `<s>${text}</s>` : text;
      const slanted = hasMark(inline, 'italic') ? `<em>${struck}</em>` : struck;
      return hasMark(inline, 'bold') ? `<strong>${slanted}</strong>` : slanted;
    })
    .join('');
}

function mention({ id, label }: { id: string; label: string }, target: HtmlTarget): string {
  const { detail, subjects } = target.book;
  const anchor = detail === 'story' ? undefined : subjects.get(id)?.anchor;
  return link(anchor, `<bdi>${escape(label)}</bdi>`, target, 'name');
}

export function proseHtml(prose: Prose, target: HtmlTarget): string {
  return prose.map((block) => blockHtml(block, target)).join('');
}

/** A head is repeated on every page that the table reaches. */
function tableHtml(rows: TableRow[], target: HtmlTarget): string {
  const part = (name: string, some: TableRow[]): string => {
    const lines = some.map((row) => {
      const cells = row.content.map(({ type, content }) => {
        const tag = type === 'tableHeader' ? 'th' : 'td';
        return `<${tag}>${proseHtml(content, target)}</${tag}>`;
      });
      return `<tr>${cells.join('')}</tr>`;
    });
    return lines.length > 0 ? `<${name}>${lines.join('')}</${name}>` : '';
  };
  const heads = Number(rows.length > 1 && isHeaderRow(rows[0]));
  return `<table>${part('thead', rows.slice(0, heads))}${part('tbody', rows.slice(heads))}</table>\n`;
}

function blockHtml(block: Block, target: HtmlTarget): string {
  const items = (list: ListItem[]): string =>
    list.map((item) => `<li>${proseHtml(item.content, target)}</li>`).join('');
  switch (block.type) {
    case 'paragraph':
    case 'heading': {
      const tag = block.type === 'heading' ? `h${3 + block.attrs.level}` : 'p';
      const inner = inlineHtml(block.content ?? [], target);
      return inner && `<${tag} dir="auto">${inner}</${tag}>\n`;
    }
    case 'blockquote':
      return `<blockquote>${proseHtml(block.content, target)}</blockquote>\n`;
    case 'bulletList':
      return `<ul>${items(block.content)}</ul>\n`;
    case 'orderedList': {
      // A number hangs to the left of its item, and would be cut off at the edge if it had no room.
      const digits = String(block.attrs.start + block.content.length - 1).length;
      const room = digits > 2 ? ` style="padding-left:${(digits * 6 + 8) / 10}em"` : '';
      return `<ol start="${Number(block.attrs.start)}"${room}>${items(block.content)}</ol>\n`;
    }
    case 'divider':
      return '<p class="divider" role="separator">* * *</p>\n';
    case 'table':
      return tableHtml(block.content, target);
    case 'picture': {
      const [picture, alt] = [block.attrs.picture, shownCaption(block.attrs.alt)];
      const caption = alt && `<figcaption dir="auto">${escape(alt)}</figcaption>`;
      const pieces = target.pieces?.(picture) ?? [];
      if (pieces.length > 1) {
        const images = pieces.map(
          (source) => `<img src="${source}" alt="${alt ? '' : 'Part of a picture'}"/>`,
        );
        return `<figure class="tall">${images.join('')}${caption}</figure>\n`;
      }
      return `<figure>${pictureHtml(picture, alt ? '' : 'A picture', target)}${caption}</figure>\n`;
    }
  }
}
