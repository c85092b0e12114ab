import { editionOf, keptEdition, type Edition } from '@shared/edition';
import type { Detail, ExportChoices } from '@shared/exports';
import { GAMES } from '@shared/games';
import type { Entry, ShownResult } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { Art } from '@shared/own-cards';
import { isBlank, type Prose } from '@shared/prose';
import { WHOLE_CAMPAIGN } from '@shared/seats';
import { subjectsIn } from '@shared/subjects';
import { worldView } from '../engine/campaign/world/view';
import { gatherSheets, gatherSubjects } from './reading/bands';
import { placesIn, type CastMember, type IndexEntry, type ReadingChapter } from './reading/model';
import { castOf, nameFinder, nameIndexOf } from './reading/name-index';
import { mapPlates, webPlate, type Plate } from './reading/plates';
import { readingOf } from './reading/reading';
import { typeset } from './reading/typography';
import type { PrintedSheet } from '../engine/campaign/printed-sheet';
import { rangeIn } from './range';
import { isWithheld } from '../engine/campaign/world/private-sheets';
import { markedSecret, secretNotesOn, sourceOf, type Exportable, type Source } from './source';
import { subjectsOf, type Subject } from './subjects';
import { narrationProse } from './wording';

/** An anchor names a place in the book that a link can lead to. */
export interface Passage {
  anchor: string;
  entry?: string;
  secret?: true;
  result?: ShownResult;
  body: Prose;
}

export interface Chapter {
  anchor: string;
  /** Counted through the whole campaign, where `scene` starts again with each session. */
  number: number;
  session: number;
  scene: number;
  opensSession: boolean;
  sessionName: string;
  title: string;
  date: string;
  summary: string;
  passages: Passage[];
}

export type Sheet = Omit<PrintedSheet, 'notes'> & { anchor: string; notes: ShownResult['notes'] };

/** A journal as every export sees it. */
export interface Book {
  title: string;
  subtitle: string;
  /** Its title and subtitle are the book's. */
  edition: Edition;
  game: string;
  detail: Detail;
  begunAt: number;
  playedAt: number;
  art: Art;
  /** The scenes, entry by entry. In the `book` detail, set `reading` in their place. */
  chapters: Chapter[];
  /** These three are empty in any detail but `book`. */
  reading: ReadingChapter[];
  cast: CastMember[];
  plates: Plate[];
  /** Its places are in `reading`, or in another detail they are passages. */
  index: IndexEntry[];
  sheets: Sheet[];
  /** The characters and topics, by id, in alphabetical order. */
  subjects: Map<string, Subject>;
  /** Only the opening was asked for, and there is more. */
  cutShort: boolean;
}

/** With `most`, only that many entries are read, so that a preview costs the same however long the journal is. */
export function makeBook(history: Exportable, choices: ExportChoices, seat: string, most = Infinity): Book {
  const { detail, from, to } = choices;
  const source = sourceOf(history, choices.secrets ? seat : null);
  const { chapters, cutShort } =
    detail === 'sheets' ? { chapters: [], cutShort: false } : chaptersOf(source, choices, most);
  const game = GAMES[history.header.game].name;
  const edition = editionOf(
    { ...keptEdition((key) => source.journal.storedAt(key)), ...choices.edition },
    {
      title: history.name,
      subtitle: detail === 'sheets' ? `Character sheets for ${game}` : `A journal of ${game}`,
    },
  );
  const isBook = isReading(choices);
  if (isBook)
    for (const part of ['title', 'subtitle', 'author', 'dedication'] as const)
      edition[part] = typeset(edition[part]);
  const everyone = detail === 'everything' && !from && !to;
  const { subjects, reading, cast, firsts } = isBook
    ? asRead(source, chapters, choices)
    : { subjects: subjectsOf(source, chapters, everyone), reading: [], cast: [], firsts: null };
  const players = sourceOf(history, null);
  const hasSheets = detail === 'sheets' || detail === 'everything' || (isBook && edition.sheets);
  const sheets = hasSheets ? sheetsOf(source) : [];
  const wanted = sheets.filter(({ id }) =>
    detail === 'sheets' ? id === (choices.character ?? id) : subjects.has(firsts?.get(id) ?? id),
  );
  if (detail === 'sheets' && wanted.length === 0)
    refuse('no-sheets', 'There is no character sheet to export. Create a character on the World page first.');
  return {
    title: edition.title,
    subtitle: edition.subtitle,
    edition,
    game,
    detail,
    begunAt: history.header.at,
    playedAt: source.playedAt,
    art: history.timeline.state.art,
    chapters,
    reading,
    cast: edition.cast ? cast : [],
    plates: [
      ...(isBook && edition.maps ? mapPlates(players) : []),
      ...(isBook && edition.web ? webPlate(players) : []),
    ],
    index: detail === 'story' ? [] : nameIndexOf(subjects.values()),
    sheets: firsts ? gatherSheets(wanted) : wanted,
    subjects,
    cutShort,
  };
}

/** Lonelog is a notation, with no room for notes or figures, so its `book` only leaves out the bookkeeping. */
function isReading({ detail, format }: ExportChoices): boolean {
  return detail === 'book' && format !== 'lonelog';
}

