import {
  isReading,
  type Addition,
  type Entry,
  type Result,
  type ShownResult,
  type Span,
} from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import type { OwnMeanings } from '@shared/own-cards';
import { asProse, asText, isBlank, mentionsIn, type Prose } from '@shared/prose';

/** An entry as it is kept. `seq` is the record that made it, and it shows only while that record stands. */
export type Item = { id: string; order: number; seq: number; struck?: boolean; keeper?: string } & (
  | { kind: 'prose' }
  | { kind: 'scene'; session: number; scene: number }
  | { kind: 'result'; result: Result; additions: { seq: number; addition: Addition }[] }
);

/** What showing an item needs to know of the journal round it. */
export interface Surroundings {
  stands(seq: number): boolean;
  storedAt(key: string): string;
  nameOf(subject: string): string | undefined;
  meanings(): OwnMeanings | undefined;
}

/** Titles and notes are stored as they are, and passages as the JSON of their prose. Both are edited by splices. */
export function isRich(item: Item | undefined): boolean {
  return item !== undefined && item.kind !== 'scene';
}

export function makeStored(writing: Prose | string, rich: boolean): string {
  if (!rich) return asText(writing);
  const prose = asProse(writing);
  return isBlank(prose) ? '' : JSON.stringify(prose);
}

export function showItem(item: Item, around: Surroundings): Entry | null {
  const stored = around.storedAt(item.id);
  const body = isRich(item) && stored ? (JSON.parse(stored) as Prose) : asProse(stored);
  for (const { attrs } of mentionsIn(body)) attrs.label = around.nameOf(attrs.id) ?? attrs.label;
  const base = { id: item.id, order: item.order, text: asText(body), body };
  // What was written under an undone result stays, as prose.
  if (item.kind === 'prose' || !around.stands(item.seq))
    return body.length > 0 ? { ...base, kind: 'prose' } : null;
  if (item.kind === 'scene') return { ...base, kind: 'scene', session: item.session, scene: item.scene };
  const standing = item.additions.filter(({ seq }) => around.stands(seq)).map(({ addition }) => addition);
  return { ...base, kind: 'result', result: showResult(item.result, standing, around) };
}

function showResult(result: Result, additions: Addition[], around: Surroundings): ShownResult {
  const parts = [result, ...additions];
  const named = (spans: Span[]): Span[] =>
    spans.map((span) =>
      typeof span === 'object' && 'who' in span
        ? { who: span.who, name: around.nameOf(span.who) ?? span.name }
        : span,
    );
  return {
    kind: result.kind,
    title: named(result.title),
    lines: parts.flatMap((part) => part.lines ?? []).map((line) => ({ ...line, text: named(line.text) })),
    cards: parts
      .flatMap((part) => part.cards ?? [])
      .map((card) =>
        isReading(result) ? { ...card, keywords: keywordsOf(card.readAs ?? card, around.meanings()) } : card,
      ),
    dice: parts.flatMap((part) => part.dice ?? []),
    notes: (result.notes ?? [])
      .map(({ label, key }) => ({ label, text: around.storedAt(key) }))
      .filter(({ text }) => text.trim()),
  };
}
