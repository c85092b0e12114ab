import { captionsOf } from '@shared/captions';
import { ELEMENTS } from '@shared/cards';
import { subjectsNamed, type ShownResult } from '@shared/journal';
import type { Inline } from '@shared/prose';
import { sessionHeading, standfirst, type Book, type Passage } from '../book';
import { chapterHeading, type Figure, type Note as Told, type Piece as Read } from '../reading/model';
import { typesetBlock } from '../reading/typography';
import { cardsIn, positionText } from '../reading/wording';
import { compassOf, diceCaption, inlinesOf, noteLines } from '../wording';
import type { Images } from './images';
import type { Annotated, Chapter, Note, Piece, Run } from './input';
import { blocksOf, breakable, initialOf, lengthOf, line, runsOf, typedBlocks } from './prose';

/** A margin holds about this many letters on a line. */
const NARROW = 19;
/** In letters of its chapter. Any earlier, a figure could rise above the title. Any later, it could be left alone. */
const FLOATING = { after: 400, before: 1_000 };

/** The mark of a place that names a subject. */
export const namedMark = (id: string): string => `named:${id}`;

export function chaptersOf(book: Book, images: Images): Chapter[] {
  const chapters = book.detail === 'book' ? asRead(book, images) : asPlayed(book, images);
  if (book.detail !== 'book' && book.detail !== 'story') return chapters;
  for (const { pieces } of chapters) {
    floatSpreads(pieces);
    if (book.detail === 'book') hangLastNotes(pieces);
    const first = pieces.find(({ kind }) => !['scene', 'spread', 'quote'].includes(kind));
    const initial = first?.kind === 'paragraph' && initialOf(first.runs);
    if (initial) first.initial = initial;
  }
  return chapters;
}

function floatSpreads(pieces: Piece[]): void {
  const lettersIn = (piece: Piece): number =>
    piece.kind === 'paragraph' ? Math.max(55, lengthOf(piece.runs)) : 110;
  const all = pieces.reduce((sum, piece) => sum + lettersIn(piece), 0);
  let before = 0;
  for (const piece of pieces) {
    if (piece.kind === 'spread')
      piece.floats = !piece.long && before > FLOATING.after && all - before > FLOATING.before;
    before += lettersIn(piece);
  }
}

/** Other formats hang notes only from paragraphs. Here a scene's last one or two can stand beside a list or a figure. */
function hangLastNotes(pieces: Annotated[]): void {
  for (let at = pieces.length - 1; at > 0; at--) {
    const [before, piece] = pieces.slice(at - 1, at + 1) as [Annotated, Annotated];
    const endsScene = (pieces[at + 1]?.kind ?? 'scene') === 'scene';
    const staysPut =
      before.kind === 'spread' ? !before.floats : ['list', 'quote', 'picture', 'table'].includes(before.kind);
    if (piece.kind !== 'stretch' || piece.notes.length > 2 || !endsScene || !staysPut) continue;
    before.beside = piece.notes;
    pieces.splice(at, 1);
  }
}

function asRead({ reading }: Book, images: Images): Chapter[] {
  return reading.map((chapter) => ({
    anchor: chapter.anchor,
    label: chapter.title && chapter.label,
    title: line(chapter.title || chapter.label),
    number: chapter.title && String(chapter.number),
    bookmark: chapterHeading(chapter),
    pieces: chapter.pieces.flatMap((piece) => readPiece(piece, images)),
  }));
}

function readPiece(piece: Read, images: Images): Annotated[] {
  if (piece.type === 'scene')
    return [
      { kind: 'scene', anchor: piece.anchor, label: '', title: line(piece.title), standfirst: piece.date },
    ];
  if (piece.type === 'figure') return [spreadOf(piece, images)];
  const notes = piece.notes.map((note) => noteOf(note, images));
  if (piece.type === 'stretch') return [{ kind: 'stretch', notes }];
  const [first, ...rest] = blocksOf(piece.block, images);
  if (!first) return notes.length > 0 ? [{ kind: 'stretch', notes }] : [];
  return [{ ...first, marks: piece.names.map(namedMark), beside: notes }, ...rest];
}