/** Here a subject's passages are the paragraphs and notes that name it. */
function asRead(
  source: Source,
  scenes: Chapter[],
  { from, format }: ExportChoices,
): Pick<Book, 'subjects' | 'reading' | 'cast'> & { firsts: Map<string, string> | null } {
  const known = subjectsIn(worldView(source.game, source.state, source.seat));
  const outline = source.journal.outline();
  const byScene = outline[0]?.session === outline.at(-1)?.session && !outline[0]?.sessionName;
  const firstNumber = (byScene ? from?.scene : from?.session) ?? 1;
  const reading = readingOf(scenes, {
    byScene,
    firstNumber,
    keepsLinks: format === 'vault',
    namesIn: nameFinder(source, known),
  });
  const all = subjectsOf(source, [], true);
  // A vault has a note for each of them, which its links lead to.
  const firsts = format === 'vault' ? null : gatherSubjects(all, reading);
  for (const { pieces } of reading)
    for (const { anchor, names } of pieces.flatMap(placesIn))
      for (const id of names) all.get(id)?.passages.push(anchor);
  const subjects = new Map([...all].filter(([, { passages }]) => passages.length > 0));
  return { subjects, reading, cast: castOf(subjects, known), firsts };
}

/** The scenes that are set entry by entry, which in the `book` detail is none. */
export function scenesOf({ detail, chapters }: Book): Chapter[] {
  return detail === 'book' ? [] : chapters;
}

/** "Session 2: Low water" */
export function sessionHeading({ session, sessionName }: Chapter): string {
  return `Session ${session}${sessionName && `: ${sessionName}`}`;
}

/** The line under a scene's heading: its date in the story, and its summary. */
export function standfirst({ date, summary }: Chapter): string {
  return [date, summary].filter(Boolean).join(' · ');
}

/** "Scene 2: The chapel" */
export function chapterName({ scene, title }: Chapter): string {
  return `Scene ${scene}${title && `: ${title}`}`;
}

/** "Session 1, Scene 2: The chapel" */
export function fullChapterName(chapter: Chapter): string {
  return `Session ${chapter.session}, ${chapterName(chapter)}`;
}

function chaptersOf(
  { journal }: Source,
  choices: ExportChoices,
  most: number,
): Pick<Book, 'chapters' | 'cutShort'> {
  const outline = journal.outline();
  const { first, last } = rangeIn(outline, choices);
  const start = outline[first]?.order ?? 0;
  const end = outline[last + 1]?.order ?? journal.length;
  const numbers = new Map(outline.map(({ entry }, index) => [entry, index + 1]));
  const all: Chapter[] = [];
  let order = start;
  let skipping = false;
  for (let kept = 0; order < end && kept < most; order++) {
    const entry = journal.entry(journal.idAt(order));
    if (entry?.kind === 'scene') skipping = !!entry.leftOut;
    if (skipping || entry?.leftOut) continue;
    if (entry?.kind === 'scene') all.push(beginChapter(entry, numbers.get(entry.id) ?? 0));
    else if (entry?.kind === 'result' && entry.result.kind === 'narration') {
      all
        .at(-1)
        ?.passages.push({ anchor: `e${order}`, body: [...narrationProse(entry.result), ...entry.body] });
      kept++;
    } else if (entry) {
      const result =
        entry.kind === 'result' && isWanted(entry.result, choices.detail) ? entry.result : undefined;
      if (!result && isBlank(entry.body)) continue;
      all.at(-1)?.passages.push({
        anchor: `e${order}`,
        entry: entry.id,
        secret: entry.secret,
        result,
        // A note says for itself that it is a secret.
        body:
          entry.secret && !(isReading(choices) && isBlank(entry.body))
            ? markedSecret(entry.body)
            : entry.body,
      });
      kept++;
    }
  }
  const notes = choices.to || order < end ? [] : secretNotesOn(journal, WHOLE_CAMPAIGN);
  if (notes.length > 0) all.at(-1)?.passages.push({ anchor: 'secret-notes', body: notes });
  const chapters = all.filter((each) => each.title || standfirst(each) || each.passages.length > 0);
  chapters.forEach((each, index) => (each.opensSession = each.session !== chapters[index - 1]?.session));
  return { chapters, cutShort: order < end };
}

function beginChapter(heading: Extract<Entry, { kind: 'scene' }>, number: number): Chapter {
  const { session, scene, text, sessionName = '', date = '', summary = '' } = heading;
  const title = text.replace(/\s+/g, ' ').trim();
  return {
    anchor: `scene${number}`,
    number,
    session,
    scene,
    opensSession: false,
    sessionName,
    title,
    date,
    summary,
    passages: [],
  };
}

function isWanted(result: ShownResult, detail: Detail): boolean {
  return detail === 'everything' || detail === 'book' || (detail === 'results' && result.kind !== 'change');
}

function sheetsOf({ game, state, seat, journal }: Source): Sheet[] {
  return game
    .sheets(state, seat)
    .filter(({ id }) => !isWithheld(state, seat, id))
    .sort((a, b) => Number(b.player) - Number(a.player))
    .map((sheet, index) => ({
      ...sheet,
      anchor: `sheet${index + 1}`,
      sections: sheet.sections.filter(({ rows }) => rows.length > 0),
      notes: sheet.notes
        .map(({ label, key }) => ({ label, text: journal.storedAt(key) }))
        .filter(({ text }) => text.trim()),
    }));
}
