import { tableCardTitle } from '@shared/captions';
import { asText } from '@shared/prose';
import type { Book, Sheet } from '../book';
import { linesOf } from '../wording';
import { PART_NAMES } from '../reading/wording';
import { namedMark } from './chapters';
import type { Images } from './images';
import type { Part } from './input';
import { breakable, line, typedBlocks } from './prose';

/** More boxes than this are no help to a pencil. */
const LONGEST_TRACK = 24;
/** With more lines than this, a sheet is set closer, so that a whole starting character fits a page. */
const ROOMY_LINES = 28;
/** Fewer names than this would leave a second column empty. */
const LONG_INDEX = 36;

export interface SetSheet {
  player: boolean;
}

export function castPart({ cast }: Book, images: Images): Part[] {
  const people = cast.map(({ anchor, name, about, description, picture, card }) => ({
    anchor,
    name: line(name),
    facts: breakable(about),
    notes: typedBlocks(description, images),
    picture: images.picture(picture, name) ?? (card && images.card(card)),
    long: description.length > 3 || asText(description).length > 600,
  }));
  const part = { kind: 'cast', anchor: 'cast', title: PART_NAMES.cast, people } as const;
  return people.length > 0 ? [part] : [];
}

type Sections = Sheet['sections'];

const rowDepth = ({ detail = '' }: Sections[number]['rows'][number]): number =>
  1 + Math.ceil(detail.length / 48) * 0.85;
const depthOf = (sections: Sections): number =>
  sections.reduce((sum, { rows }) => rows.reduce((more, row) => more + rowDepth(row), sum + 2), 0);

/** Typst does not balance columns, so the rows are shared out here, in order. A short section stays whole. */
function inColumns(sections: Sections): Sections[] {
  const [left, right]: [Sections, Sections] = [[], []];
  let room = depthOf(sections) / 2;
  for (const section of sections) {
    const { heading, rows } = section;
    let fits = 0;
    for (let used = 2; fits < rows.length && used < room; fits++)
      used += rowDepth(rows[fits] ?? { name: '' });
    if (fits < 2 && left.length > 0) right.push(section);
    else if (rows.length - fits < 3) left.push(section);
    else {
      left.push({ heading, rows: rows.slice(0, fits) });
      right.push({ heading: `${heading}, continued`, rows: rows.slice(fits) });
    }
    room = right.length > 0 ? 0 : room - depthOf([section]);
  }
  return [left, right];
}

/** A sheet with nothing on it but a name is left out of a book. */
export function sheetsOf({ sheets, detail }: Book, images: Images): SetSheet[] {
  return sheets
    .filter(
      ({ scores, sections, notes }) =>
        detail === 'sheets' || scores.some(({ value }) => value) || sections.length + notes.length > 0,
    )
    .map(({ anchor, name, about, portrait, player, scores, sections, notes }) => {
      const depth = depthOf(sections);
      return {
        anchor,
        name: line(name),
        about: line(about),
        player,
        portrait: images.picture(portrait, name),
        long:
          depth + notes.reduce((sum, { text }) => sum + linesOf(text).length + text.length / 70, 0) >
          ROOMY_LINES,
        scores: scores.map(({ label, value, detail, card, track }) => ({
          label,
          value,
          detail: [detail, card && tableCardTitle(card)].filter(Boolean).join('\n'),
          card: card ? images.card(card) : null,
          track: track && track.of > 0 && track.of <= LONGEST_TRACK ? track : null,
        })),
        columns: inColumns(sections).map((column) =>
          column.map(({ heading, rows }) => ({
            heading,
            rows: rows.map(({ name, value = '', detail = '' }) => ({
              name: line(name),
              value,
              detail: line(detail),
            })),
          })),
        ),
        notes: notes.map(({ label, text }) => ({ label, text: line(linesOf(text).join('\n')) })),
      };
    });
}

export function sheetsPart(book: Book, images: Images): Part[] {
  const part = {
    kind: 'sheets',
    anchor: 'sheets',
    title: 'Character sheets',
    sheets: sheetsOf(book, images),
  } as const;
  return part.sheets.length > 0 ? [part] : [];
}

/** Of those whom this volume names. Outside the `book` detail it also holds what was written about each. */
export function indexPart(book: Book, marks: Set<string>, last: boolean, images: Images): Part[] {
  const tells = book.detail !== 'book';
  const indexed = new Set(book.index.map(({ id }) => id));
  const unnamed = [...book.subjects.values()].filter(({ id }) => tells && last && !indexed.has(id));
  const entries = [
    ...book.index.filter(({ id }) => marks.has(namedMark(id))),
    ...(book.detail === 'story' ? [] : unnamed).map(({ id, name }) => ({
      id,
      heading: name,
      letter: 'Not in the story',
      aliases: [],
      see: undefined,
    })),
  ];
  const groups = new Map<string, object[]>();
  for (const { id, heading, letter, aliases, see } of entries) {
    const subject = tells && !see ? book.subjects.get(id) : undefined;
    const group = groups.get(letter) ?? [];
    groups.set(letter, group);
    group.push({
      anchor: namedMark(id),
      name: line(heading),
      facts: line(subject?.facts ?? (aliases.length > 0 ? `(${aliases.join(', ')})` : '')),
      see: see ? line(see) : null,
      notes: typedBlocks(subject?.notes ?? [], images),
    });
  }
  const part = {
    kind: 'index',
    anchor: 'index',
    title: 'Index of names',
    long: entries.length + groups.size >= LONG_INDEX,
    groups: [...groups].map(([heading, entries]) => ({ heading, entries })),
  } as const;
  return entries.length > 0 ? [part] : [];
}
