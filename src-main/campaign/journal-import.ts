import { create } from 'mutative';
import { LIMITS, parse } from '@shared/fields';
import {
  JOURNAL_LIMITS,
  type JournalFiles,
  type JournalImported,
  type JournalPreview,
} from '@shared/journal-import';
import { aboutKey } from '@shared/notebook';
import { refuse, unwrap } from '@shared/outcome';
import { asText, isBlank, leavesOf, proseField, type Block, type Inline, type Prose } from '@shared/prose';
import { IMPORTING, newEntryId, type JournalChange } from '@shared/revising';
import { MOST_ALIASES, subjectCommandSchema, type Subject, type SubjectKind } from '@shared/subjects';
import { abridged, counted, figure, folded, wordsIn } from '@shared/words';
import { apply } from '../engine/campaign/apply';
import { decide } from '../engine/campaign/decide';
import { subjectsFor } from '../engine/campaign/world/view';
import { seededChance } from '../engine/chance/seeded';
import type { FoundSubject } from '../imports/journals/found';
import { readJournal, type JournalReading } from '../imports/journals/read-journal';
import type { Change } from '../saves/records';
import { Plan } from './revising/plan';
import type { SeatSession } from './session';

/** About a page, so that a long chapter can still be moved about in pieces. */
const PASSAGE_LENGTH = 3_000;

interface Arrival extends Omit<FoundSubject, 'kind'> {
  kind: SubjectKind | null;
  /** The campaign has them already. */
  known?: Subject;
}

type Arriving = JournalReading & { arrivals: Arrival[] };

async function read(session: SeatSession, files: JournalFiles): Promise<Arriving> {
  const { scenes, found } = await readJournal(files);
  const { game, timeline } = session.history;
  const subjects = subjectsFor(game, timeline.state, session.seat);
  const byName = new Map([
    ...subjects.flatMap((each) => each.aliases.map((alias) => [folded(alias), each] as const)),
    ...subjects.map((each) => [folded(each.name), each] as const),
  ]);
  const choices = new Map(Object.entries(files.kinds));
  const arrivals = [...found.subjects].map((each): Arrival => {
    const [chosen, known] = [choices.get(each.key), byName.get(folded(each.name))];
    return {
      ...each,
      known,
      kind: chosen === null ? null : (known?.kind ?? chosen ?? each.kind ?? 'person'),
    };
  });
  for (const { name, kind, known, description } of arrivals) {
    // What is written of them here is never overwritten, and what has no room in a description is not lost.
    const text = asText(description);
    const fits = known
      ? session.journal.storedAt(aboutKey(known.id)).includes(text)
      : text.length <= LIMITS.writing && picturesIn(description).length <= 1;
    if (kind && !fits) scenes.push({ title: `Notes on ${name}`, session: null, body: description.splice(0) });
  }
  if (arrivals.filter(isNew).length > JOURNAL_LIMITS.subjects) {
    const most = figure(JOURNAL_LIMITS.subjects);
    refuse('too-large', `That links to over ${most} new names, the most for one import. Import it in parts.`);
  }
  return { scenes, found, arrivals };
}

const isNew = ({ kind, known }: Arrival): boolean => kind !== null && !known;
const picturesIn = (prose: Prose): string[] =>
  leavesOf(prose).flatMap((block) => (block.type === 'picture' ? block.attrs.picture : []));

export async function previewJournal(session: SeatSession, files: JournalFiles): Promise<JournalPreview> {
  const { scenes, found, arrivals } = await read(session, files);
  const shown = scenes.map(({ title, session, body }) => {
    const text = asText(body);
    return { title, session, words: wordsIn(text), opening: abridged(text.slice(0, 200), 110) };
  });
  const missing = [...found.missingPictures];
  const named = `${missing.slice(0, 3).join(', ')}${missing.length > 3 ? ' and others' : ''}`;
  return {
    words: shown.reduce((sum, { words }) => sum + words, 0),
    scenes: shown,
    subjects: arrivals.map(({ key, name, kind, known }) => ({ key, name, kind, known: !!known })),
    pictures: [...found.pictures.values()],
    notes:
      missing.length > 0
        ? [
            `${counted(missing.length, 'picture')} could not be found (${abridged(named, 200)}). Choose the folder that holds the pictures too.`,
          ]
        : [],
  };
}

