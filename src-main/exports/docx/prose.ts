import { tableCardTitle } from '@shared/captions';
import { shownCaption } from '@shared/pictures';
import { isHeaderRow, type Block, type Prose, type TableRow } from '@shared/prose';
import type { TableCard } from '@shared/table';
import { escape } from '../html/markup';
import type { Picture, PictureCache } from '../picture-cache';
import { words } from '../wording';
import { GAP, line, paragraph, table, type Look } from './xml';

/** Lengths are in twentieths of a point. */
const INDENT = 400;
const DIGIT = 130;
const PIXEL = 15;
const EMU = 635;
const DEEPEST_LIST = 8;
const BULLETS = 1;

/** Sets prose, and keeps what the document's other parts must then hold: numberings, footnotes and pictures. */
export class ProseWriter {
  readonly footnotes: string[] = [];
  /** A picture's file is also the id that it is linked by. */
  readonly media = new Map<string, Uint8Array>();
  /** For each list, its format and text at each level. The first is all bullet lists'. */
  private readonly lists: string[] = [levelsOf('bullet', 1, 0, DEEPEST_LIST)];
  private ids = 0;

  /** `room` is the width of the text. */
  constructor(
    readonly pictures: PictureCache,
    readonly room: number,
    private readonly grey: boolean,
  ) {}

  prose(prose: Prose, look: Look = { style: 'BodyText' }, depth = 0): string {
    return prose.map((block) => this.block(block, look, depth)).join('');
  }

  image({ file, bytes, shape }: Picture, width: number, alt: string): string {
    this.media.set(file, bytes);
    const [id, said] = [++this.ids, escape(alt) || 'A picture'];
    const size = `cx="${Math.round(width * EMU)}" cy="${Math.round(width * shape * EMU)}"`;
    return (
      `<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent ${size}/><wp:docPr id="${id}" name="Picture ${id}" descr="${said}"/>` +
      '<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>' +
      `<pic:nvPicPr><pic:cNvPr id="0" name=""/><pic:cNvPicPr/></pic:nvPicPr>` +
      `<pic:blipFill><a:blip r:embed="${linkOf(file)}">${this.grey ? '<a:grayscl/>' : ''}</a:blip><a:stretch><a:fillRect/></a:stretch></pic:blipFill>` +
      `<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>` +
      '</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>'
    );
  }

  card(card: TableCard, width: number, alt = tableCardTitle(card)): string {
    return this.image(this.pictures.card(card), width, alt);
  }

  /** As large as it may be on a page, with its caption. */
  figure(pieces: Picture[], caption: string, alt = caption): string {
    const images = pieces.map((picture, at) => {
      const width = Math.min(picture.width * PIXEL, this.room, this.room / picture.shape);
      const last = at === pieces.length - 1;
      return paragraph(this.image(picture, width, alt), {
        style: pieces.length > 1 ? 'Piece' : 'Figure',
        keepNext: last && !!caption,
      });
    });
    return images.join('') + (caption && line([words(caption)], { style: 'Caption' }));
  }

  /** Gives its mark, for the text. */
  footnote(runs: string): string {
    const id = this.footnotes.length + 1;
    const mark = (inner: string): string =>
      `<w:r><w:rPr><w:rStyle w:val="FootnoteReference"/></w:rPr>${inner}</w:r>`;
    const text = paragraph(mark('<w:footnoteRef/>') + runs, { style: 'FootnoteText' });
    this.footnotes.push(`<w:footnote w:id="${id}">${text}</w:footnote>`);
    return mark(`<w:footnoteReference w:id="${id}"/>`);
  }

  bookmark(anchor: string, runs: string): string {
    const id = ++this.ids;
    return `<w:bookmarkStart w:id="${id}" w:name="${anchor}"/>${runs}<w:bookmarkEnd w:id="${id}"/>`;
  }

  numbering(): string {
    const kinds = this.lists.map(
      (levels, at) => `<w:abstractNum w:abstractNumId="${at + 1}">${levels}</w:abstractNum>`,
    );
    const uses = this.lists.map(
      (_, at) => `<w:num w:numId="${at + 1}"><w:abstractNumId w:val="${at + 1}"/></w:num>`,
    );
    return kinds.join('') + uses.join('');
  }

  private block(block: Block, look: Look, depth: number): string {
    switch (block.type) {
      case 'paragraph':
        return line(block.content ?? [], look);
      case 'heading':
        return line(block.content ?? [], { style: `Heading${2 + block.attrs.level}` });
      case 'blockquote':
        return this.prose(block.content, { ...look, style: 'Quote' }, depth);
      case 'bulletList':
      case 'orderedList': {
        const level = Math.min(depth, DEEPEST_LIST);
        const start = block.type === 'orderedList' ? Math.max(0, block.attrs.start) : null;
        const digits = String((start ?? 0) + block.content.length - 1).length;
        const more = start === null ? 0 : Math.max(0, digits - 2) * DIGIT;
        const id = start === null ? BULLETS : this.lists.push(levelsOf('decimal', start, more, level));
        const style = 'ListParagraph';
        const items = block.content.map(
          ({ content }) =>
            this.prose(content.slice(0, 1), { style, list: { id, level } }, depth + 1) +
            this.prose(content.slice(1), { style, indent: indentAt(level) + more }, depth + 1),
        );
        return items.join('');
      }
      case 'picture':
        return this.figure(this.pictures.pieces(block.attrs.picture), shownCaption(block.attrs.alt));
      case 'divider':
        return line([words('* * *')], { style: 'Divider' });
      case 'table':
        return this.table(block.content) + GAP;
    }
  }

  private table(rows: TableRow[]): string {
    const columns = rows.reduce((most, row) => Math.max(most, row.content.length), 1);
    const lines = rows.map((row, at) => ({
      head: at === 0 && isHeaderRow(row),
      cells: row.content.map(({ type, content }) =>
        this.prose(content, { style: type === 'tableHeader' ? 'TableHead' : 'TableText' }),
      ),
    }));
    return table('Ruled', Array<number>(columns).fill(this.room / columns), lines);
  }
}

/** An id must begin with a letter. */
export const linkOf = (file: string): string => `p-${file}`;

const indentAt = (level: number): number => INDENT * (level + 2);

/** `more` is the room that long numbers need. */
function levelsOf(format: 'bullet' | 'decimal', start: number, more: number, deepest: number): string {
  const levels = Array.from({ length: deepest + 1 }, (_, level) => {
    const text = format === 'bullet' ? '•' : `%${level + 1}.`;
    return (
      `<w:lvl w:ilvl="${level}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>` +
      `<w:pPr><w:ind w:left="${indentAt(level) + more}" w:hanging="${INDENT + more}"/></w:pPr></w:lvl>`
    );
  });
  return levels.join('');
}
