import { stemOf } from '@shared/conflicts';
import type { DisplayView } from '@shared/display';
import { isBookkeeping, isName, plainText, type Entry, type ShownResult, type Span } from '@shared/journal';
import type { Exhibit } from '@shared/stage';
import type { Billing } from '../../engine/campaign/billing';
import { HANDOUT, handoutTitle } from '../../engine/campaign/stage';
import type { History } from '../history';

const RESULTS = 6;
/** How many can be told under what is being read aloud. */
const REVEALS = 3;
/** How far back to look for them, past the writing in between. */
const ENTRIES = 60;

interface Told {
  id: string;
  result: ShownResult;
  /** The record that made it, or revealed it. */
  seq: number;
  billing?: Billing;
}

/** Those to tell in full, and then the rest, newest first. */
export function resultsIn(
  history: History,
  exhibit: Exhibit | null,
): Pick<DisplayView, 'results' | 'leading' | 'beside'> {
  const { journal, store, revealed } = history;
  const entries = journal.page(ENTRIES).entries.reverse();
  const seqOf = (id: string): number => store.item(id)?.seq ?? 0;
  const singly = entries.flatMap((entry): Told[] => {
    if (entry.kind !== 'result' || entry.id === revealed?.entry) return [];
    const seq = seqOf(entry.id);
    // Reading a record again is slow, and a draw or a roll is never billed.
    const { events } = isBookkeeping(entry.result) ? store.context.recall(seq) : {};
    const event = events?.find((each) => each.type === 'recorded' && each.entry === entry.id);
    const billing = event?.type === 'recorded' ? event.billing : undefined;
    return billing === 'chore' ? [] : [{ id: entry.id, result: entry.result, seq, billing }];
  });
  const told = inBands(singly);
  const opened = journal.entry(revealed?.entry);
  if (revealed && opened) {
    const at = told.findIndex(({ seq }) => seq < revealed.seq);
    const reveal: Told = { id: opened.id, result: resultOf(opened), seq: revealed.seq, billing: 'reveal' };
    told.splice(at < 0 ? told.length : at, 0, reveal);
  }
  const scene = journal.lastScene;
  const inScene = ({ id, seq }: Told): boolean =>
    id === revealed?.entry
      ? seq > seqOf(scene.id)
      : (entries.find((entry) => entry.id === id)?.order ?? 0) > scene.order;
  const all = leadsAmong(told.filter(inScene));
  const along = exhibit ? readWith(history, exhibit, all) : [];
  const leads = along.length > 0 ? along : all;
  const results = [...leads.map(asRead), ...told.filter((each) => !all.includes(each))]
    .slice(0, Math.max(RESULTS, leads.length))
    .map(({ id, result }) => ({ id, result: withNames(history, asTold(result)) }));
  return { results, leading: Math.max(leads.length, 1), beside: along.length > 0 };
}

/** Guard 1 to Guard 5, who came in one step, are told of once as "Guard × 5". The first may have no number. */
function inBands(told: Told[]): Told[] {
  const bandOf = ({ result: { kind, title } }: Told): string | undefined => {
    const [first] = title;
    return kind === 'character' && typeof first === 'object' && 'who' in first
      ? stemOf(first.name)
      : undefined;
  };
  return told.flatMap((each) => {
    const name = bandOf(each);
    const band = name ? told.filter((other) => other.seq === each.seq && bandOf(other) === name) : [];
    const count = band.flatMap(({ result }) => result.title.filter(isName)).length;
    if (count < 2) return each;
    return each === band.at(-1) ? { ...each, result: { ...each.result, title: [`${name} × ${count}`] } } : [];
  });
}

/** What else was read aloud by the step that put this up. A handout's own words are on it already. */
function readWith({ store }: History, { id, kind, title }: Exhibit, leads: Told[]): Told[] {
  const [first] = leads;
  if (first?.result.kind !== 'narration') return [];
  const { events } = store.context.recall(first.seq);
  const putUp = events?.some(
    (each) => each.type === 'stage' && each.event.type === 'shown' && each.event.id === id,
  );
  if (!putUp) return [];
  return leads.filter(({ result }) => kind !== 'handout' || plainText(result.title) !== handoutTitle(title));
}

/** Someone who arrives is described, as they are on the table. Their figures are left to the journal. */
function described({ result }: Told): string {
  return result.kind === 'character' ? (result.notes[0]?.text ?? '') : '';
}

function asRead(told: Told, index: number): Told {
  if (index === 0 || told.billing === 'reveal' || !described(told)) return told;
  return { ...told, result: narration(told.result.title, described(told)) };
}

/**
 * A clock that ticks must not push aside the passage or the roll that caused it. Nor must an arrival or a reveal push aside
 * what is being read aloud, and all that one step reads aloud stays together, in its order.
 */
function leadsAmong(told: Told[]): Told[] {
  const causes = told.filter(({ result, billing }) => billing === 'reveal' || result.kind !== 'change');
  const cause = causes.find(({ result }) => !isBookkeeping(result));
  if (cause?.result.kind !== 'narration') return causes.slice(0, 1);
  const step = causes.filter(({ seq }) => seq === cause.seq);
  // A band is described once, by the first of them, and whoever comes before the passage does not take its place.
  const opening = step.findLastIndex(({ result }) => result.kind === 'narration');
  const read = step.filter(
    (each, at) =>
      each.result.kind === 'narration' ||
      (at < opening && described(each) && described(each) !== described(step[at + 1] ?? each)),
  );
  const since = causes.filter(({ seq, billing }) => seq > cause.seq && billing === 'reveal');
  return [...since.slice(0, REVEALS), ...read].reverse();
}

/** A handout's picture is up only while it is on the stage, or it would hide the table once it was taken down. */
function asTold(result: ShownResult): ShownResult {
  return result.picture && plainText(result.title).startsWith(HANDOUT)
    ? { ...result, picture: undefined }
    : result;
}

function resultOf(entry: Entry): ShownResult {
  return entry.kind === 'result' ? entry.result : narration(['Revealed'], entry.text);
}

function narration(title: Span[], words: string): ShownResult {
  const lines = words.split('\n\n').map((text) => ({ role: 'story' as const, text: [text] }));
  return { kind: 'narration', title, lines, cards: [], dice: [], notes: [] };
}

/** Everyone watches the one screen, so an outcome says whose it is. */
function withNames({ game }: History, result: ShownResult): ShownResult {
  const nameIn = (spans: Span[]): string | undefined => spans.find(isName)?.name;
  const actor = nameIn(result.title);
  if (!actor || result.kind !== 'action') return result;
  const against = result.lines.find(({ role, text }) => role === 'working' && text[0] === 'against ');
  const lines = result.lines.map((line) => {
    const [first, ...rest] = line.text;
    if (line.role !== 'outcome' || typeof first !== 'object' || !('strong' in first)) return line;
    const strong = game.outcomeFor?.(first.strong, actor, against && nameIn(against.text.slice(1, 2)));
    return { ...line, text: [{ strong: strong ?? first.strong }, ...rest] };
  });
  return { ...result, lines };
}
