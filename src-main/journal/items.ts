import type { CardId } from '@shared/cards';
import {
  isName,
  isReading,
  type Addition,
  type Entry,
  type Result,
  type SceneFacts,
  type ShownResult,
  type Span,
} from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import { wordsShown } from '@shared/names';
import type { OwnMeanings } from '@shared/own-cards';
import { asProse, asText, isBlank, mentionsIn, type Prose } from '@shared/prose';
import type { SearchKind } from '@shared/search';
import { asRead } from '@shared/table';
import { linesAsRead } from '../engine/campaign/lines';
import type { CampaignEvent } from '../engine/campaign/state';
import type { Details } from './details';
import { withLatestAnswer } from './latest-answer';

/**
 * An entry as it is kept. `seq` is the record that made it, which has its words or its result, and it shows only
 * while that record stands. Every item has every field, so that they all have one shape in memory.
 */
export interface Item {
  id: string;
  kind: Entry['kind'];
  order: number;
  seq: number;
  struck: boolean;
  keeper: string | undefined;
  /** The later records that added to a result. */
  amendedBy: number[] | undefined;
  /** The game's own count when play began this scene, kept so that an outline need read no record. */
  played: { session: number; scene: number } | undefined;
  details: Details | undefined;
  /** Search's own. Undefined until it is worked out, and null if the entry does not show. */
  digest: Digest | null | undefined;
}

/** What a search needs of one entry, kept so that typing a query does not show every entry again. */
export interface Digest {
  kind: SearchKind;
  folded: string;
  mentions: readonly string[];
  cards: readonly CardId[];
  /** Whether it has any of the player's own words. They are read again when needed, not kept twice. */
  hasWriting: boolean;
}

/** What showing an item needs to know of the journal round it. */
export interface Surroundings {
  stands(seq: number): boolean;
  factsOf(scene: Item): SceneFacts;
  eventsOf(seq: number): CampaignEvent[];
  storedAt(key: string): string;
  nameOf(subject: string): string | undefined;
  /** Whom an id stands for, now that doubles have been merged. */
  survivorOf(subject: string): string;
  hasPrivateSheet(subject: string): boolean;
  /** Whether the sheet is private, and not the reader's to read. */
  isWithheld(subject: string): boolean;
  meanings(): OwnMeanings | undefined;
}

/** Titles and notes are stored as they are, and passages as the JSON of their prose. Both are edited by splices. */
export function isRich(item: Item | undefined): boolean {
  return item !== undefined && item.kind !== 'scene';
}

/** By a revision, so that its id is its author's choice and is the same in every copy of the campaign. */
export function isAdded({ id }: Item): boolean {
  return id.startsWith('w');
}

export function makeStored(writing: Prose | string, rich: boolean): string {
  if (!rich) return asText(writing);
  const prose = asProse(writing);
  return isBlank(prose) ? '' : JSON.stringify(prose);
}

/** Splices that were not made by Wheelhouse may leave something else than prose. It is shown as it is. */
export function readStored(stored: string, rich: boolean): Prose {
  try {
    if (rich && stored) return JSON.parse(stored) as Prose;
  } catch {
    // As plain text, below.
  }
  return asProse(stored);
}

export function showItem(item: Item, body: Prose, around: Surroundings): Entry | null {
  for (const { attrs } of mentionsIn(body)) {
    attrs.label = wordsShown(attrs, around.nameOf(attrs.id));
    const id = around.survivorOf(attrs.id);
    // A merger changes where a mention leads, and never its words.
    if (id !== attrs.id) Object.assign(attrs, { id, typed: true });
  }
  const base = { id: item.id, order: item.order, text: asText(body), body };
  if (item.kind === 'scene' && (item.order === 0 || around.stands(item.seq)))
    return { ...base, kind: 'scene', ...around.factsOf(item) };
  // What was written under an undone result stays, as prose.
  if (item.kind === 'prose' || !around.stands(item.seq))
    return body.length > 0 ? { ...base, kind: 'prose' } : null;
  const played = [item.seq, ...(item.amendedBy ?? [])]
    .filter((seq) => around.stands(seq))
    .flatMap((seq) => around.eventsOf(seq));
  const events = played.filter((event) => 'entry' in event && event.entry === item.id);
  const [first] = events;
  if (first?.type !== 'recorded') throw new Error('The record has no such result');
  const additions = events.flatMap((event) => (event.type === 'amended' ? [event.addition] : []));
  const result = showResult(first.result, additions, around);
  if (item.details?.title) result.title = reworded(result.title, item.details.title);
  return { ...base, kind: 'result', result: withLatestAnswer(result, played, around.meanings()) };
}

/** Whoever the first title named is still linked, if the new one names them too. */
function reworded(first: Span[], title: string): Span[] {
  let spans: Span[] = [title];
  for (const named of first.filter(isName)) {
    spans = spans.flatMap((span): Span[] =>
      typeof span === 'string'
        ? span.split(named.name).flatMap((part, index) => (index > 0 ? [named, part] : [part]))
        : [span],
    );
  }
  return spans.filter(Boolean);
}

function showResult(result: Result, additions: Addition[], around: Surroundings): ShownResult {
  // A private sheet stays so when it is merged into someone whose own is open.
  const withSurvivor = (sheet: string): string[] => [sheet, around.survivorOf(sheet)];
  // An entrance lists the statistics, which may have been made private since.
  const isPrivate = (span: Span): boolean =>
    isName(span) && withSurvivor(span.who).some((each) => around.hasPrivateSheet(each));
  const parts = result.kind === 'character' && result.title.some(isPrivate) ? [] : [result, ...additions];
  const named = (spans: Span[]): Span[] =>
    spans.map((span) => {
      if (!isName(span)) return span;
      const who = around.survivorOf(span.who);
      if (span.typed) return { ...span, who };
      // Or the survivor of a merger would enter the story twice.
      if (result.kind === 'character' && who !== span.who)
        return { who, name: around.nameOf(span.who) ?? span.name, typed: true };
      // A question is the player's own words, which a merger leaves as they are.
      if (result.kind !== 'question') return { who, name: around.nameOf(who) ?? span.name };
      const name = wordsShown({ label: span.name }, around.nameOf(span.who));
      return who === span.who ? { who, name } : { who, name, typed: true };
    });
  return {
    kind: result.kind,
    title: named(result.title),
    ...(result.picture && { picture: result.picture }),
    ...(result.fight && { fight: result.fight }),
    lines: linesAsRead(
      parts.flatMap((part) => part.lines ?? []),
      (sheet) => withSurvivor(sheet).some((each) => around.isWithheld(each)),
    ).map((line) => ({ ...line, text: named(line.text) })),
    cards: parts
      .flatMap((part) => part.cards ?? [])
      .map((card) =>
        isReading(result) ? { ...card, keywords: keywordsOf(asRead(card), around.meanings()) } : card,
      ),
    dice: parts.flatMap((part) => part.dice ?? []),
    notes: (result.notes ?? [])
      .map(({ label, key }) => ({ label, text: around.storedAt(key) }))
      .filter(({ text }) => text.trim()),
  };
}
