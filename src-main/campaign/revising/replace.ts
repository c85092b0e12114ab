import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '@shared/fields';
import { isName, plainText, type Entry } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { asText } from '@shared/prose';
import type { Finding, Match, Matches, RevisingReplies } from '@shared/revising';
import { subjectOfNote } from '@shared/seats';
import { counted, figure } from '@shared/words';
import { detailKey } from '../../journal/details';
import { makeStored, type Item } from '../../journal/items';
import { Matcher, type Judge } from '../../journal/matching';
import { spliceBetween } from '../../journal/splice';
import type { Operation } from '../../saves/records';
import { forOneSlice } from '../indexing';
import type { SeatSession } from '../session';

/** Somewhere that a seat's own words are kept. Cards, dice and what the rules said of them are not among these. */
interface Field extends Pick<Match, 'target' | 'secret'> {
  key: string;
  where(): string;
  /** What would be stored there, with the matches that the judge chose replaced. */
  rewrite(matcher: Matcher, judge: Judge): string;
}

/** A preview stops counting after this many more than it lists. */
const COUNTED_BEYOND = 2_000;

/** In slices, so that play is answered meanwhile. */
export async function findIn(session: SeatSession, finding: Finding, limit: number): Promise<Matches> {
  const [matcher, matches] = [new Matcher(finding), [] as Match[]];
  let [count, goOn] = [0, forOneSlice()];
  for (const { key, where, rewrite, ...field } of fieldsOf(session, finding)) {
    if (count > limit + COUNTED_BEYOND) return { count, more: true, matches, inMentions: matcher.inMentions };
    let index = 0;
    rewrite(matcher, (sighting) => {
      const id = `${key}/${index++}`;
      if (count++ < limit) matches.push({ id, where: where(), ...sighting, ...field });
      return false;
    });
    if (goOn()) continue;
    await setImmediate();
    goOn = forOneSlice();
  }
  return { count, matches, inMentions: matcher.inMentions };
}

type Replaced = RevisingReplies['journal:replace'];

/** Worked out in slices too. If anything is saved meanwhile, it begins again with no pauses, so that it ends. */
export async function replaceIn(
  session: SeatSession,
  id: string,
  finding: Finding,
  except: string[] = [],
): Promise<Replaced> {
  const [{ seq }, { seat }] = [session.history, session.editor.author()];
  const edits: Edit[] = [];
  let goOn = forOneSlice();
  for (const edit of editsFor(session, finding, except)) {
    edits.push(edit);
    if (goOn()) continue;
    await setImmediate();
    if (session.history.seq !== seq || session.seat.id !== seat.id)
      return replaceAtOnce(session, id, finding, except);
    goOn = forOneSlice();
  }
  return save(session, id, edits);
}

export function replaceAtOnce(
  session: SeatSession,
  id: string,
  finding: Finding,
  except: string[] = [],
): Replaced {
  return save(session, id, [...editsFor(session, finding, except)]);
}

function save({ history, reviser }: SeatSession, id: string, edits: Edit[]): Replaced {
  if (history.hasDone(id)) return { ...reviser.again(), replaced: 0 };
  const replaced = edits.reduce((sum, { chosen }) => sum + chosen, 0);
  const label = `Replace ${counted(replaced, 'match', 'matches')}`;
  return { ...reviser.save({ id, label, ops: edits.flatMap(({ op }) => op ?? []) }), replaced };
}

/** How many matches are replaced in one field, and the change if its words end up different. */
interface Edit {
  chosen: number;
  op: Operation | null;
}

function* editsFor(session: SeatSession, finding: Finding, except: string[]): Generator<Edit> {
  const [matcher, spared] = [new Matcher(finding), new Set(except)];
  for (const { key, rewrite } of fieldsOf(session, finding)) {
    let [index, chosen] = [0, 0];
    const text = rewrite(matcher, () => !spared.has(`${key}/${index++}`) && ++chosen > 0);
    const before = chosen > 0 ? session.history.store.storedAt(key) : text;
    yield { chosen, op: before === text ? null : { op: 'edit', key, ...spliceBetween(before, text) } };
  }
}

function* fieldsOf({ history, searchable }: SeatSession, { find }: Finding): Generator<Field> {
  const { journal, names } = searchable;
  for (const item of history.search.itemsHolding(searchable, find).reverse()) {
    const entry = journal.entry(item.id);
    if (!entry) continue;
    const where = (): string => {
      const { session, scene, text } = journal.sceneOf(entry.id);
      return `Session ${session}, scene ${scene}${text ? `: ${text}` : ''}`;
    };
    const target = { entry: entry.id, order: entry.order };
    for (const field of fieldsIn(item, entry)) yield { ...field, where, target, secret: entry.secret };
  }
  for (const [key, text] of journal.notes()) {
    const subject = subjectOfNote(key);
    const name = subject && names.get(subject);
    yield {
      ...plain(key, text, LIMITS.writing),
      where: () => (name ? `Notes on ${name}` : 'Notes'),
      target: name ? { subject } : null,
      secret: history.nameIndex.keeperOfNote(key) ? true : undefined,
    };
  }
}

type Words = Pick<Field, 'key' | 'rewrite'>;

function fieldsIn({ id, kind }: Item, entry: Entry): Words[] {
  if (entry.kind === 'scene')
    return [
      plain(detailKey(id, 'sessionName'), (entry.scene === 1 && entry.sessionName) || '', LIMITS.name),
      plain(id, entry.text, LIMITS.writing),
      plain(detailKey(id, 'date'), entry.date ?? '', LIMITS.name),
      plain(detailKey(id, 'summary'), entry.summary ?? '', LIMITS.line),
    ];
  const body: Words = {
    key: id,
    rewrite: (matcher, judge) => {
      const prose = matcher.inProse(entry.body, judge);
      within(LIMITS.writing, asText(prose), entry.text);
      for (const block of prose) if (block.type === 'picture') within(LIMITS.line, block.attrs.alt, '');
      return makeStored(prose, kind !== 'scene');
    },
  };
  // The other titles are the rules' words.
  if (entry.kind !== 'result' || !['question', 'spread', 'action', 'roll'].includes(entry.result.kind))
    return [body];
  const title: Words = {
    key: detailKey(id, 'title'),
    rewrite: (matcher, judge) => {
      const spans = entry.result.title.map((span) =>
        isName(span) ? span : matcher.inText(plainText([span]), judge),
      );
      return within(LIMITS.line, plainText(spans), plainText(entry.result.title));
    },
  };
  return [title, body];
}

function plain(key: string, text: string, limit: number): Words {
  return { key, rewrite: (matcher, judge) => within(limit, matcher.inText(text, judge), text) };
}

function within(limit: number, text: string, before: string): string {
  if (text.length > Math.max(limit, before.length))
    refuse('too-long', `That would take some words past their limit of ${figure(limit)} characters.`);
  return text;
}
