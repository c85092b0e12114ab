import { tableCardTitle } from '@shared/captions';
import { ELEMENTS } from '@shared/cards';
import type { Inline } from '@shared/prose';
import type { Book } from '../book';
import { words } from '../wording';
import {
  placesIn,
  type Figure,
  type FigureCard,
  type IndexEntry,
  type Note,
  type ReadingChapter,
} from './model';

// What the formats without pages of their own say alike.

export const PART_NAMES = { cast: 'The cast', plates: 'Maps', web: 'The web', index: 'Index' } as const;

/** A title that is not a question or a sentence is given its full stop, where the facts follow on its line. */
export function asSentence(title: string): string {
  return /[.?!…。？！][”’]?$/.test(title) ? title : `${title}.`;
}

/** For a format that does not show the card, an action's is named. */
export function noteLine({ title, facts, verdict, cards }: Note, namesCards: boolean): Inline[] {
  const unnamed = namesCards ? cards.map(tableCardTitle).filter((name) => !facts.includes(name)) : [];
  const rest = [unnamed.length > 0 && `${unnamed.join('; ')}.`, facts].filter(Boolean).join(' ');
  return [
    words(asSentence(title), 'italic'),
    ...(rest ? [words(` ${rest}`)] : []),
    ...(verdict ? [words(' '), words(verdict, 'bold')] : []),
  ];
}

export function cardsIn({ compass, cards }: Figure): FigureCard[] {
  return [...(compass ? ELEMENTS.map((element) => compass[element]) : []), ...cards];
}

/** "Past: 5 of Cups, Day" */
export function positionText({ label, name }: FigureCard): string {
  return label ? `${label}: ${name}` : name;
}

interface ChapterIndexEntry extends IndexEntry {
  /** Each chapter that names it, and the first place in that. */
  chapters: { chapter: ReadingChapter; anchor: string }[];
}

/** With no page numbers, an index leads to chapters. */
export function indexByChapter({ index, reading }: Book): ChapterIndexEntry[] {
  const homes = new Map<string, ReadingChapter>();
  for (const chapter of reading)
    for (const { anchor } of chapter.pieces.flatMap(placesIn)) homes.set(anchor, chapter);
  return index.map((entry) => {
    const chapters: ChapterIndexEntry['chapters'] = [];
    for (const anchor of entry.places) {
      const chapter = homes.get(anchor);
      if (chapter && chapter !== chapters.at(-1)?.chapter) chapters.push({ chapter, anchor });
    }
    return { ...entry, chapters };
  });
}

/** All of an entry but its chapters' numbers. */
export function indexLead({ heading, aliases, see, chapters }: ChapterIndexEntry): Inline[] {
  if (see) return [words(`${heading}, `), words('see', 'italic'), words(` ${see}`)];
  const known = aliases.length > 0 ? ` (${aliases.join(', ')})` : '';
  return [words(`${heading}${known}: ${chapters.length > 1 ? 'chapters' : 'chapter'} `)];
}
