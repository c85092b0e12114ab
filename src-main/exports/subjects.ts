import { subjectsNamed } from '@shared/journal';
import { aboutKey, canBeSettled, KIND_NAMES, type TopicKind } from '@shared/notebook';
import { asProse, type Prose } from '@shared/prose';
import { isLoss, subjectsById, subjectsIn, type Subject as Known, type Tie } from '@shared/subjects';
import { counted } from '@shared/words';
import { worldView } from '../engine/campaign/world/view';
import type { Book, Chapter } from './book';
import { secretNotesOn, type Source } from './source';
import { alsoCalled } from './wording';

type NamedTie = Pick<Tie, 'label' | 'secret' | 'ended'> & Record<'from' | 'to', Pick<Known, 'id' | 'name'>>;

/** A character or a topic, and where the book names it. */
export interface Subject {
  id: string;
  anchor: string;
  name: string;
  aliases: string[];
  /** Those that it is at either end of. */
  ties: NamedTie[];
  kind: TopicKind | 'character';
  player: boolean;
  /** "Thread, open, 2 of 6" */
  facts: string;
  standing: Pick<Known, 'kind' | 'about' | 'aliases' | 'presence' | 'status' | 'filled' | 'segments'>;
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
  { game, state, seat, journal }: Source,
  chapters: Chapter[],
  everyone: boolean,
): Map<string, Subject> {
  const world = worldView(game, state, seat);
  const known = subjectsIn(world).sort((a, b) => ALPHABET.compare(a.name, b.name));
  const subjects = new Map(
    known.map((each, index): [string, Subject] => {
      const { id, name, aliases, player, picture, merged } = each;
      // Whatever was made as a character stays in the cast, until the player says that it is something else.
      const kind =
        each.kind === 'person' || (each.sheet && !state.world.profiles[id]?.kind) ? 'character' : each.kind;
      const notes = [each, ...merged].flatMap((one) => [
        ...asProse(journal.storedAt(aboutKey(one.id))),
        ...secretNotesOn(journal, one.id),
      ]);
      const anchor = `name${index + 1}`;
      return [
        id,
        {
          id,
          name,
          aliases,
          ties: [],
          player,
          picture,
          kind,
          facts: factsOf(each, kind),
          standing: each,
          anchor,
          notes,
          passages: [],
          chapters: [],
        },
      ];
    }),
  );
  const byId = subjectsById(known);
  for (const tie of world.ties) {
    const [from, to] = [byId.get(tie.from), byId.get(tie.to)];
    if (from && to) for (const { id } of [from, to]) subjects.get(id)?.ties.push({ ...tie, from, to });
  }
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

function factsOf(
  { about, aliases, presence, status, segments, filled, returns }: Known,
  kind: Subject['kind'],
): string {
  return [
    kind !== 'character' && KIND_NAMES[kind],
    about,
    alsoCalled(aliases),
    isLoss(presence) && presence,
    kind !== 'character' && canBeSettled(kind) && status,
    segments > 0 && `${filled} of ${segments}`,
    returns > 0 && `brought back ${returns === 1 ? 'once' : counted(returns, 'time')}`,
  ]
    .filter(Boolean)
    .join(', ');
}
