import { AlignmentType, HeadingLevel, ImageRun, LevelFormat, Paragraph, TextRun } from 'docx';
import { Table, TableBorders, TableCell, TableLayoutType, TableRow, WidthType } from 'docx';
import type { INumberingOptions, IParagraphOptions } from 'docx';
import {
  inlineText,
  isHeaderRow,
  type Block,
  type Inline,
  type Prose,
  type TableRow as Row,
} from '@shared/prose';
import type { PictureCache, Picture } from '../picture-cache';
import { hasMark, printable, words } from '../wording';

const RIGHT_TO_LEFT = '\\p{Script=Arabic}\\p{Script=Hebrew}\\p{Script=Syriac}\\p{Script=Thaana}';
const STARTS_RIGHT = new RegExp(`^\\P{L}*[${RIGHT_TO_LEFT}]`, 'u');
const RIGHT_RUN = new RegExp(`([${RIGHT_TO_LEFT}](?:\\P{L}*[${RIGHT_TO_LEFT}])*)`, 'u');

/** In twentieths of a point. */
const INDENT = 400;
export const TWIPS_A_PIXEL = 15;
const DEEPEST_LIST = 8;

export function runsOf(inlines: Inline[]): TextRun[] {
  return inlines.flatMap((inline) => {
    if (inline.type === 'hardBreak') return new TextRun({ break: 1 });
    const look = {
      bold: hasMark(inline, 'bold') || undefined,
      italics: hasMark(inline, 'italic') || undefined,
      strike: hasMark(inline, 'strike') || undefined,
      style: inline.type === 'mention' ? 'Name' : undefined,
    };
    // Word orders a run by what it is told, and not by its letters.
    return printable(inlineText(inline))
      .split(RIGHT_RUN)
      .flatMap((text, index) =>
        text ? new TextRun({ text, ...look, rightToLeft: index % 2 === 1 || undefined }) : [],
      );
  });
}

export function line(inlines: Inline[], options: IParagraphOptions = {}): Paragraph {
  const bidirectional = STARTS_RIGHT.test(inlines.map(inlineText).join('')) || undefined;
  return new Paragraph({ children: runsOf(inlines), bidirectional, ...options });
}

/** `width` is in pixels. */
export function imageOf({ bytes, shape }: Picture, width: number, alt: string): ImageRun {
  const name = printable(alt) || 'A picture';
  return new ImageRun({
    type: 'jpg',
    data: bytes,
    transformation: { width, height: width * shape },
    altText: { name, description: name },
  });
}

/** Sets prose, and keeps the numberings that its lists need. */
export class ProseWriter {
  readonly numberings: INumberingOptions['config'][number][] = [];

  /** `room` is the width of the text, in pixels. */
  constructor(
    readonly pictures: PictureCache,
    readonly room: number,
  ) {}

  prose(prose: Prose, options: IParagraphOptions = {}, depth = 0): (Paragraph | Table)[] {
    return prose.flatMap((block) => this.block(block, options, depth));
  }

  private block(block: Block, options: IParagraphOptions, depth: number): (Paragraph | Table)[] {
    switch (block.type) {
      case 'paragraph':
        return [line(block.content ?? [], options)];
      case 'heading': {
        const heading = block.attrs.level === 1 ? HeadingLevel.HEADING_3 : HeadingLevel.HEADING_4;
        return [line(block.content ?? [], { heading })];
      }
      case 'blockquote':
        return this.prose(block.content, { ...options, style: 'Quote' }, depth);
      case 'bulletList':
      case 'orderedList': {
        const level = Math.min(depth, DEEPEST_LIST);
        const marker: IParagraphOptions =
          block.type === 'bulletList'
            ? { bullet: { level } }
            : { numbering: { reference: this.numberFrom(block.attrs.start, level), level } };
        return block.content.flatMap(({ content }) => [
          ...this.prose(content.slice(0, 1), marker, depth + 1),
          ...this.prose(content.slice(1), { indent: { left: 2 * INDENT * (level + 1) } }, depth + 1),
        ]);
      }
      case 'picture':
        return this.figure(block.attrs.picture, block.attrs.alt);
      case 'divider':
        return [line([words('* * *')], { style: 'Divider' })];
      case 'table':
        // Two tables with nothing between them would become one.
        return [this.table(block.content), new Paragraph({ style: 'Gap' })];
    }
  }

  private table(rows: Row[]): Table {
    const columns = rows.reduce((most, row) => Math.max(most, row.content.length), 1);
    const size = Math.floor((this.room * TWIPS_A_PIXEL) / columns);
    const rule = { style: 'single', size: 6, color: 'B8964A' } as const;
    const cellsOf = (row: Row): TableCell[] =>
      row.content.map(
        ({ type, content }) =>
          new TableCell({
            children: this.prose(content, { style: type === 'tableHeader' ? 'TableHead' : 'TableText' }),
            width: { size, type: WidthType.DXA },
            margins: { top: 50, bottom: 50, left: 120, right: 120 },
          }),
      );
    return new Table({
      layout: TableLayoutType.FIXED,
      width: { size: size * columns, type: WidthType.DXA },
      columnWidths: Array(columns).fill(size),
      borders: { ...TableBorders.NONE, top: rule, bottom: rule, insideHorizontal: { ...rule, size: 2 } },
      rows: rows.map(
        (row, at) =>
          new TableRow({ tableHeader: (at === 0 && isHeaderRow(row)) || undefined, children: cellsOf(row) }),
      ),
    });
  }

  private figure(name: string, alt: string): Paragraph[] {
    const pieces = this.pictures.pieces(name);
    const caption = alt ? [line([words(alt)], { style: 'Caption' })] : [];
    const images = pieces.map((picture, index) => {
      const width = Math.min(picture.width, this.room, this.room / picture.shape);
      const last = index === pieces.length - 1;
      return new Paragraph({
        children: [imageOf(picture, width, alt)],
        alignment: AlignmentType.CENTER,
        keepNext: last && Boolean(alt),
        spacing: last ? undefined : { after: 0 },
      });
    });
    return [...images, ...caption];
  }

  private numberFrom(start: number, upTo: number): string {
    const reference = `list${this.numberings.length}`;
    const levels = Array.from({ length: upTo + 1 }, (_, level) => ({
      level,
      start: Math.max(0, start),
      format: LevelFormat.DECIMAL,
      text: `%${level + 1}.`,
      style: { paragraph: { indent: { left: 2 * INDENT * (level + 1), hanging: INDENT } } },
    }));
    this.numberings.push({ reference, levels });
    return reference;
  }
}