/** The subjects and the writing go to the disk in one write, so that a failure leaves neither. */
export async function importJournal(
  session: SeatSession,
  { id, kept, ...files }: JournalFiles & { id: string; kept: Record<string, string> },
): Promise<JournalImported> {
  const { scenes, arrivals } = await read(session, files);
  const author = session.editor.author();
  if (session.history.hasDone(id)) return { ...session.reviser.again(), view: session.view() };
  const { step, subjects } = welcome(session, `${id}.subjects`, arrivals, kept);

  const settled = (_: string, node: Inline | Block | null): unknown => {
    if (node?.type === 'picture') {
      const [picture, text] = [kept[node.attrs.picture], node.attrs.alt];
      if (picture) return { ...node, attrs: { picture, alt: text.slice(0, LIMITS.line) } };
      return { type: 'paragraph', content: text ? [{ type: 'text', text }] : [] };
    }
    if (node?.type !== 'mention') return node;
    const [subject, label] = [subjects.get(node.attrs.id), node.attrs.label];
    if (!subject) return { type: 'text', text: label || ' ', marks: node.marks };
    return { ...node, attrs: { id: subject.id, label, ...(label !== subject.name && { typed: true }) } };
  };
  const plan = new Plan(author);
  const [only, ...others] = author.journal.page(2, {}).entries;
  const blank = others.length === 0 && !only?.text ? only?.id : undefined;
  for (const [at, { title, session: sessionName, body }] of scenes.entries()) {
    const details = sessionName ? { sessionName } : {};
    // A scene's heading is seen by all, so what comes in behind a screen has its titles in the writing.
    const headings = author.seat.behindScreen ? [sessionName, title].flatMap(headingOf) : [];
    const opening: JournalChange[] =
      at === 0 && blank
        ? [
            { type: 'write', entry: blank, text: title },
            { type: 'describe', entry: blank, ...details },
          ]
        : [{ type: 'add-scene', entry: newEntryId(), title, opensSession: sessionName !== null, ...details }];
    if (!author.seat.behindScreen) for (const change of opening) plan.take(change);
    for (const passage of passagesOf([...headings, ...(JSON.parse(JSON.stringify(body), settled) as Prose)]))
      plan.take({ type: 'add', entry: newEntryId(), text: parse(proseField, passage) });
  }
  return {
    ...session.reviser.save({ id, label: IMPORTING, ops: plan.ops }, step && [step]),
    view: session.view(),
  };
}

const headingOf = (text: string | null): Prose =>
  text ? [{ type: 'heading', attrs: { level: 1 }, content: [{ type: 'text', text }] }] : [];

/** The step that would make the new subjects, and everyone by their key as they would be after it. */
function welcome(
  { history, seat }: SeatSession,
  id: string,
  arrivals: Arrival[],
  kept: Record<string, string>,
): { step?: Change; subjects: Map<string, Subject | undefined> } {
  const { game, timeline, counters } = history;
  const { state, streams } = timeline;
  const subjects = new Map(arrivals.map(({ key, kind, known }) => [key, kind ? known : undefined]));
  const fresh = arrivals.filter(isNew);
  if (fresh.length === 0) return { subjects };
  const made = fresh.map(({ name, kind, aliases, description }) => ({
    ...{ name, kind, aliases: aliases.slice(0, MOST_ALIASES) },
    ...{ description: asText(description), picture: kept[picturesIn(description)[0] ?? ''] },
  }));
  const command = parse(subjectCommandSchema, { type: 'make-many', subjects: made });
  const circumstances = {
    seat,
    chance: seededChance(streams),
    serial: counters.serial(seat.behindScreen, id),
  };
  const { label, events, keeper, format } = unwrap(
    decide(game, state, { type: 'subject', command }, circumstances),
  );
  const after = create(state, (draft) => events.forEach((event) => apply(game, draft, event)));
  const before = new Set(subjectsFor(game, state, seat).map((each) => each.id));
  const arrived = subjectsFor(game, after, seat).filter((each) => !before.has(each.id));
  // Two of one name are told apart by their order, since a game may number the second.
  for (const { key, kind } of fresh)
    subjects.set(
      key,
      arrived.splice(
        arrived.findIndex((each) => each.kind === kind),
        1,
      )[0],
    );
  return { step: { kind: 'play', id, label, events, keeper, format, streams }, subjects };
}

function passagesOf(prose: Prose): Prose[] {
  const passages: Prose[] = [];
  let room = 0;
  for (const block of prose) {
    const { length } = asText([block]);
    if (length > room) passages.push([]);
    room = (length > room ? PASSAGE_LENGTH : room) - length;
    (passages.at(-1) ?? passages[passages.push([]) - 1])?.push(block);
  }
  return passages.filter((passage) => !isBlank(passage));
}
