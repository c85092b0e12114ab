import { DESIGNS, type Design, type Edition } from '@shared/edition';
import { PAPERS, type Detail, type Paper } from '@shared/exports';

export const POINTS_PER_MM = 72 / 25.4;

/** In points. From the binding outwards come `inner`, `text`, `gap` and `note`. `depth` is the text's height. */
export type Geometry = Record<
  | 'width'
  | 'height'
  | 'inner'
  | 'text'
  | 'gap'
  | 'note'
  | 'top'
  | 'depth'
  | 'type'
  | 'line'
  | 'note-type'
  | 'card',
  number
>;

interface Look extends Record<'ink' | 'soft' | 'accent' | 'gold' | 'cloth' | 'foil', string> {
  grey: boolean;
  /** Headings are centred, or else flush with the text. */
  centred: boolean;
  /** Titles are in italics, and not in capitals. */
  italic: boolean;
  /** How many lines deep a drop capital is. */
  initial: number;
}

/** What `design.typ` reads. */
export interface Setup {
  title: string;
  author: string;
  page: Geometry;
  look: Look;
}

type Measures = Pick<
  Geometry,
  'inner' | 'text' | 'gap' | 'note' | 'top' | 'type' | 'line' | 'note-type' | 'card'
>;

const LARGE = { gap: 16, note: 108, type: 12.5, line: 17, 'note-type': 9.5, card: 46 };
/** Three quarters of an inch at the binding is what printers ask of a book of 700 pages. */
const MEASURES: Record<Paper, Measures> = {
  '6x9': { inner: 54, text: 259, gap: 11, note: 79, top: 58, type: 11, line: 14.6, 'note-type': 8, card: 36 },
  a5: { inner: 54, text: 250, gap: 10, note: 77, top: 54, type: 10.5, line: 14, 'note-type': 7.8, card: 34 },
  a4: { ...LARGE, inner: 78, text: 345, top: 80 },
  letter: { ...LARGE, inner: 84, text: 352, top: 74 },
};

const STYLES: Record<Design, Omit<Look, 'accent' | 'gold' | 'cloth' | 'grey'>> = {
  classic: { ink: '#000000', soft: '#564b40', foil: '#e2c684', centred: true, italic: false, initial: 3 },
  midnight: { ink: '#000000', soft: '#454d60', foil: '#dde3f0', centred: false, italic: true, initial: 3 },
  plain: { ink: '#000000', soft: '#333333', foil: '#ffffff', centred: true, italic: false, initial: 2 },
};

export function geometryOf(paper: Paper, detail: Detail): Geometry {
  const measures = MEASURES[paper];
  const [width, height] = [PAPERS[paper].width * POINTS_PER_MM, PAPERS[paper].height * POINTS_PER_MM];
  const { inner, top, line, type } = measures;
  // A whole number of lines, so that facing pages end level.
  const depth = Math.floor((height - top * 2.2 - type) / line) * line + type + 0.1;
  const page = { ...measures, width, height, depth };
  if (detail === 'book') return page;
  if (detail === 'sheets') {
    const side = inner * 0.65;
    return {
      ...page,
      inner: side,
      text: width - 2 * side,
      gap: 0,
      note: 0,
      top: top * 0.85,
      depth: height - top * 1.85,
    };
  }
  const binding = inner * (paper === 'a4' || paper === 'letter' ? 1.3 : 1.1);
  return { ...page, inner: binding, text: width - binding * 1.9, gap: 0, note: 0 };
}

export function setupOf(
  { title, author, design }: Pick<Edition, 'title' | 'author' | 'design'>,
  page: Geometry,
): Setup {
  const { accent, ornament, cover, grey } = DESIGNS[design];
  return { title, author, page, look: { ...STYLES[design], accent, gold: ornament, cloth: cover, grey } };
}
