import { captionsOf } from '@shared/captions';
import type { Element } from '@shared/cards';
import { DIE_COLOURS, type Die } from '@shared/dice';
import type { ResultCard, ShownResult } from '@shared/journal';
import { captionLine, compassOf, diceCaption, inlinesOf, noteLines, words } from '../wording';
import type { ProseWriter } from './prose';
import { GAP, line, paragraph, run, table } from './xml';

/** In twentieths of a point. */
const CARD = 900;
const BETWEEN = 210;
const FIRST_FACE = 0x2680;

/** A result with cards or dice is one row of a table, which Word never splits across pages. */
export function resultXml(result: ShownResult, writer: ProseWriter): string {
  const { cards, dice } = result;
  const slight = result.kind === 'change' && cards.length + dice.length === 0;
  const look = { style: slight ? 'Change' : 'Result' };
  const title = line(inlinesOf(result.title, slight ? 'italic' : 'bold'), look);
  const lines = [
    ...captionsOf(result).map((caption) => line(captionLine(caption), look)),
    ...dice.map((each) => paragraph(diceRuns(each.dice, 52), look) + line([words(diceCaption(each))], look)),
    ...result.lines.map(({ text }) => line(inlinesOf(text), look)),
  ].join('');
  const notes = noteLines(result.notes).map((note) => line(note, { style: 'BodyText' }));
  if (slight) return title + lines + notes.join('');

  const runs = (some: ResultCard[], width: number): string =>
    some.map((card) => writer.card(card, width)).join(run(' '));
  const row = (some: ResultCard[], width = CARD): string =>
    some.length > 0 ? paragraph(runs(some, width), { style: 'Cards' }) : '';
  const compass = compassOf(result);
  const box = (widths: number[], cells: string[]): string =>
    table('Boxed', widths, [{ cells, whole: true }]) + GAP + notes.join('');
  const beside = (width: number, left: string): string =>
    box([width, writer.room - width], [left, title + lines]);
  if (compass) {
    const small = CARD * 0.8;
    return beside(
      writer.room / 2,
      compassXml((element) => runs(compass.points[element], small)) + row(compass.others, small),
    );
  }
  if (cards.length === 1 || cards.length === 2)
    return beside(cards.length * (CARD + BETWEEN) + BETWEEN, row(cards));
  return box([writer.room], [title + row(cards) + lines]);
}

/** Three centred lines, which stay together. */
export function compassXml(point: (element: Element) => string, first = 'Cards'): string {
  const across = point('air') + run('\u2003\u2003\u2003\u2003') + point('earth');
  return [point('fire'), across, point('water')]
    .map((runs, at) => paragraph(runs, { style: at === 0 ? first : 'Cards', keepNext: true }))
    .join('');
}

/** `size` is in half points. */
export function diceRuns(dice: Die[], size: number): string {
  const runs = dice.map(({ colour, faces, setAside }) => {
    const numbered = colour === 'decadence';
    const shown = faces.map((face) => (numbered ? `⟨${face}⟩` : String.fromCodePoint(FIRST_FACE + face - 1)));
    return run(
      `${shown.join('')} `,
      `<w:rStyle w:val="Dice"/>${setAside ? '<w:strike/>' : ''}<w:color w:val="${DIE_COLOURS[colour].slice(1)}"/>` +
        `<w:sz w:val="${Math.round(numbered ? size * 0.6 : size)}"/>`,
    );
  });
  return runs.join('');
}
