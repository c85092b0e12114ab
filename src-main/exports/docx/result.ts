import { AlignmentType, Paragraph, Table, TableBorders, TableCell, TableRow, TextRun } from 'docx';
import { TableLayoutType, VerticalAlignTable, WidthType } from 'docx';
import { captionsOf, tableCardTitle } from '@shared/captions';
import { DIE_COLOURS, type Die } from '@shared/dice';
import type { ResultCard, ShownResult } from '@shared/journal';
import { captionLine, compassOf, diceCaption, inlinesOf, noteLines, words } from '../wording';
import { imageOf, line, TWIPS_A_PIXEL, type ProseWriter } from './prose';

/** In pixels. */
const CARD = 60;
const GAP = 14;
const FIRST_FACE = 0x2680;

/** A result with cards or dice is one row of a table, which Word never splits across pages. */
export function resultBlocks(result: ShownResult, writer: ProseWriter): (Paragraph | Table)[] {
  const { cards, dice } = result;
  const slight = result.kind === 'change' && cards.length + dice.length === 0;
  const style = { style: slight ? 'Change' : 'Result' };
  const title = line(inlinesOf(result.title, slight ? 'italic' : 'bold'), style);
  const lines = [
    ...captionsOf(result).map((caption) => line(captionLine(caption), style)),
    ...dice.flatMap((each) => [
      new Paragraph({ ...style, children: each.dice.flatMap((die) => [dieRun(die), new TextRun('  ')]) }),
      line([words(diceCaption(each))], style),
    ]),
    ...result.lines.map(({ text }) => line(inlinesOf(text), style)),
  ];
  const notes = noteLines(result.notes).map((note) => line(note));
  if (slight) return [title, ...lines, ...notes];

  const images = (some: ResultCard[], width = CARD): Paragraph => cardsParagraph(some, writer, width);
  const compass = compassOf(result);
  const { room } = writer;
  const beside = (width: number, left: Paragraph[]): Table =>
    box([width, room - width], [left, [title, ...lines]]);
  let table = box([room], [[title, ...(cards.length > 0 ? [images(cards)] : []), ...lines]]);
  if (compass) {
    const { fire, earth, water, air } = compass.points;
    const small = CARD * 0.8;
    const across = cardsParagraph([...air, null, ...earth], writer, small);
    const below = compass.others.length > 0 ? [images(compass.others, small)] : [];
    table = beside(room / 2, [images(fire, small), across, images(water, small), ...below]);
  } else if (cards.length === 1 || cards.length === 2) {
    table = beside(cards.length * (CARD + GAP) + GAP, [images(cards)]);
  }
  // Two tables with nothing between them would become one.
  return [table, new Paragraph({ style: 'Gap' }), ...notes];
}

/** A null leaves the room of a card empty. */
function cardsParagraph(cards: (ResultCard | null)[], { pictures }: ProseWriter, width: number): Paragraph {
  const children = cards.flatMap((card, index) => [
    ...(index > 0 ? [new TextRun(' ')] : []),
    card
      ? imageOf(pictures.card(card), width, tableCardTitle(card))
      : new TextRun({ text: '\u2003✦\u2003', color: 'B8964A', size: 28 }),
  ]);
  return new Paragraph({ style: 'Result', alignment: AlignmentType.CENTER, children });
}

function dieRun({ colour, faces, setAside }: Die): TextRun {
  const shown = faces.map((face) =>
    colour === 'decadence' ? `⟨${face}⟩` : String.fromCodePoint(FIRST_FACE + face - 1),
  );
  return new TextRun({
    text: shown.join(''),
    font: 'Segoe UI Symbol',
    size: colour === 'decadence' ? 32 : 52,
    color: DIE_COLOURS[colour].slice(1),
    strike: setAside || undefined,
  });
}

function box(pixels: number[], columns: Paragraph[][]): Table {
  const widths = pixels.map((width) => Math.round(width * TWIPS_A_PIXEL));
  const rule = { style: 'single', size: 6, color: 'B8964A' } as const;
  const cells = columns.map(
    (children, index) =>
      new TableCell({
        children,
        width: { size: widths[index] ?? 0, type: WidthType.DXA },
        verticalAlign: VerticalAlignTable.CENTER,
        shading: { type: 'clear', fill: 'F8F2E3' },
        margins: { top: 100, bottom: 100, left: 120, right: 120 },
      }),
  );
  return new Table({
    layout: TableLayoutType.FIXED,
    width: { size: widths.reduce((sum, width) => sum + width), type: WidthType.DXA },
    columnWidths: widths,
    borders: { ...TableBorders.NONE, top: rule, bottom: rule },
    rows: [new TableRow({ cantSplit: true, children: cells })],
  });
}
