import type { Book } from '../book';
import type { Picture } from '../picture-cache';
import type { Figure, Note, Piece, ReadingChapter } from '../reading/model';
import { indexByChapter, indexLead, noteLine, PART_NAMES, positionText } from '../reading/wording';
import { aside, words } from '../wording';
import type { ProseWriter } from './prose';
import { compassXml, diceRuns } from './result';
import { line, linkTo, paragraph, run, runsOf } from './xml';

// The `book` detail, in which a note is a footnote.

/** Widths, in twentieths of a point. */
const NOTE_CARD = 300;
const SPREAD_CARD = 860;
const PORTRAIT = 1300;

export function heading(level: 1 | 2, anchor: string, name: string, writer: ProseWriter): string {
  return paragraph(writer.bookmark(anchor, runsOf([words(name)])), { style: `Heading${level}` });
}

export function chapterXml({ anchor, label, title, pieces }: ReadingChapter, writer: ProseWriter): string {
  const name = title
    ? runsOf([words(label)], 'ChapterLabel') + runsOf([{ type: 'hardBreak' }, words(title)])
    : run(label);
  const story = pieces.map((piece, at) => pieceXml(piece, pieces[at - 1], writer));
  return paragraph(writer.bookmark(anchor, name), { style: 'Heading1' }) + story.join('');
}

function pieceXml(piece: Piece, before: Piece | undefined, writer: ProseWriter): string {
  switch (piece.type) {
    case 'text': {
      if (piece.block.type !== 'paragraph') return writer.prose([piece.block]);
      const follows = before?.type === 'text' && before.block.type === 'paragraph';
      const marks = piece.notes.map((note) => writer.footnote(run(' ') + noteRuns(note, writer)));
      const comma = run(',', '<w:rStyle w:val="FootnoteReference"/>');
      return line(
        piece.block.content ?? [],
        { style: follows ? 'BodyText' : 'FirstParagraph' },
        marks.join(comma),
      );
    }
    case 'stretch':
      return piece.notes.map((note) => paragraph(noteRuns(note, writer), { style: 'Play' })).join('');
    case 'figure':
      return figureXml(piece, writer);
    case 'scene': {
      const name = piece.title && heading(2, piece.anchor, piece.title, writer);
      const date = piece.date && line([words(piece.date)], { style: 'Date' });
      return name + date || line([words('* * *')], { style: 'Divider' });
    }
  }
}

function noteRuns(note: Note, writer: ProseWriter): string {
  const cards = note.cards.map((card) => writer.card(card, NOTE_CARD) + run(' '));
  const verdict = note.verdict && run(' ') + runsOf([words(note.verdict)], 'Verdict');
  const dice = note.dice.length > 0 ? run(' ') + diceRuns(note.dice, 28) : '';
  return cards.join('') + runsOf(noteLine({ ...note, verdict: '' }, true)) + verdict + dice;
}

function figureXml({ caption, compass, cards }: Figure, writer: ProseWriter): string {
  const wheel = compass
    ? compassXml(
        (element) => writer.card(compass[element].card, SPREAD_CARD, positionText(compass[element])),
        'Figure',
      )
    : '';
  const row = cards.map((each) => writer.card(each.card, SPREAD_CARD, positionText(each))).join(run('  '));
  return (
    wheel +
    (row && paragraph(row, { style: 'Figure', keepNext: true })) +
    line([words(caption)], { style: 'Caption' })
  );
}

export function castXml({ cast }: Book, writer: ProseWriter): string {
  const members = cast.map(({ name, about, description, picture, card }) => {
    const portrait = (picture && writer.pictures.picture(picture)) || (card && writer.pictures.card(card));
    const face = portrait && writer.image(portrait, Math.min(PORTRAIT, PORTRAIT / portrait.shape), name);
    return (
      line([words(name)], { style: 'Heading3' }) +
      (face ? paragraph(face, { style: 'FirstParagraph', keepNext: true }) : '') +
      writer.prose([...aside(about), ...description], { style: 'FirstParagraph' })
    );
  });
  return members.length > 0 ? heading(1, 'cast', PART_NAMES.cast, writer) + members.join('') : '';
}

export function platesXml({ plates }: Book, drawn: Map<string, Picture>, writer: ProseWriter): string {
  const figures = plates.map(({ anchor, title, kind }, at) => {
    const part = kind === 'map' ? 'plates' : 'web';
    const opening = kind === plates[at - 1]?.kind ? '' : heading(1, part, PART_NAMES[part], writer);
    return opening + writer.figure([drawn.get(anchor) as Picture], kind === 'map' ? title : '', title);
  });
  return figures.join('');
}

export function nameIndexXml(book: Book, writer: ProseWriter): string {
  const lines = indexByChapter(book).map((entry, at, all) => {
    const places = entry.chapters.map(({ chapter }) => linkTo(chapter.anchor, run(String(chapter.number))));
    const letter =
      entry.letter === all[at - 1]?.letter ? '' : line([words(entry.letter)], { style: 'IndexHeading' });
    return letter + line(indexLead(entry), { style: 'Index1' }, places.join(run(', ')));
  });
  return lines.length > 0 ? heading(1, 'index', PART_NAMES.index, writer) + lines.join('') : '';
}
