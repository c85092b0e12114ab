import type { Element, Orientation } from './cards';
import type { Die } from './dice';
import { mentionsIn, type Prose } from './prose';
import type { TableCard } from './table';

/** `who` is the id of a character or a topic. Their name is looked up when the entry is read, so that it follows a renaming, unless it was `typed`. */
export type Span = string | { strong: string } | { emphasis: string } | NameSpan;
type NameSpan = { who: string; name: string; typed?: true };

export interface Line {
  /** The sum or price, how it came out, what that changed, a remark, or a paragraph of an adventure. */
  role: 'working' | 'outcome' | 'consequence' | 'remark' | 'story';
  text: Span[];
  /** What it says instead to whoever may read these characters' sheets. Never in a line that is shown. */
  inFull?: { sheets: string[]; text: Span[] };
}

export interface ResultCard extends TableCard {
  /** The position it was drawn for. Cards with one label form one stack. */
  label?: string;
  element?: Element;
  /** Never stored. Added when a reading is shown, from the meanings that the campaign has then. */
  keywords?: string;
}

/** The label of a card that was drawn for a question, and is not the one that answers it. */
export const SET_ASIDE = 'Set aside';

export interface ResultDice {
  label?: string;
  dice: Die[];
}

/** The parts of a result that a later command can add to. */
export interface Addition {
  lines?: Line[];
  cards?: ResultCard[];
  dice?: ResultDice[];
}

/** What a rule tells the journal. It is the same for every game, so no export needs to know one. */
export interface Result extends Addition {
  /** Questions, draws and spreads are read for their meaning, so their keywords are shown. */
  kind: 'question' | 'draw' | 'spread' | 'character' | 'action' | 'roll' | 'change' | 'narration';
  title: Span[];
  /** Notes kept elsewhere, such as on a sheet, to be shown with this result. */
  notes?: { label: string; key: string }[];
  /** What is shown as a narration is read. */
  picture?: string;
  fight?: FightMark;
}

/** A result's part in a fight: its start, a round's number, an aid such as a Charm, its end, or a stop by consent. */
export type FightMark = 'begins' | number | 'aids' | 'ends' | 'stops';

type Optional = 'picture' | 'fight';

export interface ShownResult extends Required<Omit<Result, 'notes' | Optional>>, Pick<Result, Optional> {
  notes: { label: string; text: string }[];
}

/**
 * `body` is always the player's own: the prose, the scene's title, or their reading of a result. `text` is the
 * same with no formatting.
 */
export type Entry = {
  id: string;
  order: number;
  text: string;
  body: Prose;
  secret?: true;
  /** The seat whose secret it is, if that is a player's. */
  keeper?: string;
  /** It is in the journal, but in no export. */
  leftOut?: true;
} & ({ kind: 'prose' } | ({ kind: 'scene' } & SceneFacts) | { kind: 'result'; result: ShownResult });

/** The numbers are as read: they follow the scene breaks wherever those are put. What is empty is left out. */
export interface SceneFacts {
  session: number;
  scene: number;
  /** On every scene of the session. */
  sessionName?: string;
  summary?: string;
  /** In the story's own calendar. */
  date?: string;
}

export interface JournalPage {
  entries: Entry[];
  /** There are earlier entries. */
  more: boolean;
  later: boolean;
}

export type Outline = (SceneFacts & {
  entry: string;
  order: number;
  title: string;
  leftOut?: true;
  /** The game's own count when play began this scene. A break that was put in by hand has none. */
  played?: { session: number; scene: number };
})[];

export interface LatestScene {
  session: number;
  scene: number;
  title: string;
  words: string;
}

/** With more changed entries than this, a reply says that the journal must be read again. */
export const MOST_TOLD = 200;

export interface JournalChanges {
  changed: Entry[];
  removed: string[];
  /** An entry was put in at this order, so the others from there on have each moved up by one. */
  inserted?: number;
  /** Any entry's order, numbers or words may have changed, so whatever is shown must be read again. */
  rearranged?: true;
}

/** Where a card has come up: how often, and the latest few times, newest first. */
export interface Appearances {
  count: number;
  latest: {
    entry: string;
    order: number;
    session: number;
    scene: number;
    title: string;
    orientation: Orientation;
  }[];
}

export function plainText(spans: Span[]): string {
  return spans
    .map((span) => {
      if (typeof span === 'string') return span;
      return 'strong' in span ? span.strong : 'emphasis' in span ? span.emphasis : span.name;
    })
    .join('');
}

export function isName(span: Span): span is NameSpan {
  return typeof span === 'object' && 'who' in span;
}

export function idsIn(spans: Span[]): string[] {
  return spans.filter(isName).map(({ who }) => who);
}

export function isReading(result: Pick<Result, 'kind'>): boolean {
  return result.kind === 'question' || result.kind === 'draw' || result.kind === 'spread';
}

/** A reroll or an enchantment brings a new sum and a new verdict, which replaces the old one. */
export function replacedVerdicts({ kind, lines }: Pick<ShownResult, 'kind' | 'lines'>): Line[] {
  if (kind !== 'action' && kind !== 'roll') return [];
  return lines.filter(({ role }, at) => role === 'outcome' && lines[at - 1]?.role === 'working').slice(0, -1);
}

/** How it came out, in the end. */
export function outcomesOf(result: Pick<ShownResult, 'kind' | 'lines'>): Line[] {
  const replaced = replacedVerdicts(result);
  return result.lines.filter((line) => line.role === 'outcome' && !replaced.includes(line));
}

/** Someone entered the story, or a sheet or a setting changed. Nothing was played. */
export function isBookkeeping(result: Pick<Result, 'kind'>): boolean {
  return result.kind === 'character' || result.kind === 'change';
}

/** The ids of the characters and topics that an entry names, each once. */
export function subjectsNamed(body: Prose, result?: ShownResult): string[] {
  const spans = result ? [result.title, ...result.lines.map(({ text }) => text)].flat() : [];
  return [...new Set([...mentionsIn(body).map(({ attrs }) => attrs.id), ...idsIn(spans)])];
}