function noteOf({ title, facts, verdict, cards, dice, names }: Told, images: Images): Note {
  const said: Run[] = [breakable(facts, NARROW) + (facts && verdict && ' ')];
  if (verdict)
    said.push({ text: breakable(verdict, NARROW - 3), styles: [verdict.length > 22 ? 'bold' : 'verdict'] });
  return {
    marks: names.map(namedMark),
    title: [breakable(title, NARROW)],
    lines: facts || verdict ? [said] : [],
    cards: cards.map((card) => images.card(card)),
    dice: images.faces(dice).slice(0, 15),
  };
}

function spreadOf(figure: Figure, images: Images): Piece {
  const { caption, compass, cards, names } = figure;
  const key = cardsIn(figure).map((card) => positionText(card).replaceAll(' ', '\u00a0'));
  return {
    kind: 'spread',
    marks: names.map(namedMark),
    title: [breakable(caption)],
    points: compass && ELEMENTS.map((element) => [images.card(compass[element].card)]),
    cards: cards.map(({ card }) => images.card(card)),
    lines: [[key.map((each) => (each.length > 48 ? each.replaceAll('\u00a0', ' ') : each)).join('. ')]],
    long: cards.length > 14,
    floats: false,
  };
}

/** A session is a chapter, and every scene has its number. */
function asPlayed(book: Book, images: Images): Chapter[] {
  const chapters: Chapter[] = [];
  for (const each of book.chapters) {
    const { anchor, session, sessionName, scene, title } = each;
    if (each.opensSession) {
      const name = `Session ${session}`;
      chapters.push({
        anchor: `session${session}`,
        label: sessionName && name,
        title: line(sessionName || name),
        number: sessionName && String(session),
        bookmark: sessionHeading(each),
        pieces: [],
      });
    }
    const pieces = chapters.at(-1)?.pieces ?? [];
    const name = `Scene ${scene}`;
    pieces.push({
      kind: 'scene',
      anchor,
      label: title && name,
      title: line(title || name),
      standfirst: line(standfirst(each)),
    });
    for (const passage of each.passages) pieces.push(...passageOf(passage, images));
  }
  return chapters;
}

function passageOf({ result, body }: Passage, images: Images): Piece[] {
  const told = body.flatMap((block) =>
    typedBlocks([block], images).map((set) => ({ ...set, marks: subjectsNamed([block]).map(namedMark) })),
  );
  return result ? [resultOf(result, images), ...told] : told;
}

function setRuns(content: Inline[]): Run[] {
  const set = typesetBlock({ type: 'paragraph', content });
  return runsOf(set.type === 'paragraph' ? set.content : []);
}

function resultOf(result: ShownResult, images: Images): Piece {
  const compass = compassOf(result);
  const cards = compass?.others ?? result.cards;
  const title = setRuns(inlinesOf(result.title));
  const lines: Run[][] = [
    ...captionsOf(result).map(({ label, name, keywords }): Run[] => [
      line(label ? `${label}: ${name}` : name),
      { text: keywords && `  ${line(keywords)}`, styles: ['italic', 'soft'] },
    ]),
    ...result.dice.map((dice): Run[] => [{ text: line(diceCaption(dice)), styles: ['soft'] }]),
    ...result.lines.map(({ text }) => setRuns(inlinesOf(text))),
    ...noteLines(result.notes).map(setRuns),
  ];
  const depth = [title, ...lines].reduce((sum, runs) => sum + Math.ceil(lengthOf(runs) / 55), 0);
  return {
    kind: 'result',
    marks: subjectsNamed([], result).map(namedMark),
    title: ['', ...title],
    points: compass && ELEMENTS.map((element) => compass.points[element].map((card) => images.card(card))),
    cards: cards.map((card) => images.card(card)),
    dice: result.dice.map(({ dice }) => images.faces(dice)),
    lines: lines.filter((runs) => lengthOf(runs) > 0),
    long: depth + cards.length + result.dice.length * 2 > 16,
  };
}
