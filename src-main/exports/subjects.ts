import { subjectsNamed } from '@shared/journal';
import { aboutKey, canBeSettled, KIND_NAMES, type Topic, type TopicKind } from '@shared/notebook';
import { asProse, type Prose } from '@shared/prose';
import { counted } from '@shared/words';
import type { Book, Chapter } from './book';
import { secretNotesOn, type Source } from './source';

/** A character or a topic, and where the book names it. */
export interface Subject {
  id: string;
  anchor: string;
  name: string;
  kind: TopicKind | 'character';
  player: boolean;
  /** "Thread, open, 2 of 6" */
  facts: string;
  picture?: string | null;
  notes: Prose;
  passages: string[];
  chapters: Chapter[];
}

export const GROUP_NAMES: Record<Subject['kind'], string> = {
  character: 'Cast',
  place: 'Places',
  item: 'Items',
  faction: 'Factions',
  thread: 'Threads',
  goal: 'Goals',
  clock: 'Clocks',
  feature: 'Story features',
};

const ALPHABET = new Intl.Collator('en-GB');

/** Those that the chapters name, or `everyone`. */
export function subjectsOf(
  { game, state, journal }: Source,
  chapters: Chapter[],
  everyone: boolean,
): Map<string, Subject> {
  const known = [
    ...game.cast(state.game).map(({ id, name, player, about, picture }) => {
      return { id, name, player, picture, kind: 'character' as const, facts: about ?? '' };
    }),
    ...state.notebook.topics.map((topic) => {
      return { id: topic.id, name: topic.name, player: false, kind: topic.kind, facts: factsOf(topic) };
    }),
  ].sort((a, b) => ALPHABET.compare(a.name, b.name));
  const subjects = new Map(
    known.map((each, index): [string, Subject] => {
      const notes = [...asProse(journal.storedAt(aboutKey(each.id))), ...secretNotesOn(journal, each.id)];
      return [each.id, { ...each, anchor: `name${index + 1}`, notes, passages: [], chapters: [] }];
    }),
  );
  for (const chapter of chapters) {
    for (const passage of chapter.passages) {
      for (const id of subjectsNamed(passage.body, passage.result)) {
        const subject = subjects.get(id);
        subject?.passages.push(passage.anchor);
        if (subject && subject.chapters.at(-1) !== chapter) subject.chapters.push(chapter);
      }
    }
  }
  return everyone ? subjects : new Map([...subjects].filter(([, { passages }]) => passages.length > 0));
}

export function grouped(subjects: Iterable<Subject>): { heading: string; subjects: Subject[] }[] {
  const all = [...subjects];
  return Object.entries(GROUP_NAMES)
    .map(([kind, heading]) => ({ heading, subjects: all.filter((subject) => subject.kind === kind) }))
    .filter((group) => group.subjects.length > 0);
}

/** A story alone has no index. */
export function indexOf(book: Book): ReturnType<typeof grouped> {
  return book.detail === 'story' ? [] : grouped(book.subjects.values());
}

function factsOf({ kind, status, segments, filled, returns }: Topic): string {
  return [
    KIND_NAMES[kind],
    canBeSettled(kind) && status,
    segments > 0 && `${filled} of ${segments}`,
    returns > 0 && `brought back ${returns === 1 ? 'once' : counted(returns, 'time')}`,
  ]
    .filter(Boolean)
    .join(', ');
}
