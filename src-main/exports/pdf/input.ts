// The book as the templates read it. These types are the only description of that JSON.

type Style = 'bold' | 'italic' | 'strike' | 'soft' | 'verdict' | 'whole';

/** A newline in a run breaks the line. */
export type Run = string | { text: string; styles: Style[] };

export interface Image {
  file: string;
  alt: string;
  /** Its height over its width, which is in pixels. */
  shape: number;
  width: number;
  card: boolean;
}

export interface Face {
  value: number;
  colour: string;
  pips: boolean;
  aside: boolean;
  /** Without colour, this tells one kind of die from another. */
  hollow: boolean;
}

/** Names for the place where it begins, by which the index and the margin find it. */
interface Marked {
  marks?: string[];
}

export interface Note extends Marked {
  title: Run[];
  lines: Run[][];
  cards: Image[];
  dice: Face[];
}

export interface Initial {
  /** An opening quote, which stands small before it. */
  before: string;
  letter: string;
  /** The rest of the paragraph, each word with the space after it. */
  words: Run[][];
}

export type Block = Marked &
  (
    | { kind: 'paragraph'; runs: Run[]; rtl?: true; initial?: Initial }
    | { kind: 'heading'; level: number; runs: Run[] }
    | { kind: 'quote'; deep: boolean; blocks: Block[] }
    | { kind: 'list'; start: number | null; nested: boolean; items: Block[][] }
    | { kind: 'picture'; picture: Image; caption: string }
    | { kind: 'divider' }
    | { kind: 'table'; header: boolean; rows: Block[][][]; shares: number[] }
  );

export interface Laid extends Marked {
  title: Run[];
  /** The cards at each point of a compass, clockwise from the top. */
  points: Image[][] | null;
  cards: Image[];
  lines: Run[][];
  /** It may not fit on one page, so it is allowed to break. */
  long: boolean;
}

export type Piece =
  | Block
  | (Marked & { kind: 'scene'; anchor: string; label: string; title: string; standfirst: string })
  | (Marked & { kind: 'stretch'; notes: Note[] })
  | (Laid & { kind: 'spread'; floats: boolean })
  | (Laid & { kind: 'result'; dice: Face[][] });

/** A piece with the notes that stand beside it. */
export type Annotated = Piece & { beside?: Note[] };

export interface Chapter {
  anchor: string;
  label: string;
  title: string;
  /** Its number in the contents. */
  number: string;
  bookmark: string;
  pieces: Annotated[];
}

/** What follows the story. Each kind has its own further fields, which `back.typ` and `sheets.typ` read. */
export interface Part {
  kind: 'cast' | 'plates' | 'sheets' | 'index';
  anchor: string;
  title: string;
}

export interface Front {
  title: string;
  subtitle: string;
  author: string;
  volume: string;
  dates: string;
  dedication: string;
  colophon: string[];
  cover: Image | null;
  /** The cover is the first page. */
  covered: boolean;
  /** The credits have a page. */
  leaves: boolean;
  contents: { anchor: string; number: string; name: string; under: boolean }[];
}
